//! A map's options: its format, its floor, its area and its marks, in the library and the builder.

use gridbake::two_cats::{Board, Book, Map, MapError, MapFormat, MapReader, Place};
use gridbake_build::Bake;

use crate::maps::{board, read};

const TWO_ROOMS: &str = "G.G#....\n.P.#.GP.";

fn cause(map: Result<Map, MapError>) -> String {
    map.unwrap_err().to_string()
}

#[test]
fn a_named_format_takes_every_line() {
    let as_format = |format, text| MapReader::new().format(format).read(text);
    assert_eq!(
        as_format(MapFormat::Tiles, "Hall\n#..#").unwrap().board(),
        &board(&["....", "#..#"])
    );
    assert_eq!(
        as_format(MapFormat::Tiles, "##.\n\n#. ").unwrap().board(),
        &board(&["##.", "...", "#.."])
    );
    assert!(cause(as_format(MapFormat::Matrix, "0,1,2\n0,0,1")).contains("neither 0 nor 1"));
    assert!(
        cause(as_format(MapFormat::Drawing, "Hall\n+-+-+\n|   |\n+-+-+")).starts_with("line 1")
    );
    assert!(cause(as_format(MapFormat::MovingAi, "..\n..")).contains("type octile"));
    assert!(cause(as_format(MapFormat::Source, "..\n..")).contains("no quoted rows"));
}

#[test]
fn open_names_the_floor() {
    let with_floor = |floor, text| MapReader::new().open(floor).read(text).map(Map::into_board);
    let expected = Ok(board(&["####", "#..#", "####"]));
    assert_eq!(with_floor(".o", "Level 1\nABBC\nD.oE\nFGGH"), expected);
    assert_eq!(with_floor(" ", "┌──┐\n│  │\n└──┘"), expected);
    assert_eq!(with_floor("7,12", "1 2 2 3\n4 7 12 5\n6 0 0 9"), expected);
    assert_eq!(with_floor("W", "type octile\nheight 3\nwidth 4\nmap\n....\n.WW.\n...."), expected);
}

#[test]
fn named_walls_never_hide_a_broken_drawing() {
    let broken = "+-+-+\n| . |\n+-+ -\n|   |\n+-+-+";
    for reader in
        [MapReader::new().blocked("1"), MapReader::new().blocked("|"), MapReader::new().open(" .")]
    {
        assert!(matches!(reader.read(broken), Err(MapError::Line { .. })));
    }
    assert_eq!(MapReader::new().blocked("+-|").read(broken).unwrap().board().layout().rows(), 5);
}

#[test]
fn a_file_that_says_what_it_is_is_refused_by_that_name() {
    let tmx = include_str!("../data/levels/tiled.tmx");
    assert_eq!(read(tmx), board(&["#######", "#.....#", "#.#.#.#", "#.....#", "#######"]));
    for (text, name) in [
        ("\u{fffd}PNG\r\n\u{1a}\n\0\0#.#", "PNG"),
        ("P1\n# a maze\n3 2\n0 0 1\n0 0 0", "Netpbm"),
        ("{\"layers\": [{\"data\": [0, 0, 1, 0]}], \"tilewidth\": 8}", "Tiled's JSON"),
        ("{\"levels\": [{\"layerInstances\": [[0, 0], [0, 1]]}]}", "LDtk"),
        ("5#|#@$.#|5#", "run lengths"),
        ("type hex\nheight 1\nwidth 2\nmap\n..", "\"hex\""),
        (include_str!("../data/levels/hexagonal.tmx"), "hexagonal"),
        (&tmx.replace("csv", "base64"), "with its layers as CSV"),
    ] {
        assert!(cause(MapReader::new().blocked("1").read(text)).contains(name), "{name}");
    }
}

