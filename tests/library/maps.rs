//! The map formats, in the forms that people save them in.

use fastrand::Rng;
use gridbake::two_cats::{Board, BoardError, Edges, Map, MapError, Move};

use crate::oracle::Level;

const MOVING_AI: &str = "type octile\nheight 3\nwidth 4\nmap\n.G@.\ns.T.\n@...";
const MATRIX: &str = "0,0,1,0\n0,0,1,0\n1,0,0,0";
const TILES: &str = "P.#.\n.G#o\n%...";
const WALLS: &str = "+---+---+---+\n| S |       |\n+   +---+   +\n|         G |\n+---+---+---+";

pub fn read(text: &str) -> Board {
    Board::from_map(text).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn parse(text: &str, edges: Edges, blocked: Option<&str>) -> Board {
    Map::parse(text, edges, blocked).unwrap().board().clone()
}

/// The board drawn with `.` for open cells.
pub fn board(rows: &[&str]) -> Board {
    Level::new(rows.len(), rows[0].len(), false, |row, col| rows[row].as_bytes()[col] == b'.')
        .board()
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(change).collect::<Vec<_>>().join("\n")
}

fn spread(text: &str, separator: &str) -> String {
    each_line(text, |line| line.chars().map(String::from).collect::<Vec<_>>().join(separator))
}

#[track_caller]
pub fn assert_refused(text: &str, expected_line: usize, cause: &str) {
    match Board::from_map(text) {
        Err(MapError::Line { line, message, .. })
            if line == expected_line && message.contains(cause) => {}
        other => panic!("{other:?}"),
    }
}

#[test]
fn three_formats_draw_the_same_board() {
    for text in [MOVING_AI, MATRIX, TILES] {
        assert_eq!(read(text), board(&["..#.", "..#.", "#..."]));
    }
}

#[test]
fn a_wall_drawing_has_walls_between_cells() {
    let maze = read(WALLS);
    let exits = |row, col| {
        let cell = maze.layout().cell(row, col).unwrap();
        Move::ALL[1..]
            .iter()
            .copied()
            .filter(|&step| maze.layout().step(cell, step).is_some())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        (exits(0, 0), exits(0, 1), exits(1, 1)),
        (vec![Move::Down], vec![Move::Right], vec![Move::Left, Move::Right])
    );
    assert_eq!(read(&WALLS.replace('+', "o")), maze);
    assert_eq!(read("+-+-+-+\n| |   |\n+ +-+ +\n|     |\n+-+-+-+"), maze);
}

#[test]
fn a_file_as_people_save_it_reads_like_the_clean_one() {
    for clean in [
        MOVING_AI,
        MATRIX,
        TILES,
        WALLS,
        "0010\n0010\n1000",
        "0 0 1\n1 0 0",
        "#####\n# @ #\n#  $#\n#####",
    ] {
        let variants = [
            clean.replace('\n', "\r\n") + "\r\n",
            clean.replace('\n', "\r\r\n"),
            clean.replace('\n', "\r"),
            format!("\u{feff}{clean}"),
            format!("\n \n{clean}\n\n\t\n"),
            each_line(clean, |line| format!("{line}  \t")),
            each_line(clean, |line| format!("    {line}")),
            each_line(clean, |line| format!("\t{line}")),
            clean.replace(' ', "\u{a0}"),
            format!("Level one\n; 1\n\n{clean}\n\nAuthor: nobody\n;"),
            format!("Уровень 1\n{clean}"),
            format!("# My first map\n```text\n{clean}\n```\n"),
        ];
        for variant in variants {
            assert_eq!(read(&variant), read(clean), "{variant}");
        }
    }
}

#[test]
fn matrices_and_tiles_may_have_separators_and_a_size() {
    let digits = MATRIX.replace(',', "");
    let mut variants = vec![
        digits.clone(),
        each_line(MATRIX, |line| format!("{line},")),
        each_line(MATRIX, |line| format!("\"{}\",\"\"", line.replace(',', "\",\""))),
        format!(",,,\n{MATRIX}\n,,,"),
    ];
    variants.extend([" ", "  ", "\t", ";", ", "].map(|separator| spread(&digits, separator)));
    variants.extend([" ", ",", ";", ", "].map(|separator| spread(TILES, separator)));
    for size in ["3 4", "4 3", "3x4", "3,4,,", "3"] {
        variants.extend([MATRIX, &digits, TILES, MOVING_AI].map(|map| format!("{size}\n{map}")));
    }
    variants.extend([
        format!("17\n% a level\n{TILES}\n1 2 3"),
        "TYPE tile\nWidth\t4\nHeight 3\nMAP\n..@.\n..@.\n@...".into(),
    ]);
    for variant in variants {
        assert_eq!(read(&variant), read(MATRIX), "{variant}");
    }
    assert_eq!(read("#,#,#,#\n#,,,#\n#,#,,#"), board(&["####", "#..#", "##.#"]));
    assert_eq!(read(&format!("2 3\n{WALLS}")), read(WALLS));
    assert_eq!(read("10\n00"), board(&["#.", ".."]));
    assert_eq!(read("...\n..."), Board::grid(2, 3).unwrap());
}

#[test]
fn blocked_replaces_the_walls() {
    let expected = board(&["..#.", "..#.", "#..."]);
    let maps = [
        ("1101\n1101\n0111", "0"),
        ("0 5 12 0\n0 0 -1 0\n12 0 0 0", "12,-1"),
        ("a#X.\n..X.\nW...", "XW"),
        ("..|.\n..|.\n-...", "|-"),
    ];
    for (text, blocked) in maps {
        assert_eq!(parse(text, Edges::Closed, Some(blocked)), expected, "{text}");
    }
    assert_eq!(parse(MOVING_AI, Edges::Closed, Some("@")), board(&["..#.", "....", "#..."]));
    assert_eq!(
        parse("+--+\n|..|\n|..|\n+--+", Edges::Closed, Some("+-|")),
        board(&["####", "#..#", "#..#", "####"])
    );
    assert_eq!(parse("XXXX\nX..X\nXXXX", Edges::Closed, Some("X")).layout().rows(), 3);
    assert_eq!(
        Map::parse(MATRIX, Edges::Closed, Some("#")).unwrap_err(),
        MapError::BlockedIsNotNumbers
    );
    assert_eq!(parse("[0, 1],\n[0, 0]", Edges::Closed, Some("1")), board(&[".#", ".."]));
}

#[test]
fn short_rows_are_padded_as_the_floor_is_drawn() {
    assert_eq!(read("####\n#..\n####"), board(&["####", "#..#", "####"]));
    assert_eq!(read("####\n# .\n####"), board(&["####", "#...", "####"]));
}

#[test]
fn a_gap_leads_nowhere_unless_both_sides_are_open_and_wrapped() {
    let leads_left = |text: &str, edges| {
        let board = parse(text, edges, None);
        let layout = board.layout();
        layout
            .cells()
            .find(|&cell| layout.place(cell).unwrap().col == 0)
            .and_then(|cell| layout.step(cell, Move::Left))
            .is_some()
    };
    for (tunnel, gap) in
        [("###\n...\n###", "###\n..#\n###"), ("+-+-+\n\n+-+-+", "+-+-+\n    |\n+-+-+")]
    {
        assert!(leads_left(tunnel, Edges::Wrapped));
        assert!(!leads_left(tunnel, Edges::Closed) && !leads_left(gap, Edges::Wrapped));
    }
    assert_eq!(parse("..#..", Edges::Wrapped, None).layout().cell_count(), 4);
}

#[test]
fn the_largest_area_is_kept_in_its_place_and_the_outside_ranks_last() {
    assert_eq!(read("..#...#..."), board(&["###...####"]));
    let sokoban = "; 7\n      ####\n      #@.#\n#####_####";
    let map = Map::parse(sokoban, Edges::Closed, None).unwrap();
    assert_eq!(map.board(), &board(&["##########", "#######..#", "##########"]));
    assert_eq!(
        map.to_string(),
        "read lines 2 to 4 as tiles: 3x10, 2 cells; skipped line 1 as a caption; left out 13 cells that are not joined to the rest"
    );
    assert!(Map::parse(MATRIX, Edges::Closed, None).unwrap().to_string().contains("--blocked 0"));
}

#[test]
fn what_is_ambiguous_gets_the_line_and_the_cause() {
    assert_refused("###\n\n#..", 2, "empty line");
    assert_refused("0 0\n\n0 1", 2, "empty line");
    assert_refused(&WALLS.replace('\n', "\n\n"), 2 + 1, "row of posts");
    assert_refused("#..\nLevel 2\n#..", 2, "caption");
    assert_refused("#..\n# Level two\n#..", 2, "caption");
    assert_refused("0 0\nnext\n0 1", 2, "caption");
    assert_refused("\"#..\",\n\"#..,", 2, "quotes");
    assert_refused("#..\n#\t.", 2, "tab");
    assert_refused("0,0,0\n0,,0", 2, "field 2 is empty");
    assert_refused("0,0,0\n0,0", 2, "has 2 cells");
    assert_refused("NaN,0,0\n0,0,0", 1, "field 1 is not a whole number");
    assert_refused("0;0;0\n0;#REF!;0\n0;0;0", 2, "field 2 is not a whole number");
    assert_refused("5 5\n0 0 0\n0 0 0", 1, "--blocked");
    assert_refused("0 2\n0 0", 1, "has 0,2; name all the walls");
    assert_refused("0.0 0.5\n0.0 0.0", 1, "whole number");
    assert_refused("#.\u{1b}.", 1, "U+001B");
    assert_refused(&MOVING_AI.replace("height 3", "height 4"), 7, "height 4");
    assert_refused(&MOVING_AI.replace("height 3", "height 2"), 7, "height 2");
    assert_refused(&MOVING_AI.replace("s.T.", "s.T"), 6, "width 4");
    assert_refused(&MOVING_AI.replace("map\n", ""), 4, "`map`");
    assert_refused("+-+-+-+\n| | |\n+ +-+ +\n| |\n+-+-+-+", 2, "collapsed");
    assert_refused("+---+---+\n|       |\n+ +---+\n|       |\n+---+---+", 3, "row of posts");
    assert_refused("+-+-+\n|   |", 2, "ends with a row of posts");
    assert_refused(&format!("9 9\n{WALLS}"), 1, "size");
    assert_eq!(read("#######\n# GGG #\n#######").layout().cell_count(), 5);
}

#[test]
fn headings_and_paste_damage_never_become_floor() {
    for (heading, map) in
        [("# 3x4", MATRIX), ("# L1", MATRIX), ("## Level 1", TILES), ("#Level 1", TILES)]
    {
        assert_eq!(read(&format!("{heading}\n{map}")), read(map), "{heading}");
    }
    assert_eq!(parse("Welcome\nW..W", Edges::Closed, Some("W")), board(&["#..#"]));
    assert_eq!(parse("⬛\u{fe0f}⬜\u{fe0f}⬜", Edges::Closed, Some("⬛")), board(&["#.."]));
    for (stray, map) in
        [("L1", MATRIX), ("A,B,C,D", MATRIX), ("L1", WALLS), ("L1", TILES), ("L1", MOVING_AI)]
    {
        assert_eq!(read(&format!("{stray}\n{map}")), read(map), "{stray}");
    }
    assert_refused(&format!("====\n{TILES}"), 1, "a row of the map or a caption");
    assert_refused(",A,B\n0,0,0\n1,0,0", 1, "a row of the map or a caption");
    assert_refused("0 0 0 # top\n0 1 0", 1, "whole number");
    assert_refused("###\n#.#  <- the house\n#.#", 2, "caption");
    assert_refused("#,#,#\n#,P1,.", 2, "several characters");
    assert_refused("```..#\n...\n```", 1, "web page or a chat");
    assert_refused("#…#", 1, "web page or a chat");
    assert_eq!(read("######\n#abcd#\n######").layout().cell_count(), 4);
}

#[test]
fn what_is_no_map_is_refused() {
    assert_eq!(Board::from_map(" \n\n"), Err(MapError::Empty));
    for text in ["XXXX\nX..X\nXXXX", "just some words", "#|.."] {
        assert_eq!(Board::from_map(text), Err(MapError::Unrecognized), "{text}");
    }
    assert_eq!(Board::from_map("#.#"), Err(MapError::Board(BoardError::TooFewCells)));
    assert_eq!(
        Board::from_map(&".".repeat(1025)),
        Err(MapError::Board(BoardError::TooManyCells { cells: 1025 }))
    );
    assert_eq!(Board::from_map(&".".repeat((16 << 20) + 1)), Err(MapError::TooLong));
    let too_large = Err(MapError::Board(BoardError::TooLarge));
    assert_eq!(Board::from_map(&("#".repeat(5000) + &"\n##".repeat(5000))), too_large);
    assert_eq!(
        Board::from_map("type octile\nheight 99999999999\nwidth 99999999999\nmap\n.."),
        too_large
    );
}

#[test]
fn a_drawn_board_reads_back_the_same() {
    let mut random = Rng::with_seed(1);
    for _ in 0..300 {
        let (side, cells) = (random.u8(3..12).into(), random.u8(2..9).into());
        let level = Level::sprawling(&mut random, side, cells);
        let draw = |open: &str, wall: &str| {
            let tile = |row, col| if level.places.contains(&(row, col)) { open } else { wall };
            (0..side)
                .map(|row| (0..side).map(|col| tile(row, col)).collect::<String>() + "\n")
                .collect::<String>()
        };
        let moving_ai =
            format!("type octile\nheight {side}\nwidth {side}\nmap\n{}", draw("S", "T"));
        for text in
            [draw(".", "#"), draw(". ", "% "), draw("0", "1"), draw("0\t", "1\t"), moving_ai]
        {
            assert_eq!(read(&text), level.board(), "{text}");
        }
    }
}

#[test]
fn our_plans_read_back_with_their_walls() {
    use gridbake::room_pairs::{Side, construct};
    for pairs in 0..12 {
        let plan = construct(5, 4, pairs).unwrap().unwrap();
        let board = read(&plan.to_string());
        for cell in board.layout().cells() {
            let place = board.layout().place(cell).unwrap();
            for (step, side) in [
                (Move::Up, Side::Top),
                (Move::Down, Side::Bottom),
                (Move::Left, Side::Left),
                (Move::Right, Side::Right),
            ] {
                assert_eq!(
                    Some(board.layout().step(cell, step).is_none()),
                    plan.has_wall(place.row, place.col, side)
                );
            }
        }
    }
}

#[test]
fn a_row_past_the_limit_is_too_large_even_beside_many_captions() {
    let text = "#".repeat(1 << 20) + &"\nword".repeat(100);
    assert_eq!(Board::from_map(&text), Err(MapError::Board(BoardError::TooLarge)));
}
