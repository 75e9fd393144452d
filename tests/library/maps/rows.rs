//! The rows of an array in source code are parsed strictly.

use super::*;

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
fn quoted_rows_keep_their_spaces_and_may_be_any_format() {
    assert_eq!(
        read("[' ###',\n ' #.#',\n ' #.#',\n ' ###']"),
        board(&["####", "##.#", "##.#", "####"])
    );
    assert_eq!(read("['010', '000']"), board(&[".#.", "..."]));
    assert_eq!(read("{\"+-+-+\", \"|   |\", \"+-+-+\" }"), Board::grid(1, 2).unwrap());
}

#[test]
fn no_indent_quote_or_empty_string_becomes_a_row() {
    let rows = ["G...G", ".#.#.", "..P.."];
    for code in [
        "m = dedent('''\\\n  ROWS\n  ''')",
        "m = `\\\n  ROWS\n`",
        "m = dedent('''  ROWS\n  ''')",
        "m = '''  \n\n  ROWS\n\n        '''",
        "m = '''\n  ROWS\n  \n'''",
    ] {
        let text = code.replace("ROWS", &rows.join("\n  "));
        assert_eq!(read(&text), board(&[".....", ".#.#.", "....."]), "{text}");
    }
    assert_is_room("m = '''<rows>\n     '''");
    assert_is_room(&format!("m = `\n{}\n`", ROOM.join("  \n")));
    assert_is_room("char *m[] = {\"#####\", \"#...#\", \"#.#.#\", \"#####\", \"\", \"\"};");
    assert_eq!(read("m = ['#  ', ' # ', '   ']"), board(&["#..", ".#.", "..."]));
    assert_eq!(read(r##"{"m": "#  \n # \n   "}"##), board(&["#..", ".#.", "..."]));
    assert_refused("m = ['#..', '...',\n''#..']", 1, "not closed");
    assert_refused("m = ['#..', '...',\n''#..',\n]", 2, "lost its first quote");
    assert_refused("m = ['#..',\n'',\n'#..']", 2, "an empty row");
}

#[test]
fn a_long_string_of_lua_is_a_literal_like_any_other() {
    assert_is_room("m = [[\n<rows>]]\ncolour = {1, 1, 1}");
    assert_is_room(&format!("levels = [[\n'{}'\n]]", ROOM.join("'\n'")));
    assert_is_room("m = [[\n<rows>\n]]\npiece = {{0, 1}, {0, 0}}");
}

#[test]
fn any_other_token_in_a_literal_is_an_error() {
    for cell in ["!0", "~0", "-(1)", "0 + 1", "f(0)", "a[0]", "0 ? 1 : 0", "0 0", "", "0;"] {
        let text = format!("a = [[0, 0, 0],\n[0, {cell}, 0],\n[0, 0, 0]]");
        assert!(refusal(MapReader::new(), &text).starts_with("line 2: "), "{cell}");
    }
    for row in
        ["'#..'[::-1]", "reversed('#..')", "'#..'.swapcase()", "b ? '#..' : '...'", "", "ROW"]
    {
        let text = format!("a = ['#..', '#..',\n{row},\n'...', '...']");
        assert!(refusal(MapReader::new(), &text).starts_with("line 2: "), "{row}");
    }
}

#[test]
fn a_computed_row_or_cell_is_refused() {
    for row in ["'#'.repeat(3)", "border()", "Array(3).fill(1)"] {
        assert_refused(&format!("a = ['#..', '...',\n{row}]"), 2, "operators");
    }
    assert_refused("a = [top,\n'#....#\\n#.##.#', bottom]", 1, "other values");
    assert!(refusal(MapReader::new().width(2), "a = [top, [1, 0, 0, 0]]").contains("other values"));
    assert_refused("a = [[0, 0b0000_0001],\n[0, 0]]", 1, "not a whole number");
    assert_refused("a = [[0, 0] + [0, 1],\n[0, 0] + [0, 0]]", 1, "operators");
    assert_refused("a = [[0, 0 + 1],\n[0, 1 << 0]]", 1, "is no number");
    assert_refused("a = `\n#....\n#${x}\n#....`", 3, "placeholder");
    assert_refused("a = {\"#..\",\n#if HARD\n\"#.#\",\n#endif\n\"...\"};", 2, "#if");
    assert_refused("a = [[0, 0], [0, 0]]\na[0][1] = 1", 2, "changes the array");
}

#[test]
fn source_that_must_be_run_to_be_known_is_refused() {
    assert_refused("a = ['#' * 3,\n'#..', '#..']", 1, "operators");
    assert_refused("a = [[1] * 3,\n[1, 0, 0], [1, 0, 0]]", 1, "operators");
    assert_refused("a = ['#..',\n'#.' + '.', '...']", 2, "joined");
    assert_refused("a = [[0, 0],\n[WALL, 0]]", 2, "is a name");
    assert_refused("a = [[0, 0],\n[0, 0, 1]]", 2, "has 3 cells");
    assert_refused("a = ['#..',\n'#\\t.', '...']", 2, "escape");
    assert_refused("a = [\n'#..',\n'#..',", 1, "not closed");
    assert_refused("'#..',\n#...\n'#..',\n'#..'", 2, "write all alike");
}

#[test]
fn a_comment_of_lua_in_the_literal_is_an_error() {
    for comment in ["-- {1,0,1},", "--{1,0,1},", "--[[ {1,0,1}, ]]", "-- it's old", "--width = 3"] {
        assert_refused(&format!("m = {{{{1,0,0}},\n{{1,0,0}},\n{comment}\n{{0,0,0}}}}"), 3, "--");
    }
    assert_refused("m = {\n--'#.#',\n'#..',\n'...'}", 2, "--");
    assert_refused("m = {1,0,0,\n--1,0,1,\n0,0,0}", 2, "--");
}

#[test]
fn a_name_is_a_tile_only_if_the_walls_are_named_by_letters() {
    let blocked = |walls, text| MapReader::new().blocked(walls).read(text).map(Map::into_board);
    let (mixed, lettered) = ("{{0, 0, W},\n{0, 1, 0}}", "{{_, _, W},\n{_, _, _}}");
    assert!(refusal(MapReader::new().blocked("1"), mixed).ends_with("write its number"));
    assert!(refusal(MapReader::new().blocked("1"), lettered).contains("the cells are names"));
    assert_eq!(blocked("W", lettered), Ok(board(&["..#", "..."])));
    assert_refused("{{W, W, W},\n{W, F, F}}", 1, "--blocked W");
    assert_eq!(blocked("1", "[[' ', ' ', '1'], [' ', ' ', ' ']]"), Ok(board(&["..#", "..."])));
}

#[test]
fn damage_in_the_levels_own_statement_is_still_an_error() {
    for code in ["m = {<flat>,", "m = <lists>, 1]", "m = np.array(<lists>"] {
        let error = Board::from_map(&with_room(code)).unwrap_err().to_string();
        assert!(error.contains("this bracket"), "{code}: {error}");
    }
}

#[test]
fn a_damaged_row_next_to_rows_with_no_brackets_is_not_dropped() {
    for (text, line, cause) in [
        ("..#\",\n\"#..\",\n\"...\",", 1, "lost its first quote"),
        ("m = \"#..\\n\"\n\"...\\n\"\n..#\\n\";", 3, "lost its first quote"),
        ("{1, 0, 0},\n{0, 0, 0},\n{0; 0, 1},", 3, "no part of the array"),
        ("{1, [0, 0},\n{0, 0, 0},\n{0, 0, 1},", 1, "this bracket"),
    ] {
        assert_refused(text, line, cause);
    }
}
