//! A map's options: its format, its walls, its area and its marks, in the library and the builder.

use super::*;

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
fn blocked_replaces_the_walls() {
    let expected = board(&["..#.", "..#.", "#..."]);
    let maps = [
        ("1101\n1101\n0111", "0"),
        ("0 5 12 0\n0 0 -1 0\n12 0 0 0", "12,-1"),
        ("a#X.\n..X.\nW...", "XW"),
        ("..|.\n..|.\n-...", "|-"),
    ];
    for (text, blocked) in maps {
        assert_eq!(parse(text, Edges::Closed, Some(blocked)), expected, "{text}");
    }
    assert_eq!(parse(MOVING_AI, Edges::Closed, Some("@")), board(&["..#.", "....", "#..."]));
    assert_eq!(
        parse("+--+\n|..|\n|..|\n+--+", Edges::Closed, Some("+-|")),
        board(&["####", "#..#", "#..#", "####"])
    );
    assert_eq!(parse("XXXX\nX..X\nXXXX", Edges::Closed, Some("X")).layout().rows(), 3);
    assert_eq!(
        Map::parse(MATRIX, Edges::Closed, Some("#")).unwrap_err(),
        MapError::BlockedIsNotNumbers
    );
    assert_eq!(parse("[0, 1],\n[0, 0]", Edges::Closed, Some("1")), board(&[".#", ".."]));
}

#[test]
fn open_names_the_floor() {
    let with_floor = |floor, text| MapReader::new().open(floor).read(text).map(Map::into_board);
    let expected = Ok(board(&["####", "#..#", "####"]));
    assert_eq!(with_floor(".o", "Level 1\nABBC\nD.oE\nFGGH"), expected);
    assert_eq!(with_floor(" ", "┌──┐\n│  │\n└──┘"), expected);
    assert_eq!(with_floor("0x07", "1223\n4775\n6009"), expected);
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
fn walls_that_the_map_lacks_do_not_open_its_own() {
    let (text, reader) = ("..#\n...", MapReader::new().blocked("X"));
    assert!(cause(reader.read(text)).contains("none of the walls"));
    let open = Board::grid(2, 3).unwrap();
    assert_eq!(reader.format(MapFormat::Tiles).read(text).unwrap().board(), &open);
    assert_eq!(reader.read("...\n...").unwrap().board(), &open);
    assert!(reader.read("..x\n...").unwrap().to_string().contains("has none of them"));
}

#[test]
fn walls_that_a_matrix_lacks_do_not_open_its_own() {
    let reader = MapReader::new();
    let error = reader.blocked("2").read("0,0\n0,1").unwrap_err().to_string();
    assert!(error.starts_with("line 2: the matrix has 0,1, and none of the walls"), "{error}");
    assert!(error.ends_with("use --blocked ''"));
    assert_eq!(read_with(reader.blocked(""), "0,0\n0,1"), board(&["..", ".."]));
    assert_eq!(read_with(reader.blocked("2"), "0,0\n0,3"), board(&["..", ".."]));
    assert_eq!(read_with(reader.blocked("1,2"), "0,0\n0,1"), board(&["..", ".#"]));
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
    let maze = include_str!("../../data/levels/padded-maze.txt");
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
fn named_marks_are_floor_in_a_map_without_walls() {
    let reader = MapReader::new().marks("GGP");
    assert_eq!(reader.read("G.G\n.P.").unwrap().board(), &Board::grid(2, 3).unwrap());
    assert_eq!(reader.read("G.G\n.PX").unwrap_err(), MapError::Unrecognized);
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
