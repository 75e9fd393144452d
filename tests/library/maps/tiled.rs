//! Tiled's maps as XML: what counts as a layer, and how one is picked.

use gridbake::two_cats::{Board, MapFormat, MapReader};

fn map(contents: &str) -> String {
    format!("<?xml version='1.0'?>\n<map orientation='orthogonal'>{contents}</map>")
}

fn layer(name: &str, data: &str) -> String {
    format!("<layer name='{name}' width='3' height='2'><data encoding='csv'>{data}</data></layer>")
}

fn read(reader: MapReader<'_>, contents: &str) -> Result<Board, String> {
    reader.read(&map(contents)).map(Board::from).map_err(|error| error.to_string())
}

fn notched() -> Result<Board, String> {
    Ok(Board::from_map("..#\n...").unwrap())
}

#[test]
fn only_an_element_is_a_layer() {
    let old = layer("old", "1,0,0,0,0,0");
    for hidden in [format!("<!-- {old} -->"), format!("<text><![CDATA[{old}]]></text>")] {
        assert!(read(MapReader::new(), &hidden).unwrap_err().contains("no layer of tiles"));
        assert_eq!(read(MapReader::new(), &(hidden + &layer("a", "0,0,1,0,0,0"))), notched());
    }
}

#[test]
fn a_layers_data_is_all_of_its_text() {
    for data in ["0,0,1,<!-- 1,1,1 -->0,0,0", "<![CDATA[0,0,]]>1,0,0,0", "0,0,1,&#13;&#10;0,0,0"] {
        assert_eq!(read(MapReader::new(), &layer("a", data)), notched(), "{data}");
    }
    let with_an_image =
        layer("a", "0,0,1,0,0,0") + "<image><data encoding='base64'>AA</data></image>";
    assert_eq!(read(MapReader::new(), &with_an_image), notched());
}

#[test]
fn damaged_xml_is_refused() {
    let whole = map(&layer("a", "0,0,1,0,0,0"));
    assert!((0..whole.len()).all(|len| Board::from_map(&whole[..len]).is_err()));
    for (damage, cause) in [("<a></b>", "</b> ends nothing"), ("<group name='&x;'/>", "an &")] {
        assert!(read(MapReader::new(), damage).unwrap_err().contains(cause), "{cause}");
    }
}

#[test]
fn each_layer_that_is_listed_can_be_picked() {
    let walls = layer("walls", "0,0,1,0,0,0");
    let contents =
        format!("{}<group name='A'>{walls}</group>{walls}", layer("R&amp;D", "0,0,1,0,0,0"));
    let listed = MapReader::layers(&map(&contents));
    assert_eq!(listed, ["R&D", "A/walls", "walls"]);
    for name in listed {
        assert_eq!(read(MapReader::new().layer(&name), &contents), notched());
    }
    assert!(
        read(MapReader::new().layer("roof"), &contents).unwrap_err().contains("no layer of that")
    );
    assert!(MapReader::layers("..#\n...").is_empty());
}

#[test]
fn one_of_two_layers_of_one_name_must_be_renamed() {
    let twice = layer("walls", "0,0,1,0,0,0").repeat(2);
    for reader in [MapReader::new(), MapReader::new().layer("walls")] {
        assert!(read(reader, &twice).unwrap_err().contains("rename one"));
    }
}

#[test]
fn an_id_from_the_editor_needs_its_own_tilesets_firstgid() {
    let contents =
        "<tileset firstgid='1'/><tileset firstgid='65'/>".to_owned() + &layer("a", "1,1,68,1,1,1");
    let refusal = read(MapReader::new().blocked("3"), &contents).unwrap_err();
    assert!(refusal.contains("add its tileset's firstgid (here 1,65)"), "{refusal}");
    assert_eq!(read(MapReader::new().blocked("68"), &contents), notched());
}

#[test]
fn past_a_limit_the_refusal_names_it() {
    for (contents, limit) in [
        ("<layer/>".repeat(10_001), "10,000 layers"),
        (layer(&"a".repeat(1001), ""), "1,000 bytes"),
        ("<group>".repeat(65), "64 elements"),
    ] {
        assert!(read(MapReader::new(), &contents).unwrap_err().contains(limit), "{limit}");
    }
}

#[test]
fn a_format_parses_from_its_name() {
    assert_eq!(
        ["tiled", "MovingAI"].map(str::parse),
        [MapFormat::Tiled, MapFormat::MovingAi].map(Ok)
    );
    assert!("tmx".parse::<MapFormat>().unwrap_err().to_string().contains("tiles, source, tiled"));
}

#[test]
fn the_librarys_own_reading_of_tiled_heeds_the_maps_kind_and_size() {
    assert_eq!(
        super::read(include_str!("../../data/causes/csv-one-line.tmx")),
        super::board(&["...", ".#.", "..."])
    );
    let refusal = |text: &str| Board::from_map(text).unwrap_err().to_string();
    assert!(refusal(include_str!("../../data/causes/hex-collection.tmx")).contains("hexagonal"));
    let short = include_str!("../../data/causes/csv-one-line.tmx").replace("0,1,", "1,");
    assert!(refusal(&short).contains("a tile for each cell"));
}
