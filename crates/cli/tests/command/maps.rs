//! Maps as games keep them, Tiled's among them, and their starts.

use std::collections::BTreeSet;
use std::fs;

use gridbake::two_cats::{Cell, Layout, Move, PackedMouse};
use serde_json::json;

use crate::run::{Folder, Run};

const LEVELS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/data/levels");
/// Two rows of three tiles, with the ids 1, 0, 0 and 6 flipped, 0, 0.
const BASE64: &str = "AQAAAAAAAAAAAAAABgAAgAAAAAAAAAAA";
const ZLIB: &str = "eJxjZEAANgaGBhgbAAT4AIg=";
/// A thousand empty tiles.
const MANY_ZEROS: &str = "eJztwTEBAAAAwqD1T20MH6AAAACAtwEPoAAB";

fn analyze(text: impl Into<Vec<u8>>, options: &str) -> Run {
    Folder::new()
        .with("map", text.into())
        .run(&format!("analyze --map map --format json {options}"), "")
}

fn tmx(layers: &[(&str, &str, &str)]) -> String {
    let layer = |(name, encoding, data): &(&str, &str, &str)| {
        format!(
            r#"<layer id="1" name="{name}" width="3" height="2"><data {encoding}>{data}</data></layer>"#
        )
    };
    let map = r#"<map version="1.10" orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8" infinite="0">"#;
    let tilesets =
        r#"<tileset firstgid="1" source="gone.tsx"/><tileset firstgid="5" source="lost.tsx"/>"#;
    format!(
        "<?xml version=\"1.0\"?>\n{map}{tilesets}<group name=\"all\">{}</group></map>",
        String::from_iter(layers.iter().map(layer))
    )
}

#[test]
fn each_sample_level_reads_as_its_table_says() {
    let table = fs::read_to_string(format!("{LEVELS}/expected.tsv")).unwrap();
    for line in table.lines().skip(1) {
        let [file, options, expected] = Vec::from_iter(line.split('\t'))[..] else {
            panic!("{line}")
        };
        let ran = analyze(fs::read(format!("{LEVELS}/{file}")).unwrap(), options);
        if let Some(cause) = expected.strip_prefix("refused: ") {
            ran.refuses(cause);
        } else {
            assert_eq!(ran.code, Some(0), "{file}: {ran:?}");
            assert!(ran.stderr.contains(&format!(": {expected}")), "{file}: {ran:?}");
        }
    }
    // The header stands for the table's own file.
    let files = BTreeSet::from_iter(table.lines().map(|line| line.split('\t').next()));
    assert_eq!(files.len(), fs::read_dir(LEVELS).unwrap().count());
}

/// An open cell is a hexadecimal digit, with a bit for each step that is possible, from up to right.
fn picture(layout: &Layout<'_>) -> String {
    let digit = |cell: Cell| {
        let possible = Move::ALL[1..].iter().map(|&step| layout.step(cell, step).is_some());
        char::from_digit(possible.rfold(0, |bits, can| 2 * bits + u32::from(can)), 16).unwrap()
    };
    let line = |row| {
        String::from_iter((0..layout.cols()).map(|col| layout.cell(row, col).map_or('#', digit)))
    };
    Vec::from_iter((0..layout.rows()).map(line)).join("\n")
}

/// The kept maps that are no longer read as they are: their refusal, and any flag that reads them.
const CHANGED: [(&str, &str, Option<&str>); 4] = [
    ("35-hex.h", "that is --width 7", Some("--width 7")),
    ("a54-raycast.c", "that is --width 8", Some("--width 8")),
    ("53-yaml-list.yml", "rows stand among other values or operators", None),
    ("a27-print.py", "the source has several arrays", None),
];

