//! Seeded junk for every parser, checker and call. What is accepted must still make sense.

use fastrand::Rng;
use gridbake::room_pairs::{self, Floor, Side};
use gridbake::two_cats::{
    self, BoardError, Book, Cell, Distances, Edges, Hunt, Map, MapError, MapFormat, MapReader,
    Move, PackedMouse, PackedStrategy, Position, Strategy,
};

use crate::oracle::{self, Level};
use crate::room_pairs::count_pairs;
use crate::two_cats_checker::longest_chase;

const PIECES: [&str; 40] = [
    "\n",
    "\n",
    "\n",
    "\r",
    " ",
    "  ",
    "\t",
    ",",
    ";",
    "\"",
    "#",
    "%",
    ".",
    "..",
    "+",
    "o",
    "-",
    "|",
    "+-+",
    "| |",
    "0",
    "1",
    "2",
    "3x",
    "99999999999999999999",
    "type octile\n",
    "height 2\n",
    "width 2\n",
    "map\n",
    "@",
    "abc",
    "```",
    "é",
    "\u{a0}",
    "\u{feff}",
    "\u{2003}",
    "\0",
    "K",
    "F",
    "A",
];

const SOURCE_PIECES: [&str; 24] = [
    "[",
    "]",
    "{",
    "}",
    "(",
    ")",
    "[[",
    "]]",
    "},",
    "],",
    "[2]",
    "'",
    "b\"",
    "r#\"",
    "\"\"\"",
    "`",
    "\\",
    "\\n",
    "//",
    "/*",
    "*/",
    "=",
    "0x",
    "#define W 2\n",
];

fn pick<T: Copy>(random: &mut Rng, items: &[T]) -> T {
    items[random.u32(..items.len() as u32) as usize]
}

/// `text` with a few pieces put in, or put in place of a character.
fn mutate(random: &mut Rng, text: &str, pieces: &[&str]) -> String {
    let mut parts: Vec<&str> = text.split_inclusive(|_| true).collect();
    for _ in 0..random.u8(..if text.is_empty() { 16 } else { 4 }) {
        let (at, piece) = (random.u32(..=parts.len() as u32) as usize, pick(random, pieces));
        parts.splice(
            at..(at + usize::from(random.bool())).min(parts.len()),
            random.bool().then_some(piece),
        );
    }
    parts.concat()
}

fn side(random: &mut Rng) -> u16 {
    pick(random, &[0, 1, 1, 2, 2, 3, 5, 20, 255, 256, 1025, 10_001, 32_768, u16::MAX - 1, u16::MAX])
}

/// Reads 60,000 mutations of the seeds, and returns those that are maps.
fn readable_mutations(seeds: &[&str], pieces: &[&str], format: Option<MapFormat>) -> Vec<String> {
    let mut random = Rng::with_seed(1);
    let mut readable = Vec::new();
    for _ in 0..60_000 {
        let seed = pick(&mut random, seeds);
        let text = mutate(&mut random, seed, pieces);
        let walls = pick(&mut random, pieces);
        let edges = pick(&mut random, &[Edges::Closed, Edges::Wrapped]);
        let blocked = (random.u8(..4) == 0).then_some(walls);
        let reader = MapReader::new().edges(edges);
        let reader = blocked.map_or(reader, |walls| reader.blocked(walls));
        match format.map_or(reader, |format| reader.format(format)).read(&text) {
            Ok(map) => {
                let layout = map.board().layout();
                assert!(layout.cells().all(|cell| {
                    layout.place(cell).and_then(|place| layout.cell(place.row, place.col))
                        == Some(cell)
                }));
                readable.push(text);
            }
            Err(error) => {
                assert!(fits_map(&error, &text, blocked), "{text:?} {blocked:?} {error:?}");
                assert!(!error.to_string().contains(char::is_control), "{text:?}");
            }
        }
    }
    readable
}

/// Whether a text this short can have earned the error.
fn fits_map(error: &MapError, text: &str, blocked: Option<&str>) -> bool {
    let is_blank = text.trim_start_matches('\u{feff}').trim().is_empty();
    let plain_ends = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    match error {
        _ if is_blank => *error == MapError::Empty,
        MapError::Line { line, message, .. } => {
            (1..=plain_ends.lines().count()).contains(line) && !message.is_empty()
        }
        MapError::Whole { message, .. } => !message.is_empty(),
        MapError::BlockedIsNotNumbers => blocked.is_some_and(|walls| walls.parse::<i64>().is_err()),
        MapError::Unrecognized | MapError::Board(BoardError::TooFewCells) => true,
        _ => false,
    }
}

