//! What the reader takes from a file's structure, and what it checks on the finished grid.

use gridbake::two_cats::{Board, Edges, Map, MapFormat, MapReader};

use crate::maps::{assert_refused, board, read};

fn refusal(reader: MapReader<'_>, text: &str) -> String {
    reader.read(text).unwrap_err().to_string()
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
fn what_stands_outside_the_literal_does_not_matter() {
    for text in [
        r#"{"name": "Caf\u00e9\t", "tiles": [[0, 0, 1], [0, 0, 0]]}"#,
        "int[,] a = new int[2, 3] {{0, 0, 1}, {0, 0, 0}};",
        "resize(3, 2);\nload(new Map(3, 2, ('..#' +\n'...')));",
        "int[][] a = {new int[] {0, 0, 1}, new int[] {0, 0, 0}};",
        "let a = vec![\"..#\".chars().collect::<Vec<_>>(), String::from(\"...\")];",
    ] {
        assert_eq!(read(text), board(&["..#", "..."]), "{text}");
    }
}

#[test]
fn quoted_fields_are_a_spreadsheet_however_few() {
    for separator in [",", ";", "\t"] {
        let text = "\"0\"|\"1\"\n\"0\"|\"0\"".replace('|', separator);
        assert_eq!(read(&text), board(&[".#", ".."]), "{text}");
    }
}

#[test]
fn a_width_and_a_height_that_are_tied_to_a_flat_list_give_its_rows() {
    let (list, by_size, by_lines) = ("0, 0,\n1, 0,\n0, 0", ["..#", "..."], ["..", "#.", ".."]);
    for (text, rows) in [
        ("#define MapWidth 3\n#define MapHeight 2\nchar Map[] PROGMEM = {LIST};", &by_size[..]),
        ("const MAP_W: usize = 3;\nconst MAP_H: usize = 2;\nlet map: [u8; 6] = [LIST];", &by_size),
        ("{\"data\": [LIST], \"height\": 2, \"width\": 3}", &by_size),
        ("#define TILE_WIDTH 3\n#define TILE_HEIGHT 2\nchar Map[] = {LIST};", &by_lines),
        ("{\"tile\": {\"width\": 3, \"height\": 2}, \"data\": [LIST]}", &by_lines),
        ("{\"width\": 640, \"height\": 480, \"data\": [LIST]}", &by_lines),
    ] {
        assert_eq!(read(&text.replace("LIST", list)), board(rows), "{text}");
    }
}

#[test]
fn a_column_that_is_no_part_of_the_level_is_refused() {
    let rows = ["..#.", "#...", "...."];
    for (form, column) in [("N R", 1), ("// R", 1), ("> R", 1), ("- R", 1), ("R,", 5), ("R N", 6)] {
        let line = |(number, row): (usize, &&str)| {
            form.replace('N', &number.to_string()).replace('R', row)
        };
        let text = Vec::from_iter(rows.iter().enumerate().map(line)).join("\n");
        assert!(refusal(MapReader::new(), &text).starts_with("line 1: "), "{form}");
        if form != "R N" {
            assert_refused(&text, 1, &format!("column {column} has none"));
        }
        assert!(MapReader::new().format(MapFormat::Tiles).read(&text).is_ok());
    }
    assert_eq!(read("--#\n-#-\n---"), board(&["..#", ".#.", "..."]));
}

#[test]
fn a_first_row_that_could_count_the_columns_is_refused() {
    let reader = MapReader::new().blocked("1");
    let counted = "0,1,2,3\n0,2,1,0\n0,0,0,0";
    assert!(refusal(reader, counted).starts_with("line 1: this could count the columns"));
    let rows = |map: Map| map.board().layout().rows();
    assert_eq!(reader.format(MapFormat::Matrix).read(counted).map(rows), Ok(3));
    assert_eq!(reader.read("0,1,2,3\n0,2,1,3\n0,0,0,0").map(rows), Ok(3));
}

#[test]
fn a_named_id_with_flip_bits_is_refused_until_it_is_named_too() {
    for flipped in ["-2147483643", "2147483653", "1610612741"] {
        let text = format!("0,5,{flipped}\n0,0,0");
        assert!(
            refusal(MapReader::new().blocked("5"), &text).contains("the id 5 with Tiled's bits")
        );
        let both = format!("5,{flipped}");
        assert_eq!(
            MapReader::new().blocked(&both).read(&text).unwrap().board(),
            &board(&[".##", "..."])
        );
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

#[test]
fn a_tunnel_does_not_make_a_maze_the_outside() {
    for edges in [Edges::Closed, Edges::Wrapped] {
        let map = Map::parse(include_str!("../data/levels/blank-tunnel.txt"), edges, None).unwrap();
        assert_eq!((map.board().layout().cell_count(), map.cells_left_out()), (26, 5));
    }
}

#[test]
fn the_librarys_own_reading_of_tiled_heeds_the_maps_kind_and_size() {
    assert_eq!(
        read(include_str!("../data/causes/csv-one-line.tmx")),
        board(&["...", ".#.", "..."])
    );
    let refusal = |text: &str| Board::from_map(text).unwrap_err().to_string();
    assert!(refusal(include_str!("../data/causes/hex-collection.tmx")).contains("hexagonal"));
    let short = include_str!("../data/causes/csv-one-line.tmx").replace("0,1,", "1,");
    assert!(refusal(&short).contains("a tile for each cell"));
}