#[test]
fn each_map_that_an_earlier_release_read_rightly_reads_the_same() {
    let kept = include_str!("../../../../tests/kept/maps-0.1.1.jsonl");
    let mut boards = include_str!("../../../../tests/kept/boards-0.1.2.txt").split("\n\n");
    for line in kept.lines() {
        // JSON has no bytes, so UTF-16's mark stands there as two lone surrogates.
        let (mark, line) = match line.split_once(r"\udcff\udcfe") {
            Some((before, after)) => (&[0xff, 0xfe][..], [before, after].concat()),
            None => (&[][..], line.into()),
        };
        let map: serde_json::Value = serde_json::from_str(&line).unwrap();
        let field = |name: &str| map[name].as_str().unwrap();
        let folder = Folder::new().with("map", [mark, field("text").as_bytes()].concat());
        let bake = "bake two-cats --map map --side mouse --lang bin --output table";
        let kept_board = boards.next().unwrap();
        let mut ran = folder.run(&format!("{bake} {}", field("options")), "");
        if let Some((_, cause, flag)) = CHANGED.iter().find(|change| change.0 == field("name")) {
            ran.refuses(cause);
            let Some(flag) = flag else { continue };
            ran = folder.run(&format!("{bake} {flag}"), "");
        }
        assert!(ran.stderr.contains(&format!(": {}", field("want"))), "{}: {ran:?}", field("name"));
        let file = fs::read(folder.path("table")).unwrap();
        let board = picture(&PackedMouse::from_bytes(&file).unwrap().layout());
        assert_eq!(format!("{}\n{board}", field("name")), kept_board);
    }
    assert_eq!(kept.lines().count(), 102);
}

#[test]
fn an_error_has_the_true_cause_and_a_cure_that_works() {
    let read = |file: &str, options: &str| {
        analyze(fs::read(format!("{LEVELS}/../causes/{file}")).unwrap(), options)
    };
    read("underscores.txt", "").refuses("thin walls need posts");
    read("cp437.txt", "").refuses("not UTF-8");
    read("hex-collection.tmx", "").refuses("hexagonal");
    for (file, cause, cure, cells) in [
        ("framed.txt", "--blocked '+-|#%'", "--blocked '+-|#%'", 27),
        ("wall-bars.txt", "as in --blocked '|_'", "--blocked '|_'", 14),
        ("box-walls.txt", "name the floor with --open", "--open •", 17),
        ("box-walls.txt", "all the walls with --blocked", "--blocked '#╔═╗║╚╝┌─┐└┘'", 17),
        (
            "ground-only.tmx",
            "has the ids 2,3: every tile is a wall unless --blocked or --open",
            "--open 3",
            8,
        ),
    ] {
        read(file, "").refuses(cause);
        assert_eq!(read(file, cure).json()["cells"], cells);
    }
    for part in
        ["the cats, at (3, 3) and (3, 5), are walled off from the player", "should be floor"]
    {
        read("ghost-door.txt", "--marks GGP --blocked '#-'").refuses(part);
    }
    assert_eq!(read("ghost-door.txt", "--marks GGP --blocked '#'").json()["cells"], 24);
    assert_eq!(analyze("_____\n|   |\n|___|", "--blocked '|_'").json()["cells"], 3);
    assert!(read("in-a-call.js", "").stderr.contains("3x4, 2 cells"));
}

#[test]
fn the_note_names_the_floor() {
    assert!(analyze("#P.o\n#. #", "").stderr.ends_with("; the floor is \" .Po\"\n"));
    assert!(!analyze("0 0\n0 1", "").stderr.contains("the floor is"));
}

#[test]
#[ignore = "needs script, of util-linux"]
#[cfg(target_os = "linux")]
fn a_terminal_shows_the_level_as_it_was_read_if_it_fits() {
    let is_shown = |command: &str, map: &str| {
        let script = format!("COLUMNS=40 script -qec 'gridbake {command} --map map' /dev/null");
        Folder::new().with("map", map).shell(&script).ok().contains("as read")
    };
    assert!(is_shown("analyze", "..#\n...") && is_shown("bake two-cats --lang c", "..#\n..."));
    assert!(!is_shown("solve two-cats", "..#\n...") && !is_shown("analyze", &".".repeat(50)));
}