#[test]
fn maps() {
    let seeds = [
        "",
        "+-+-+\n|   |\n+ +-+\n|   |\n+-+-+",
        "type octile\nheight 2\nwidth 2\nmap\n..\n.@",
        "0,0\n1,0",
        "# #\n. .",
    ];
    assert!(readable_mutations(&seeds, &PIECES, None).len() > 10_000);
}

#[test]
fn maps_in_source_code() {
    let seeds = [
        "const char level[2][3] = {\n  {0, 0, 1}, /* top */\n  {0, 0, 0},\n};",
        "{width = 3, height = 2, level = {\n  0, 0, 1,\n  0, 0, 0\n}}",
        "const LEVEL: [&[u8; 3]; 2] = [\n    b\"..#\", // top\n    b\"...\",\n];",
        "level = [\n    '..#',  # top\n    '...',\n]",
        "\"..#\\n\" +\n\"...\";",
        "{\"level\": [[0, 0, 1], [0, 0, 0]]}",
    ];
    for seed in seeds {
        let map = Map::parse(seed, Edges::Closed, None).unwrap();
        assert_eq!(map.board().layout().cell_count(), 5, "{seed:?}");
    }
    // The empty seed gives pieces alone.
    let seeds = [&seeds[..], &[""]].concat();
    let pieces = [&PIECES[..], &SOURCE_PIECES].concat();
    let source_reader = MapReader::new().format(MapFormat::Source);
    for format in [None, Some(MapFormat::Source)] {
        let mut changed = readable_mutations(&seeds, &pieces, format);
        changed.retain(|text| !seeds.contains(&text.as_str()) && source_reader.read(text).is_ok());
        assert!(changed.len() > 5000, "{}", changed.len());
    }
}

/// Whether the verdict is true of the strategy.
fn fits_strategy(
    verdict: &Result<(), two_cats::CheckError>,
    (rows, cols): (u16, u16),
    strategy: &str,
) -> bool {
    use two_cats::CheckError::{Board, Rejected};
    use two_cats::Rejection::{Endless, Length, Letter, Step, TooSlow};

    let cells = usize::from(rows) * usize::from(cols);
    let stray = strategy.char_indices().find(|(_, letter)| !('A'..='Y').contains(letter));
    let positions = || cells * (cells - 1) * (cells - 1);
    let level = || Level::grid(rows.into(), cols.into());
    let first_illegal = || {
        let level = level();
        level.spots().zip(strategy.bytes()).enumerate().find_map(|(index, (spot, letter))| {
            let is_legal = level.cat_turns(spot).any(|turn| turn.0 == usize::from(letter - b'A'));
            (!is_legal).then_some((index, oracle::position(spot)))
        })
    };
    let longest = || longest_chase(&level(), strategy.as_bytes());
    let limit = two_cats::turn_limit(rows, cols) as usize;
    match *verdict {
        Err(Board(BoardError::TooFewCells)) => cells < 2,
        Err(Board(BoardError::TooManyCells { cells: named })) => named == cells && cells > 1024,
        Err(Board(BoardError::TooLarge)) => cells > 1 << 24,
        _ if !(2..=1024).contains(&cells) => false,
        Err(Rejected(Letter { index, found, .. })) => stray == Some((index, found)),
        _ if stray.is_some() => false,
        Err(Rejected(Length { expected, found })) => {
            (expected, found) == (positions(), strategy.len()) && expected != found
        }
        _ if strategy.len() != positions() => false,
        Err(Rejected(Step { index, position, .. })) => first_illegal() == Some((index, position)),
        _ if first_illegal().is_some() => false,
        Err(Rejected(Endless { .. })) => longest().is_none(),
        Err(Rejected(TooSlow { .. })) => longest().is_none_or(|moves| moves > limit),
        Ok(()) => longest().is_some_and(|moves| moves <= limit),
        Err(_) => false,
    }
}

