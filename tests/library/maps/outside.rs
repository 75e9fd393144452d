//! The cats play in the level and not round it, and each cure gives the level that it promises.

use super::*;

fn layer(rows: &[&str]) -> String {
    let ids = Vec::from_iter(rows.concat().chars().map(String::from)).join(",");
    let size = format!(r#"width="{}" height="{}""#, rows[0].len(), rows.len());
    format!(
        r#"<map orientation="orthogonal"><layer name="a" {size}><data encoding="csv">{ids}</data></layer></map>"#
    )
}

#[test]
fn the_largest_area_is_kept_in_its_place_and_the_outside_ranks_last() {
    assert_eq!(read("..#...#..."), board(&["###...####"]));
    let sokoban = "; 7\n      ####\n      #@.#\n#####_####";
    let map = Map::parse(sokoban, Edges::Closed, None).unwrap();
    assert_eq!(map.board(), &board(&["##########", "#######..#", "##########"]));
    assert_eq!(
        map.to_string(),
        "read lines 2 to 4 as tiles: 3x10, 2 cells; skipped line 1 as a caption; left out 13 cells that are not joined to the rest"
    );
    assert!(Map::parse(MATRIX, Edges::Closed, None).unwrap().to_string().contains("--blocked 0"));
}

#[test]
fn a_tunnel_does_not_make_a_maze_the_outside() {
    for edges in [Edges::Closed, Edges::Wrapped] {
        let map =
            Map::parse(include_str!("../../data/levels/blank-tunnel.txt"), edges, None).unwrap();
        assert_eq!((map.board().layout().cell_count(), map.cells_left_out()), (26, 5));
    }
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
fn a_block_or_several_pieces_or_a_rim_of_mostly_walls_is_no_corridor() {
    for rows in [
        ["....", ".##.", ".##.", "...."],
        ["....", ".#..", "..#.", "...."],
        ["####", "#...", "#...", "...."],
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
    assert_eq!(read(&rows.join("\n").replace(['.', 'o'], "-")), both);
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

#[test]
fn a_tunnel_or_a_stray_tile_does_not_hide_that_the_tiles_are_corridors() {
    let rows = ["000000", "011100", "111111", "000000", "000010", "000000"];
    let inside = board(&["######", "#...##", "......", "######", "######", "######"]);
    let reader = MapReader::new();
    for (text, as_it_is) in
        [(rows.join("\n"), reader.blocked("1")), (layer(&rows), reader.open("0"))]
    {
        assert!(refusal(reader, &text).contains("use --blocked 0"));
        assert_eq!(read_with(reader.blocked("0"), &text), inside);
        assert_eq!(read_with(as_it_is, &text).layout().cell_count(), 17);
    }
}

#[test]
fn a_margin_is_refused_whatever_the_pellets_and_the_walls_are() {
    let reader = MapReader::new();
    let text = " #### \n #**# \n******\n #### ";
    let inside = board(&["######", "##..##", "......", "######"]);
    let both = board(&[".####.", ".#..#.", "......", ".####."]);
    assert_refused(text, 1, "--open '*'");
    assert_eq!(read_with(reader.blocked("#%"), text), both);

    let lettered = text.replace('#', "X");
    let error = refusal(reader.blocked("X"), &lettered);
    assert!(error.contains("--open '*' if") && error.ends_with("use --open ' *'"), "{error}");
    assert_eq!(read_with(reader.open("*"), &lettered), inside);
    assert_eq!(read_with(reader.open(" *"), &lettered), both);

    let marked = "_####_\n_#GG#_\n__P___\n_####_";
    assert_refused(marked, 1, "blanks along the edge");
    assert_eq!(read_with(reader.marks("GGP"), marked), both);
}
