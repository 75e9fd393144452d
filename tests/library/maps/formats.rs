//! Tiles, matrices, wall drawings and MovingAI maps, as people save them.

use super::*;

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(change).collect::<Vec<_>>().join("\n")
}

fn spread(text: &str, separator: &str) -> String {
    each_line(text, |line| line.chars().map(String::from).collect::<Vec<_>>().join(separator))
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
fn quoted_fields_are_a_spreadsheet_however_few() {
    for separator in [",", ";", "\t"] {
        let text = "\"0\"|\"1\"\n\"0\"|\"0\"".replace('|', separator);
        assert_eq!(read(&text), board(&[".#", ".."]), "{text}");
    }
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
        for text in [draw(".", "#"), draw(". ", "% "), moving_ai] {
            assert_eq!(read(&text), level.board(), "{text}");
        }
        for text in [draw("0", "1"), draw("0\t", "1\t")] {
            assert_eq!(read_with(MapReader::new().blocked("1"), &text), level.board(), "{text}");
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
