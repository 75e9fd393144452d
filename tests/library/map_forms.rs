//! A level in each form that people keep one in: it reads as itself or is refused, never as another.

use fastrand::Rng;
use gridbake::two_cats::{Board, Map, MapError, MapFormat, MapReader};

use crate::maps::{assert_refused, board, read};

const TITLES: &[&str] = &[
    "; 1",
    "Level 1",
    "LEVEL ONE",
    "level_01",
    "L1",
    "1",
    "17",
    "#1",
    "# 1",
    "# L1",
    "#Map 1",
    "# My maze",
    "### Level 1 ###",
    "## Stage 2",
    "% a level",
    "'A1'",
    "\"The Hall\"",
    "[Level 1]",
    "(easy)",
    "Title: Bob's",
    "Author: A. B.",
    "Comment:",
    "OK",
    "====",
    "-----",
    "***",
    "// level 3",
    "/* maze */",
    "name = \"maze\"",
    "v1.2",
    "Уровень 1",
    "迷宫",
    "Moves: 12, pushes: 3",
    "No. 5",
    "100%",
    "+ bonus",
    "GHOST",
    "a | b",
    "#",
];

/// Joined cells, with walls all round if `is_closed`. Each row has `.` and `#`.
fn level(random: &mut Rng, is_closed: bool) -> Vec<String> {
    loop {
        let (rows, cols) = (random.usize(4..8), random.usize(4..11));
        let mut tile = |row, col| {
            let is_edge = row == 0 || col == 0 || row == rows - 1 || col == cols - 1;
            if (is_closed && is_edge) || random.u8(..4) == 0 { '#' } else { '.' }
        };
        let level: Vec<String> =
            (0..rows).map(|row| (0..cols).map(|col| tile(row, col)).collect()).collect();
        let text = level.join("\n");
        if text.contains('#')
            && MapReader::new().read(&text).is_ok_and(|map| map.cells_left_out() == 0)
        {
            return level;
        }
    }
}

fn forms(level: &[String]) -> Vec<String> {
    let rows = |wall: &str, floor: &str, between: &str| -> Vec<String> {
        let row = |row: &String| {
            Vec::from_iter(row.chars().map(|tile| if tile == '#' { wall } else { floor }))
                .join(between)
        };
        level.iter().map(row).collect()
    };
    let each = |rows: Vec<String>, form: &str| {
        Vec::from_iter(rows.iter().map(|row| form.replace('R', row))).join("\n")
    };
    let (tiles, numbers) =
        (|form| each(rows("#", ".", ""), form), |form| each(rows("1", "0", ", "), form));
    let (height, width) = (level.len(), level[0].len());
    vec![
        tiles("R"),
        tiles("R").replacen('.', "P", 1).replacen('.', "G", 2),
        each(rows("%", ".", " "), "  R"),
        each(rows("#", ".", ","), "R"),
        each(rows("\"#\"", "\".\"", ","), "R"),
        each(rows("1", "0", ""), "R"),
        each(rows("1", "0", " "), "R"),
        each(rows("1.0", "0.0", "\t"), "R"),
        each(rows("\"1\"", "\"0\"", ";"), "R"),
        numbers("R,"),
        format!(
            "{}\n{}",
            Vec::from_iter((0..width).map(|col| col.to_string())).join(","),
            numbers("R")
        ),
        format!(
            "{}\n{}",
            Vec::from_iter((0..width).map(|col| format!("\"V{col}\""))).join(","),
            numbers("R")
        ),
        format!(
            "{}\n{}",
            Vec::from_iter(('A'..).take(width).map(String::from)).join(","),
            numbers("R")
        ),
        format!(
            "type octile\nheight {height}\nwidth {width}\nmap\n{}",
            tiles("R").replace('#', "@")
        ),
        tiles("\"R\","),
        tiles("'R' + // a row"),
        format!(
            "#include \"maze.h\"\nstatic const char *const rows[{height}] PROGMEM = {{\n{}\n}};",
            tiles("  \"R\", /* it's a row */")
        ),
        format!("const char maze[] =\n{};", tiles("  \"R\\n\"")),
        format!(
            "uint8_t maze[{height}][{width}] = {{\n{}\n}};",
            each(rows("0x01", "0x00", ","), "{R},")
        ),
        format!("int maze[] = {{\n{}\n}};", numbers("R,")),
        format!("char maze[][{width}] = {{\n{}\n}};", each(rows("'#'", "'.'", ","), "{R},")),
        numbers("{R},"),
        format!("pub const MAZE: [[u8; {width}]; {height}] = [\n{}\n];", numbers("[R],")),
        format!("static MAZE: &'static [&'static str] = &[\n{}\n];", tiles("\"R\",")),
        format!("let maze = vec![\n{}\n];", tiles("\"R\".to_string(),")),
        format!("let maze = vec![{}];", numbers("vec![R],").replace('\n', " ")),
        format!("const MAZE: [[u8; {width}]; {height}] = [\n{}\n];", tiles("*b\"R\",")),
        format!("const MAZE: &str = \"\\\n{}\n\";", tiles("    R\\n\\")),
        format!("const MAZE: &str = r##\"\n{}\n\"##;", tiles("R")),
        format!("# the maze\nMAZE = [\n{}\n]", tiles("    list('R'),  # a row")),
        format!("maze = (\n{}\n)", numbers("(R),")),
        format!("import numpy as np\nmaze = np.array([\n{}\n], dtype=np.uint8)", numbers("[R],")),
        format!("[{}]", each(rows("1", "0", " "), " [R]").trim_start()),
        format!("MAZE = \"\"\"{}\"\"\"", tiles("R")),
        format!("MAZE = textwrap.dedent(\'\'\'\n{}\n    \'\'\').split('\\n')", tiles("    R")),
        format!("export const maze = `\n{}\n`.trim();", tiles("R")),
        format!(
            "{{\"name\": \"hall\", \"width\": {width}, \"rows\": [{}]}}",
            tiles("\"R\"").replace('\n', ", ")
        ),
        format!("{{\n\"name\": \"hall\",\n\"map\": \"{}\"\n}}", tiles("R").replace('\n', "\\n")),
    ]
}

