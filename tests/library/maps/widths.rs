//! A flat list has the width that the user or its record gives it, and never that of its lines.

use super::*;

#[test]
fn a_flat_list_needs_a_width_whatever_constants_stand_round_it() {
    for code in [
        "m = [<wrapped>]",
        "W, H = 5, 4; m = [<wrapped>]",
        "WIDTH = 5; HEIGHT = 4; m = [<wrapped>]",
        "enum { W = 5 }; int m[][W] = {<wrapped>};",
        "int m[4][5] = {<wrapped>};",
        "m = new Uint8Array([<wrapped>])",
        r#"{"width": 5, "tiles": [<wrapped>]}"#,
        r#"{"width": 80, "height": 64, "tiles": [<wrapped>]}"#,
        r#"{"tile": {"width": 2, "height": 10}, "tiles": [<wrapped>]}"#,
    ] {
        let text = with_room(code);
        let error = refusal(MapReader::new(), &text);
        assert!(error.ends_with("that is --width 4"), "{error}");
        for text in [text.replace('\n', " "), text] {
            assert_eq!(read_with(MapReader::new().width(5), &text), board(&ROOM), "{text}");
            assert!(MapReader::new().format(MapFormat::Source).read(&text).is_err());
        }
    }
}

#[test]
fn with_a_width_a_sprite_gives_way_to_the_flat_list() {
    let text = with_room("ghost = [[0, 1, 0], [1, 1, 1]]; m = [<flat>]").replace('\n', " ");
    assert_eq!(MapReader::layers(&text), ["ghost", "m"]);
    assert_eq!(read_with(MapReader::new().width(5), &text), board(&ROOM));
}

#[test]
fn only_even_lines_suggest_a_width() {
    for list in ["0, 0, 1, 0, 0, 0", "0, 0, 1, 0,\n0, 0", "0,\n0,\n1,\n0"] {
        assert!(refusal(MapReader::new(), &format!("[{list}]")).ends_with("width with --width"));
    }
}

#[test]
fn a_width_and_a_height_beside_a_list_give_its_rows() {
    for code in [
        r#"{"width": 5, "height": 4, "tiles": [<wrapped>]}"#,
        r#"{"tiles": [<wrapped>], "Height": 4, "Width": 5, "keys": [1, 2, 3, 4]}"#,
        "return {width = 5, height = 4, data = {<wrapped>}}",
        "Level(width=5, height=4, tiles=bytes([<wrapped>]))",
        "struct level hall = {.width = 5, .height = 4, .tiles = {<wrapped>}};",
        r#"{"width": 5, "height": 4, "tiles": "11111100011010111111"}"#,
    ] {
        assert_is_room(code);
        assert_is_room(&with_room(code).replace('\n', ""));
    }
}

#[test]
fn a_string_on_one_line_takes_a_width() {
    let digits = ROOM.concat().replace('#', "1").replace('.', "0");
    for tiles in [ROOM.concat(), digits, with_room("<flat>").replace('\n', " ")] {
        let text = format!("title = 'The hall of the mountain king'\nm = '{tiles}'");
        assert!(MapReader::new().read(&text).is_err());
        assert_eq!(read_with(MapReader::new().width(5), &text), board(&ROOM));
    }
    assert_eq!(read_with(MapReader::new().format(MapFormat::Source), "'..#'"), board(&["..#"]));
}

#[test]
fn a_width_is_refused_for_any_other_map_or_if_it_leaves_cells_over() {
    let tmx = include_str!("../../data/levels/tiled.tmx");
    for code in ["m = <lists>", "m = <strings>\npins = [2, 3, 4, 5, 6]", "<rows>", MATRIX, tmx] {
        let error = refusal(MapReader::new().width(5), &with_room(code));
        assert!(error.ends_with("leave it out"), "{error}");
    }
    for width in [0, 3] {
        let error = refusal(MapReader::new().width(width), &with_room("[<flat>]"));
        assert!(error.contains("20 cells are no whole rows"), "{error}");
    }
}

#[test]
fn a_declared_size_in_digits_must_match() {
    let five = MapReader::new().width(5);
    for size in ["[5][4]", "[][4]", "[5 * 5]", ": [u8; 5 * 5]"] {
        let error = refusal(five, &with_room(&format!("int m{size} = {{<flat>}};")));
        assert!(error.starts_with("line 1: the array as it is written is 4x5"), "{error}");
    }
    assert_refused(&with_room("int m[5][5] = <braces>;"), 1, "as it is written is 4x5");
    assert_is_room("int m[ROWS][COLS] = <braces>;");
}

#[test]
fn values_past_one_get_a_word_about_packed_bits() {
    let is_told = |text| refusal(MapReader::new(), text).contains("packed into bits");
    assert!(is_told("[255, 129, 255, 0]") && is_told("[[255, 129], [7, 0]]"));
    assert!(!is_told("[1, 0, 0, 0]"));
}

#[test]
fn the_builder_takes_a_width() {
    let baked = |bake: Bake| bake.bake().unwrap().to_bytes();
    let flat = Bake::map_text("a", with_room("[<wrapped>]")).width(5);
    assert_eq!(baked(flat), baked(Bake::map_text("a", ROOM.join("\n"))));
}
