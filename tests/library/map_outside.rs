//! The cats play in the level and not round it, and each cure gives the level that it promises.

use gridbake::two_cats::{Board, Edges, MapFormat, MapReader, Place};

use crate::maps::{assert_refused, board, read};

fn read_with(reader: MapReader<'_>, text: &str) -> Board {
    reader.read(text).unwrap_or_else(|error| panic!("{error}\n{text}")).into_board()
}

fn layer(rows: &[&str]) -> String {
    let ids = Vec::from_iter(rows.concat().chars().map(String::from)).join(",");
    let size = format!(r#"width="{}" height="{}""#, rows[0].len(), rows.len());
    format!(
        r#"<map orientation="orthogonal"><layer name="a" {size}><data encoding="csv">{ids}</data></layer></map>"#
    )
}

#[test]
fn a_matrix_whose_ones_could_be_its_corridors_is_refused() {
    let reader = MapReader::new();
    let inside = board(&["####", "#..#", "#.##", "####"]);
    let outside = board(&["....", ".##.", ".#..", "...."]);
    for text in [
        "; a hall\n0000\n0110\n0100\n0000",
        "m = [\n[0,0,0,0], [0,1,1,0], [0,1,0,0], [0,0,0,0]]",
        "m = [\n'0000', '0110', '0100', '0000']",
    ] {
        assert_refused(text, 2, "use --blocked 0. If 1 is, use --blocked 1");
        assert_eq!(read_with(reader.blocked("0"), text), inside);
        assert_eq!(read_with(reader.blocked("1"), text), outside);
        assert_eq!(read_with(reader.area(Place::new(0, 0)), text), outside);
        let on_a_one = reader.area(Place::new(1, 1)).read(text).unwrap_err();
        assert!(on_a_one.to_string().contains("--blocked 0"));
    }
    let padded = "00000\n01110\n01010\n01010\n01110\n00000";
    assert_refused(padded, 1, "with --area");
    assert_eq!(read_with(reader.area(Place::new(2, 2)), padded).layout().cell_count(), 2);
}

#[test]
fn a_block_or_several_pieces_or_a_wall_on_the_rim_is_no_corridor() {
    for rows in [
        ["....", ".##.", ".##.", "...."],
        ["....", ".#..", "..#.", "...."],
        ["....", ".##.", ".#..", "...#"],
    ] {
        assert_eq!(read(&rows.join("\n").replace('.', "0").replace('#', "1")), board(&rows));
    }
}

#[test]
fn a_margin_that_a_tunnel_lets_in_is_refused() {
    let reader = MapReader::new();
    let inside = board(&["######", "##..##", "......", "######"]);
    let both = board(&[".####.", ".#..#.", "......", ".####."]);
    let rows = [" #### ", " #.o# ", "......", " #### "];
    for text in [
        format!("; a hall\n{}", rows.join("\n")),
        format!("; a hall\n{}", rows.join("\n").replace(' ', "_")),
        format!("m = [\n'{}']", rows.join("',\n'")),
    ] {
        assert_refused(&text, 2, "fill them with #, or use --open '.o' if no blank is floor");
        assert_refused(&text, 2, "If they are floor, use --blocked '#%'");
        assert_eq!(read_with(reader.open(".o"), &text), inside);
        assert_eq!(read_with(reader.blocked("#%"), &text), both);
    }
    assert_eq!(read(&rows.join("\n").replace(' ', "#")), inside);
    assert_eq!(read_with(reader.format(MapFormat::Tiles), &rows.join("\n")), both);
    assert_eq!(read(&rows.join("\n").replace('.', "-")), both);
    assert_eq!(read("####\n .. \n####"), board(&["####", "....", "####"]));
}

#[test]
fn a_tiled_layer_whose_walls_enclose_another_tile_is_refused() {
    let reader = MapReader::new();
    let painted = layer(&["22220", "21320", "22220"]);
    let error = reader.read(&painted).unwrap_err().to_string();
    assert!(error.contains("--open 1,3.") && error.ends_with("use --open 0"), "{error}");
    assert_eq!(read_with(reader.open("1,3"), &painted), board(&["#####", "#..##", "#####"]));
    assert_eq!(read_with(reader.open("0"), &painted), board(&["####."; 3]));
    assert_eq!(read(&layer(&["22210", "21220", "22220"])), board(&["####."; 3]));
    assert_eq!(read(&layer(&["222222", "212000", "222222"])).layout().cell_count(), 3);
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
fn the_note_tells_of_gaps_that_wrapping_would_join() {
    let tells = |edges, text| {
        MapReader::new().edges(edges).read(text).unwrap().to_string().contains("--wrap")
    };
    for tunnel in ["####\n....\n####", "1001\n1001\n1001", "+-+-+\n\n+-+-+"] {
        assert!(tells(Edges::Closed, tunnel) && !tells(Edges::Wrapped, tunnel), "{tunnel}");
    }
    for other in ["####\n...#\n####", "####\n...#\n#...\n####", "....\n.#..\n...."] {
        assert!(!tells(Edges::Closed, other), "{other}");
    }
}