fn board_of(level: &[String]) -> Board {
    board(&Vec::from_iter(level.iter().map(String::as_str)))
}

#[test]
fn each_form_reads_as_its_level() {
    let (mut random, mut wrong) = (Rng::with_seed(1), std::collections::BTreeMap::new());
    for round in 0..200 {
        let level = level(&mut random, round % 2 == 0);
        for (form, text) in forms(&level).into_iter().enumerate() {
            for text in [format!("```\n{text}\n```"), text] {
                match Board::from_map(&text) {
                    Ok(found) if found == board_of(&level) => {}
                    found => _ = wrong.insert(form, format!("{text}\n{found:?}\n\n")),
                }
            }
        }
    }
    assert!(wrong.is_empty(), "{}", String::from_iter(wrong.into_values()));
}

#[test]
fn captions_never_change_a_level() {
    let (mut random, mut wrong) = (Rng::with_seed(2), std::collections::BTreeMap::new());
    let (mut tried, mut refused) = (0, 0);
    for round in 0..800 {
        let level = level(&mut random, round % 2 == 0);
        for text in forms(&level) {
            let mut caption = || match random.u8(..3) {
                0 => "",
                _ => TITLES[random.usize(..TITLES.len())],
            };
            let (above, below) = (caption(), caption());
            let gap = ["\n", "\n\n"][round % 3 / 2];
            let text = [above, &text, below].join(gap);
            match Board::from_map(&text) {
                Ok(found) if found != board_of(&level) => {
                    _ = wrong.insert(above.max(below), format!("{text}\n{found:?}\n\n"))
                }
                Ok(_) => {}
                Err(_) => refused += 1,
            }
            tried += 1;
        }
    }
    assert!(wrong.is_empty(), "{}", String::from_iter(wrong.into_values().take(12)));
    assert!(refused * 5 < tried, "{refused} of {tried}");
}

#[test]
fn damaged_source_is_refused_whatever_walls_are_named() {
    let mut random = Rng::with_seed(3);
    for round in 0..300 {
        let level = level(&mut random, round % 2 == 0);
        for text in forms(&level).into_iter().filter(|text| text.contains(['"', '[', '{'])) {
            let syntax =
                Vec::from_iter(text.match_indices(['"', '[', ']', '{', '}']).map(|found| found.0));
            let mut text = text;
            text.remove(syntax[random.usize(..syntax.len())]);
            let walls =
                if text.contains(['0', '1']) && !text.contains(['.', '#']) { "1" } else { "#" };
            for reader in [MapReader::new(), MapReader::new().blocked(walls)] {
                let found = reader.read(&text).map(Map::into_board);
                assert!(
                    found.as_ref().is_err() || found == Ok(board_of(&level)),
                    "{text}\n{found:?}"
                );
            }
        }
    }
}