/// Whether the verdict is true of the plan.
fn fits_plan(
    verdict: Result<(), room_pairs::CheckError>,
    (rows, cols, pairs): (u16, u16, u64),
    plan: &str,
) -> bool {
    use room_pairs::CheckError::{Input, Rejected, TooLarge};
    use room_pairs::InputError::{EmptyFloor, TooManyPairs};
    use room_pairs::Rejection::{
        Character, CollapsedSpaces, Hole, NotImpossible, Pairs, RowCount, RowLength,
    };

    let drawing: Vec<Vec<char>> = plan.lines().map(|row| row.chars().collect()).collect();
    let height = 2 * usize::from(rows) + 1;
    let width = 2 * usize::from(cols) + 1;
    let edges = room_pairs::max_pairs(rows, cols);
    let allowed = |row: usize, col: usize| match (row % 2, col % 2) {
        (0, 0) => "+",
        (1, 1) => " ",
        _ if row == 0 || row == height - 1 => "-",
        _ if col == 0 || col == width - 1 => "|",
        (0, _) => "- ",
        _ => "| ",
    };
    let is_wrong = |row: usize, col: usize| !allowed(row, col).contains(drawing[row][col]);
    let is_well_formed =
        |row: usize| drawing[row].len() == width && (0..width).all(|col| !is_wrong(row, col));
    match verdict {
        _ if rows == 0 || cols == 0 => verdict == Err(Input(EmptyFloor)),
        _ if pairs > edges => verdict == Err(Input(TooManyPairs { most: edges })),
        _ if rows.max(cols) > 10_000 => verdict == Err(TooLarge),
        _ if drawing.is_empty() && (rows, cols, pairs) == (2, 2, 2) => verdict.is_ok(),
        _ if drawing.is_empty() => verdict == Err(Rejected(NotImpossible)),
        _ if drawing.len() != height => {
            verdict == Err(Rejected(RowCount { expected: height, found: drawing.len() }))
        }
        Err(Rejected(RowLength { row, expected, found })) => {
            (expected, found) == (width, drawing[row].len()) && expected != found
        }
        Err(Rejected(CollapsedSpaces { row })) => drawing[row].len() < width,
        Err(Rejected(Character { row, col, found })) => {
            is_wrong(row, col) && drawing[row][col] == found
        }
        Err(Rejected(Hole { row, col })) => is_wrong(row, col) && drawing[row][col] == ' ',
        _ if !(0..height).all(is_well_formed) => false,
        _ => match count_pairs(plan) {
            found if found == pairs => verdict.is_ok(),
            found => verdict == Err(Rejected(Pairs { expected: pairs, found })),
        },
    }
}

#[test]
fn checkers() {
    let mut random = Rng::with_seed(2);
    for _ in 0..30_000 {
        let strategy = mutate(&mut random, "KMCKKFKFFBGF", &PIECES);
        let plan = mutate(&mut random, "+-+-+\n| | |\n+-+-+", &PIECES);
        let (rows, cols) = (side(&mut random), side(&mut random));
        for size @ (rows, cols) in [(3, 1), (rows, cols)] {
            let verdict = two_cats::check(rows, cols, &strategy);
            assert!(fits_strategy(&verdict, size, &strategy), "{size:?} {strategy:?} {verdict:?}");
        }
        for input @ (rows, cols, pairs) in
            [(1, 2, 1), (rows, cols, random.u64(..) >> random.u8(..64))]
        {
            let verdict = room_pairs::check(rows, cols, pairs, &plan);
            assert!(fits_plan(verdict, input, &plan), "{input:?} {plan:?} {verdict:?}");
        }
    }
}

#[test]
fn constructions() {
    let mut random = Rng::with_seed(3);
    for _ in 0..100_000 {
        let (rows, cols, pairs) =
            (side(&mut random), side(&mut random), random.u64(..) >> random.u8(..64));
        let constructed = room_pairs::construct(rows, cols, pairs);
        assert_eq!(
            constructed.is_ok(),
            rows > 0 && cols > 0 && pairs <= room_pairs::max_pairs(rows, cols)
        );
        if let Ok(Some(plan)) = constructed {
            let (row, col) = (side(&mut random), side(&mut random));
            let wall = plan.has_wall(
                row,
                col,
                pick(&mut random, &[Side::Top, Side::Bottom, Side::Left, Side::Right]),
            );
            assert_eq!(wall.is_some(), row < rows && col < cols);
        }
    }
}