#[test]
fn a_place_or_a_drawings_start_chooses_the_area() {
    let cells = |reader: MapReader<'_>, text| {
        reader.read(text).map(|map| map.board().layout().cell_count())
    };
    let at = |row, col| MapReader::new().area(Place::new(row, col));
    assert_eq!([cells(MapReader::new(), TWO_ROOMS), cells(at(1, 2), TWO_ROOMS)], [Ok(8), Ok(6)]);
    assert!(cause(at(0, 3).read(TWO_ROOMS)).contains("not an open cell"));
    assert!(cause(at(2, 0).read(TWO_ROOMS)).contains("not an open cell"));
    let maze = include_str!("../data/levels/padded-maze.txt");
    assert_eq!([cells(MapReader::new(), maze), cells(at(0, 0), maze)], [Ok(2), Ok(4)]);
    let in_a_field = format!("..#{}", ".".repeat(2000));
    assert_eq!(cells(at(0, 0), &in_a_field), Ok(2));
}

#[test]
fn marks_give_the_start_in_reading_order() {
    let marked = |marks| MapReader::new().marks(marks).read(TWO_ROOMS);
    let start = |marks| {
        marked(marks)
            .unwrap()
            .start()
            .map(|start| (start.cat1.id(), start.cat2.id(), start.mouse.map(u16::from)))
    };
    assert_eq!([start("GGP"), start("PG")], [Some((0, 2, Some(4))), Some((4, 0, None))]);
    assert!(marked("GG").unwrap().places_of('P').eq([Place::new(1, 1), Place::new(1, 6)]));
    assert!(cause(marked("GGG")).contains("are walled off from the player's mouse, at (1, 5)"));
    let apart = MapReader::new().marks("GG").read("G.#G.");
    assert!(cause(apart).contains("is walled off from cat 2, at (0, 3)"));
    assert!(cause(marked("GGX")).contains("no open cell has the mark 'X'"));
    assert!(cause(marked("G")).contains("as in --marks GGP"));
    assert!(MapReader::new().blocked("1").marks("22S").read("2,0,2\n1,S,0").is_ok());
}

#[test]
fn the_builder_has_the_same_options_and_warns_of_what_it_skips() {
    let rooms = || Bake::map_text("a", TWO_ROOMS);
    let book = |bake: Bake| bake.book().bake().unwrap().to_bytes();
    assert_eq!(book(rooms().marks("GGP")), book(rooms().start("0,0 0,2 1,1")));
    assert_eq!(book(rooms().marks("GGP")), book(rooms().open(".GP").area(0, 1).start("0 2 4")));
    assert_eq!(
        Book::from_bytes(&book(rooms().marks("GG").start("0 1"))).unwrap().starts().count(),
        2
    );
    assert!(
        rooms().blocked("#").open(".").bake().is_err() && rooms().layer("walls").bake().is_err()
    );
    assert!(Bake::board("a", Board::grid(2, 2).unwrap()).area(0, 0).bake().is_err());

    let titled = || Bake::map_text("a", "; 1\nHall\n#..#\nThe end");
    let warnings = titled().bake().unwrap().warnings().join("\n");
    assert!(
        warnings.starts_with("skipped line 2 ")
            && warnings.lines().count() == 2
            && warnings.contains("line 4")
    );
    let whole = titled().map_format(gridbake_build::MapFormat::Tiles).bake().unwrap();
    assert!(!whole.warnings().concat().contains("skipped"));
}

#[test]
fn walls_that_the_map_lacks_do_not_open_its_own() {
    let (text, reader) = ("..#\n...", MapReader::new().blocked("X"));
    assert!(cause(reader.read(text)).contains("none of the walls"));
    let open = Board::grid(2, 3).unwrap();
    assert_eq!(reader.format(MapFormat::Tiles).read(text).unwrap().board(), &open);
    assert_eq!(reader.read("...\n...").unwrap().board(), &open);
    assert!(reader.read("..x\n...").unwrap().to_string().contains("has none of them"));
}

#[test]
fn named_marks_are_floor_in_a_map_without_walls() {
    let reader = MapReader::new().marks("GGP");
    assert_eq!(reader.read("G.G\n.P.").unwrap().board(), &Board::grid(2, 3).unwrap());
    assert_eq!(reader.read("G.G\n.PX").unwrap_err(), MapError::Unrecognized);
}