#[test]
fn source_that_must_be_run_to_be_known_is_refused() {
    assert_refused("a = ['#..', '...']\nb = ['...', '..#']", 2, "second array");
    assert_refused("a = ['#' * 3,\n'#..', '#..']", 1, "");
    assert_refused("a = [[1] * 3,\n[1, 0, 0], [1, 0, 0]]", 1, "operators");
    assert_refused("a = ['#..',\n'#.' + '.', '...']", 2, "joined");
    assert_refused("a = [[0, 0],\n[WALL, 0]]", 2, "is a name");
    assert_refused("a = [[0, 0],\n[0, 0, 1]]", 2, "has 3 cells");
    assert_refused("a = ['#..',\n'#\\t.', '...']", 2, "escape");
    assert_refused("a = [\n'#..',\n'#..',", 1, "not closed");
    assert_refused("'#..',\n#...\n'#..',\n'#..'", 2, "write all alike");
}

#[test]
fn quoted_rows_keep_their_spaces_and_may_be_any_format() {
    assert_eq!(
        read("[' ###',\n ' #.#',\n ' #.#',\n ' ###']"),
        board(&["####", "##.#", "##.#", "####"])
    );
    assert_eq!(read("['010', '000']"), board(&[".#.", "..."]));
    assert_eq!(read("{\"+-+-+\", \"|   |\", \"+-+-+\" }"), Board::grid(1, 2).unwrap());
}

#[test]
fn each_cure_for_a_doubtful_line_gives_what_it_says() {
    for (doubtful, rest, format, name, walls) in [
        ("GHOST", "..#..\n.....", MapFormat::Tiles, "tiles", "#"),
        ("#", "..#..\n.....", MapFormat::Tiles, "tiles", "#"),
        ("S,G", "0,1\n0,0", MapFormat::Matrix, "matrix", "1"),
    ] {
        let (text, reader) = (format!("{doubtful}\n{rest}"), MapReader::new().blocked(walls));
        let Err(MapError::Line { line: 1, message, .. }) = reader.read(&text) else {
            panic!("{text}")
        };
        assert!(
            message.contains("start it with ;")
                && message.ends_with(&format!("--map-format {name}"))
        );
        let rows = |map: Result<Map, MapError>| map.unwrap().board().layout().rows();
        assert_eq!(
            [rows(reader.read(&format!(";{text}"))), rows(reader.format(format).read(&text))],
            [2, 3]
        );
    }
}

#[test]
fn a_computed_row_or_cell_is_refused() {
    for row in ["'#'.repeat(3)", "border()", "Array(3).fill(1)"] {
        assert_refused(&format!("a = ['#..', '...',\n{row}]"), 2, "operators");
    }
    assert_refused("a = [[0, 0] + [0, 1],\n[0, 0] + [0, 0]]", 1, "operators");
    assert_refused("a = [[0, 0 + 1],\n[0, 1 << 0]]", 1, "not a whole number");
    assert_refused("a = `\n#....\n#${x}\n#....`", 3, "placeholder");
    assert_refused("a = {\"#..\",\n#if HARD\n\"#.#\",\n#endif\n\"...\"};", 2, "#if");
    assert_refused("a = [[0, 0], [0, 0]]\na[0][1] = 1", 2, "[0][1]");
}

#[test]
fn a_flat_list_must_show_its_width() {
    let flat = "int a[] = {0, 0, 1, 0, 0, 0};";
    assert_refused(flat, 1, "where its rows end");
    assert_refused("[\n0,\n0,\n1\n]", 2, "where its rows end");
    assert_refused("int a[3][2] = {0, 0, 1,\n0, 0, 0};", 1, "as it is written, 2x3");
    assert_eq!(read("{\"data\": [0, 0, 1,\n0, 0, 0]}"), board(&["..#", "..."]));
    let as_source = MapReader::new().format(MapFormat::Source).read(flat);
    assert_eq!(as_source.unwrap().board(), &board(&["###..."]));
}

