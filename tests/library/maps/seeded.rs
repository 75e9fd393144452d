//! A level in each form that people keep one in: it reads as itself or is refused, never as another.

use super::*;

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

/// Joined cells, with walls all round if `is_closed`. As a matrix, its walls look like no corridors.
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
        let matrix = text.replace('#', "1").replace('.', "0");
        if text.contains('#')
            && Board::from_map(&matrix).is_ok()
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
        format!("{{width = {width}, height = {height}, data = {{\n{}\n}}}}", numbers("R,")),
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
