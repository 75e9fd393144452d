//! Which of a file's arrays could be the level, and how one is picked by its name.

use super::*;

fn layers(code: &str) -> Vec<String> {
    MapReader::layers(&with_room(code))
}

#[test]
fn an_array_that_could_be_the_level_is_listed_even_if_it_is_not_well_formed() {
    for other in [
        "<strings>",
        "[<flat>]",
        "'''\n<rows>\n'''",
        "{'width': 2, 'height': 2, 'b': [1, 0, 0, 0]}",
        "[(255, 0, 0), (0, 255, 0)]",
        "['XX', 'X ', 'X ', 'X ', 'XX']",
        "[[W, W], [W, F], [W, F], [WALL, F], [W, W]]",
        "[WALL, WALL, WALL,\nWALL, FLOOR, WALL]",
        "['XXXXXXX', 'X     X', 'XXXXXXX']",
        "[[1] * 5, [1, 0, 0, 0, 1], [1] * 5]",
        "['#' * 5, '#...#']",
        "[[1] * 5] + [[1, 0, 0, 0, 1]] * 3",
        "['###, '#.#', '###']",
        "[[1, 1, 1], [1, 0",
        &format!("[{}]", "262, ".repeat(21)),
    ] {
        let text = with_room(&format!("a = <lists>\nb = {other}"));
        let error = refusal(MapReader::new(), &text);
        assert!(error.contains(r#"give --layer one of "a" (line 1, 4x5), "b"#), "{other}: {error}");
        assert_eq!(read_with(MapReader::new().layer("a"), &text), board(&ROOM));
    }
}

#[test]
fn directions_names_and_short_lists_are_no_level() {
    for other in [
        "[[0, 1], [1, 0], [0, -1], [-1, 0]]",
        "['blinky', 'pinky', 'inky', 'clyde']",
        "[2, 3, 4, 5]",
        "[[0] * W for _ in range(H)]",
        "rect(screen, (255, 0, 0), (10, 20, 30, 40))",
        "max(1, 2, 3) + min(4, 5, 6)",
        "show('#####')\nshow('#...#')",
        "print('%.1f' % (x // 2))",
    ] {
        assert_is_room(&format!("a = <lists>\nb = {other}"));
        assert_eq!(layers(&format!("b = {other}\na = <lists>")), ["a"]);
    }
}

#[test]
fn if_no_array_could_be_the_level_the_only_one_is() {
    assert_eq!(read("name = 'hall'\nm = [[0, 1], [0, 0]]"), board(&[".#", ".."]));
    let two = "m = [[0, 1], [0, 0]]\nn = [[0, 0], [1, 0]]";
    assert!(refusal(MapReader::new(), two).contains("--layer"));
    assert_eq!(read_with(MapReader::new().layer("n"), two), board(&["..", "#."]));
}

#[test]
fn an_array_is_named_by_its_variable_or_its_key() {
    for code in [
        "const uint8_t hall[4][5] PROGMEM = <braces>;",
        "static int[][] hall = new int[][] <braces>;",
        "pub const hall: [[u8; 5]; 4] = <lists>;",
        "export const hall: string[] = <strings>;",
        "self.hall = np.array(<lists>, dtype=int)",
        "hall := [][]int<braces>",
        "$hall = <strings>;",
        "$game = ['lives' => 3, 'hall' => <lists>];",
        r#"{"title": "one", "rooms": {"hall": <lists>}}"#,
        "struct game one = {.lives = 3, .hall = <braces>};",
        "levels['hall'] = <strings>\nlevels['yard'] = None",
        "auto hall = R\"map(\n<rows>\n)map\";",
        "hall = load('one.txt', <strings>)",
    ] {
        assert_eq!(layers(code), ["hall"], "{code}");
        assert_eq!(read_with(MapReader::new().layer("hall"), &with_room(code)), board(&ROOM));
    }
}

#[test]
fn arrays_that_share_a_name_or_have_none_are_numbered_whatever_the_options() {
    let letters = "['XXXX', 'X..X', 'XXXX']";
    for (code, name) in [
        ("all = [LETTERS, <strings>]", "all"),
        ("all = [{'name': 'a', 'map': LETTERS}, {'name': 'b', 'map': <lists>}]", "map"),
        ("all = [('a', LETTERS), ('b', '''\n<rows>\n''')]", "all"),
        ("f() { log('here'); return LETTERS; }\ng() { return <lists>; }", ""),
    ] {
        let text = with_room(&code.replace("LETTERS", letters));
        let [first, second] = [0, 1].map(|number| format!("{name}[{number}]"));
        assert_eq!(MapReader::layers(&text), [&*second], "{code}");
        assert_eq!(read_with(MapReader::new().layer(&second), &text), board(&ROOM));
        let lettered = MapReader::new().blocked("X");
        assert_eq!(read_with(lettered.layer(&first), &text), board(&["####", "#..#", "####"]));
        assert!(refusal(lettered.layer(name), &text).contains(&first));
    }
}

#[test]
fn a_key_that_is_a_number_is_the_name_and_no_place_in_a_list() {
    for code in ["all[1] = <lists>\nall[2] = <strings>", "all = {1: <lists>, 2: <strings>}"] {
        assert_eq!(layers(code), ["1", "2"]);
        assert!(refusal(MapReader::new().layer("all[1]"), &with_room(code)).contains("no single"));
    }
}

#[test]
fn the_note_names_the_array_and_its_own_lines() {
    let text = with_room("x = 1\nhall = <strings>\ny = 2");
    let note = MapReader::new().read(&text).unwrap().to_string();
    assert_eq!(note, r#"read lines 2 to 5 as the array "hall", which holds tiles: 4x5, 5 cells"#);
    assert!(Bake::map_text("a", text).bake().unwrap().warnings().is_empty());
}

#[test]
fn a_name_stays_text_in_a_message() {
    let text = with_room("{'a\u{1b}[2J': <lists>, 'b': <lists>}");
    assert!(!refusal(MapReader::new(), &text).contains('\u{1b}'));
}

#[test]
fn bare_rows_are_text_whatever_their_captions_hold() {
    let text = with_room("[[1, 0, 1], [0, 0, 0]]\n\n<rows>");
    assert_eq!(read(&text), board(&ROOM));
    assert!(MapReader::layers(&text).is_empty());
    assert!(refusal(MapReader::new().layer("[0]"), &text).contains("this is neither"));
}