#[test]
fn small_tables_with_random_header_fields() {
    let mut random = Rng::with_seed(4);
    let mut loaded = [0; 8];
    let letters = "AYZ".repeat(400);
    for _ in 0..800_000 {
        let (cells, mapped, len) = (
            random.u16(..5),
            random.u8(..2),
            pick(&mut random, &[0u32, 2, 4, 11, 12, 24, 34, 36, 99, 140, 200]),
        );
        let mut header = vec![
            b'G',
            b'R',
            b'D',
            b'B',
            random.u8(1..=2),
            pick(&mut random, b"SDPFBHM"),
            random.u8(..2),
            mapped,
        ];
        header.extend(
            [side(&mut random), side(&mut random), cells]
                .into_iter()
                .flat_map(u16::to_le_bytes)
                .chain(len.to_le_bytes()),
        );
        header.extend(
            (0..12 * cells * u16::from(mapped)).map(|_| pick(&mut random, &[0, 0, 0, 1, 2, 255])),
        );
        let mut data: Vec<u8> =
            (0..len).map(|_| pick(&mut random, &[0, 0, 0, 0, 1, 31, 200, 255])).collect();
        // By chance alone, a book or a hunt would seldom have one start that is on the board.
        let start_at = if header[5] == b'H' { usize::from(cells).div_ceil(2) } else { 0 };
        if let Some(start) = data.get_mut(start_at..start_at + 8).filter(|_| random.bool()) {
            start.copy_from_slice(&[1, 0, 0, 0, random.u8(..4), 0, 255, 255]);
        }
        let text = &letters[..len as usize];

        let mut cell = || Cell::new(pick(&mut random, &[0, 1, 2, 3, u16::MAX]));
        let position = Position::new(cell(), cell(), cell());
        let answers = [
            Strategy::from_v1(&header, text)
                .map(|table| (table.layout(), table.cat_moves(position).is_some())),
            PackedStrategy::from_v1(&header, &data)
                .map(|table| (table.layout(), table.cat_moves(position).is_some())),
            Distances::from_v1(&header, &data)
                .map(|table| (table.layout(), table.mouse_move(position).is_some())),
            PackedMouse::from_v1(&header, &data)
                .map(|table| (table.layout(), table.mouse_move(position).is_some())),
            Book::from_v1(&header, &data)
                .map(|table| (table.layout(), table.cat_moves(position).is_some())),
            Book::from_v2(&header, &data)
                .map(|table| (table.layout(), table.cat_moves(position).is_some())),
            Hunt::from_v1(&header, &data).map(|table| (table.layout(), hunts(&table, position))),
            Hunt::from_v2(&header, &data).map(|table| (table.layout(), hunts(&table, position))),
        ];
        for (answer, loaded) in answers.into_iter().zip(&mut loaded) {
            let Ok((layout, has_answer)) = answer else { continue };
            assert!(!has_answer || !position.is_caught());
            let reached = Move::ALL
                .map(|step| layout.step(position.cat1, step))
                .into_iter()
                .chain([layout.cell(0, 1)]);
            assert!(reached.flatten().all(|cell| layout.place(cell).is_some()));
            *loaded += 1;
        }
        if let Ok(floor) = Floor::from_v1(&header, text) {
            assert!(floor.get(0).is_some() && floor.get(u64::MAX).is_none());
        }
    }
    assert!(loaded.iter().all(|&count| count > 100), "{loaded:?}");
}

/// Whether a hunt has moves. Each that it gives in a few turns must be legal.
fn hunts(hunt: &Hunt<'_>, position: Position) -> bool {
    let layout = hunt.layout();
    if let Some(moves) = hunt.go_home(position.cat1, position.cat2) {
        assert!(layout.step(position.cat1, moves.cat1).is_some());
        assert!(layout.step(position.cat2, moves.cat2).is_some());
    }
    let mut trail = hunt.trail();
    let turn = |&at: &Position| Some(layout.move_cats(at, trail.cat_moves(at)?).unwrap());
    std::iter::successors(Some(position), turn).take(4).count() > 1
}
