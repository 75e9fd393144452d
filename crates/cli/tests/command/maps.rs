//! Maps as games keep them, Tiled's among them, and their starts.

use std::fs;

use serde_json::json;

use crate::run::{Folder, Run};

const LEVELS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/data/levels");
/// Two rows of three tiles, with the ids 1, 0, 0 and 6 flipped, 0, 0.
const BASE64: &str = "AQAAAAAAAAAAAAAABgAAgAAAAAAAAAAA";
const ZLIB: &str = "eJxjZEAANgaGBhgbAAT4AIg=";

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
        match ran.code {
            Some(2) => assert!(expected.ends_with("refused"), "{file}: {ran:?}"),
            _ => assert!(
                ran.stderr.contains(&format!(": {}", expected.trim_end_matches(", or refused"))),
                "{file}: {ran:?}"
            ),
        }
    }
    assert_eq!(table.lines().count(), fs::read_dir(LEVELS).unwrap().count());
}

#[test]
fn a_tiled_layer_reads_in_any_encoding_and_by_the_files_own_ids() {
    for (encoding, data) in [
        (r#"encoding="csv""#, "1,0,0,\n2147483654,0,0"),
        (r#"encoding="base64""#, BASE64),
        (r#"encoding="base64" compression="zlib""#, ZLIB),
    ] {
        let cells =
            |options| analyze(tmx(&[("walls", encoding, data)]), options).json()["cells"].clone();
        assert_eq!(["", "--blocked 6", "--blocked 2", "--open 1,6"].map(cells), [4, 5, 6, 2]);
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
    analyze("<?xml version=\"1.0\"?><svg/>", "").refuses("no Tiled map");
    for layer in [
        csv("a", "0,0,0,0,0"),
        csv("a", "0,0,0,0,0,0,0"),
        ("a", r#"encoding="base64""#, &BASE64[..16]),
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
