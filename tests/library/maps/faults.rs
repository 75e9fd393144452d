//! A text that is ambiguous, foreign or past a limit is refused with its cause.

use super::*;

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
fn a_row_past_the_limit_is_too_large_even_beside_many_captions() {
    let text = "#".repeat(1 << 20) + &"\nword".repeat(100);
    assert_eq!(Board::from_map(&text), Err(MapError::Board(BoardError::TooLarge)));
}

#[test]
fn a_file_that_says_what_it_is_is_refused_by_that_name() {
    let tmx = include_str!("../../data/levels/tiled.tmx");
    assert_eq!(read(tmx), board(&["#######", "#.....#", "#.#.#.#", "#.....#", "#######"]));
    for (text, name) in [
        ("\u{fffd}PNG\r\n\u{1a}\n\0\0#.#", "PNG"),
        ("P1\n# a maze\n3 2\n0 0 1\n0 0 0", "Netpbm"),
        ("{\"layers\": [{\"data\": [0, 0, 1, 0]}], \"tilewidth\": 8}", "Tiled's JSON"),
        ("{\"levels\": [{\"layerInstances\": [[0, 0], [0, 1]]}]}", "LDtk"),
        ("5#|#@$.#|5#", "run lengths"),
        ("type hex\nheight 1\nwidth 2\nmap\n..", "\"hex\""),
        (include_str!("../../data/levels/hexagonal.tmx"), "hexagonal"),
        (&tmx.replace("csv", "base64"), "with its layers as CSV"),
    ] {
        assert!(refusal(MapReader::new().blocked("1"), text).contains(name), "{name}");
    }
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