#[test]
fn a_declared_size_counts_however_it_is_written() {
    let sizes = "#define W 3 // across\nconst int H = 2;\n";
    for size in ["[H][W]", "[][W]", "[W*H]", "[2 * 3]", ": [u8; W * H]"] {
        let declared = format!("{sizes}const int a{size} = {{");
        assert_eq!(read(&format!("{declared}0, 0, 1,\n0, 0, 0}};")), board(&["..#", "..."]));
        assert_refused(&format!("{declared}0, 0, 1, 0,\n0, 0, 0, 0}};"), 3, "written, 2x4");
    }
    assert_refused(&format!("{sizes}int a[W][W] = {{{{0, 0, 1}},\n{{0, 0, 0}}}};"), 3, "[W][W]");
}

#[test]
fn a_name_is_a_tile_only_if_the_walls_are_named_by_letters() {
    let blocked = |walls, text| MapReader::new().blocked(walls).read(text).map(Map::into_board);
    let (mixed, lettered) = ("{{0, 0, W},\n{0, 1, 0}}", "{{_, P, W},\n{_, _, _}}");
    for text in [mixed, lettered] {
        assert!(blocked("1", text).unwrap_err().to_string().contains("is a name"));
    }
    assert_eq!(blocked("W", lettered), Ok(board(&["..#", "..."])));
}

#[test]
fn the_rest_of_a_header_is_no_array() {
    let array = "const uint8_t a[2][3] PROGMEM = {\n{0, 0, 1},\n{0, 0, 0}};";
    for (above, below) in [
        ("enum Tile { FLOOR, WALL };\nstruct Pos { uint8_t x, y; };", ""),
        ("enum Tile {\nFLOOR,\nWALL\n};", ""),
        ("", "bool isWall(uint8_t x, uint8_t y) { return pgm_read_byte(&a[y][x]) == 1; }"),
        ("#ifdef __cplusplus\nextern \"C\" {\n#endif", "#ifdef __cplusplus\n}\n#endif"),
        ("namespace game {", "}"),
    ] {
        assert_eq!(read(&format!("{above}\n{array}\n{below}")), board(&["..#", "..."]), "{above}");
    }
    assert_eq!(read(&format!("{array}\nint b[] = {{0, 1}};")), board(&["..#", "..."]));
    assert_refused(&format!("{array}\nint b[] = {{0, 1,\n1, 0}};"), 4, "after that on line 2");
}

#[test]
fn what_languages_add_to_an_array_changes_nothing() {
    for text in [
        "let a = [[0u8, 0, 1_u8], [0, 0, 0]];",
        "[['.' '.' '#']\n ['.' '.' '.']]",
        "0. 0. 1.\n0. 0. 0.",
        ".\t.\t#\n.\t.\t.",
        "a = ['. . #', '. . .']",
        "\"\"\"The hall.\n\nIt has one wall.\n\"\"\"\na = ['..#', '...']",
    ] {
        assert_eq!(read(text), board(&["..#", "..."]), "{text}");
    }
    assert_refused("a = `####\n     #..#\n     ####`", 1, "a line of its own");
}

#[test]
fn what_spreadsheets_add_is_no_cell() {
    assert_refused("row,a,b\n0,0,1\n1,0,0\n2,0,0", 2, "index column");
    assert_refused(",0,1,2\n0,0,0,1\n1,0,0,0", 1, "index column");
    assert_refused("0,0;1,0\n0,0;0,0", 1, "decimal points");
    assert_refused("1\t\t0\n0\t\t0", 1, "field 2 is empty");
    assert_refused("0\t0\t\n\t0\t0", 2, "field 1 is empty");
    assert!(MapReader::new().blocked("#").read("| . | # |\n| . | . |").is_err());
}

#[test]
fn a_remark_beside_a_row_neither_drops_it_nor_joins_it() {
    assert_refused("#####  Level 1\n#   #\n# @ #\n#####", 1, "a row of the map or a caption");
    assert_refused(".....\n.....\n..#.. // exit", 3, "a row of the map or a caption");
    assert_refused("#####\n#   # <-\n# @ #\n#####", 2, "beside the row");
    assert_refused("Sabc##\n.##...\n......", 1, "a row of the map or a caption");
    assert_eq!(read("  #\n####\n#@.#\n####"), board(&["####", "####", "#..#", "####"]));
}
