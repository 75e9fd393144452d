//! Titles and remarks round a level are skipped or refused, and never become floor.

use super::*;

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
fn a_remark_beside_a_row_neither_drops_it_nor_joins_it() {
    assert_refused("#####  Level 1\n#   #\n# @ #\n#####", 1, "a row of the map or a caption");
    assert_refused(".....\n.....\n..#.. // exit", 3, "a row of the map or a caption");
    assert_refused("#####\n#   # <-\n# @ #\n#####", 2, "beside the row");
    assert_refused("Sabc##\n.##...\n......", 1, "a row of the map or a caption");
    assert_eq!(read("  #\n####\n#@.#\n####"), board(&["####", "####", "#..#", "####"]));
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
fn no_line_inside_brackets_is_a_caption() {
    let rows = "1 0 0;\n0 0 0;\n0 0 1";
    for (code, line) in [("W = [ROWS];", 1), ("W = [ROWS\n];", 1), ("W = [\nROWS];", 4)] {
        assert_refused(&code.replace("ROWS", rows), line, "remove the brackets");
    }
    assert_refused("map = [[#..\n#..\n..#]]", 1, "remove the brackets");
    let expected = board(&["#..", "...", "..#"]);
    assert_eq!(read(rows), expected);
    assert_eq!(read(&format!("walls=[\n{rows}\n];")), expected);
    assert_eq!(read(&format!("; easy (or not\n{rows}\n1) go left")), expected);
    assert_is_room("map = [[\n<rows>\n]]");
}

#[test]
fn only_among_tiles_may_an_empty_line_be_a_row() {
    let tunnel = "###\n# #\n   \n# #\n###";
    assert_refused(tunnel, 3, "use --map-format tiles");
    let as_tiles = MapReader::new().format(MapFormat::Tiles).read(tunnel).unwrap();
    assert_eq!(as_tiles.board(), &board(&["###", "#.#", "...", "#.#", "###"]));
    for text in ["0,1\n\n0,0", "type octile\nheight 2\nwidth 2\nmap\n.@\n\n.."] {
        let error = refusal(MapReader::new(), text);
        assert!(error.ends_with("keep one map in a file"), "{error}");
    }
}

#[test]
fn a_row_with_a_tunnel_and_several_marks_is_a_row() {
    let expected = board(&["#######", "#.....#", ".......", "#######"]);
    assert_eq!(read("#######\n#.....#\n..ABC..\n#######"), expected);
    assert_eq!(read("m = ['#######', '#.....#', ' .123. ', '#######']"), expected);
    let titled = "m = ['Level one',\n'#..', '#..']";
    assert_refused(titled, 1, "If it is one, use --map-format source");
    assert!(MapReader::new().format(MapFormat::Source).read(titled).is_ok());
}

#[test]
fn a_named_tile_is_no_code_fence() {
    let read = |reader: MapReader<'_>| reader.read("~~~\n...\n~~~").unwrap().into_board();
    assert_eq!(read(MapReader::new().blocked("~")), board(&["###", "...", "###"]));
    assert_eq!(read(MapReader::new()), board(&["..."]));
}