#[test]
fn a_layer_is_named_by_its_path_where_its_name_is_not_enough() {
    let map = fs::read(format!("{LEVELS}/same-name-groups.tmx")).unwrap();
    analyze(map, "--layer Walls").refuses(r#"["Level 1/Walls", "Level 2/Walls"]"#);
}

#[test]
fn a_tiled_layer_reads_in_any_encoding_and_by_the_files_own_ids() {
    for (encoding, data) in [
        (r#"encoding="csv""#, "1,0,0,\n2147483654,0,0"),
        (r#"encoding="base64""#, BASE64),
        (r#"encoding="base64" compression="zlib""#, ZLIB),
    ] {
        let read = |options| analyze(tmx(&[("walls", encoding, data)]), options);
        let cells = |options| read(options).json()["cells"].clone();
        let options = ["", "--blocked 6", "--blocked 2 --map-format tiled", "--open 1,6"];
        assert_eq!(options.map(cells), [4, 5, 6, 2]);
        read("--blocked 2").refuses("has the ids 0,1,6: it has none of the ids that are named");
    }
}

#[test]
fn a_tiled_map_in_doubt_is_refused() {
    let csv = |name, data| (name, r#"encoding="csv""#, data);
    let two = tmx(&[csv("floor", "1,1,1,1,1,1"), csv("walls", "0,0,0,0,0,2")]);
    analyze(two.clone(), "").refuses(r#"["floor", "walls"]"#);
    analyze(two.clone(), "--layer roof").refuses("--layer");
    assert_eq!(analyze(two.clone(), "--layer walls --map-format tiled").json()["cells"], 5);
    analyze(tmx(&[]).replace(r#"infinite="0""#, r#"infinite="1""#), "").refuses("infinite");
    analyze(&two[..two.len() / 2], "").refuses("Tiled");
    analyze(two.replace("<group", &"<group>".repeat(100_000)), "").refuses("within each other");
    let declared = two.replace("<map ", "<!DOCTYPE map [<!ENTITY a \"b\">]><map ");
    analyze(declared, "").refuses("entities");
    analyze("<?xml version=\"1.0\"?><svg/>", "").refuses("no Tiled map");
    for layer in [
        csv("a", "0,0,0,0,0"),
        csv("a", "0,0,0,0,0,0,0"),
        ("a", r#"encoding="base64""#, &BASE64[..16]),
        ("a", r#"encoding="base64" compression="zlib""#, MANY_ZEROS),
    ] {
        let ran = analyze(tmx(&[layer]), "");
        assert_eq!(ran.stderr.lines().count(), 1);
        ran.refuses("a tile for each cell");
    }
}

#[test]
fn analyze_reports_the_chase_from_a_start_in_that_starts_area() {
    let rooms = "GG..P#......";
    let chase = |text, options| {
        let found = analyze(text, options).json();
        json!([found["cells"], found["start"]["mouse"], found["moves"]])
    };
    assert_eq!(chase(rooms, "--marks GGP"), json!([5, [0, 4], 3]));
    assert_eq!(chase(rooms, "--marks GG"), json!([5, [0, 3], 3]));
    assert_eq!(chase(rooms, "--start 0,0 0,0 0,1"), json!([5, [0, 1], 1]));
    assert_eq!(chase("G...\nG...\n..P.\n....", "--wrap --marks GGP"), json!([16, [2, 2], null]));
    assert_eq!(analyze(rooms, "--area 0,0").json().get("start"), None);
    analyze(rooms, "--start 0,0 0,1 0,7").refuses("(0, 7) is not an open cell of the area");

    let folder = Folder::new().with("map", rooms);
    assert!(
        folder.run("analyze --map map --marks GGP", "").ok().contains("the cats win in 3 moves")
    );
    assert!(
        folder
            .run("explain two-cats --map map --marks GGP", "")
            .ok()
            .starts_with("The chase takes 3")
    );
    let book =
        |start| folder.run(&format!("bake two-cats --map map --lang c --book {start}"), "").ok();
    assert_eq!(book("--marks GGP"), book("--start 0,0 0,1 0,4"));
}
