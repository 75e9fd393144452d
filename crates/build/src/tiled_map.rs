//! One layer of a Tiled map, through the `tiled` crate.

use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;

use gridbake_core::limits::MAX_AREA;
use gridbake_core::two_cats::BoardError;
use tiled::{FiniteTileLayer, Layer, LayerType, Loader, Orientation, TileLayer};

use crate::error::Error;

/// The crate leaves the lowest of a tile's four flags in its id.
const ID_MASK: u32 = (1 << 28) - 1;
/// The crate recurses into groups and properties, so deeper ones would overflow the stack.
const MAX_DEPTH: usize = 64;
const MAP_PATH: &str = "the map";
/// Only the tiles' ids matter, so these stand in for the files that a map refers to.
const TILESET: &str =
    r#"<tileset name="" tilewidth="1" tileheight="1" tilecount="0" columns="0"/>"#;
const TEMPLATE: &str = "<template><object/></template>";

/// A layer's name, and its tiles' ids as a matrix in CSV.
pub fn layer(text: &str, wanted: Option<&str>) -> Result<(String, String), Error> {
    if depth(text) > MAX_DEPTH {
        return Err(Error::new(format_args!(
            "the limit for a Tiled map is {MAX_DEPTH} elements within each other"
        )));
    }
    let map = load(text)?;
    let kind = match map.orientation {
        Orientation::Hexagonal => Some("hexagonal"),
        Orientation::Staggered => Some("staggered"),
        _ => map.infinite().then_some("infinite"),
    };
    if let Some(kind) = kind {
        return Err(Error::new(format_args!(
            "this Tiled map is {kind}; only a finite one of four-sided cells in rows is read"
        )));
    }
    let mut layers = Vec::new();
    collect(map.layers(), &mut layers);
    let names = Vec::from_iter(layers.iter().map(|(name, _)| name.clone()));
    layers.retain(|(name, _)| wanted.is_none_or(|wanted| wanted == name));
    match &layers[..] {
        [(name, tiles)] if has_whole_csv(text, &map) => Ok((name.clone(), ids(tiles)?)),
        [_] => Err(wrong_length()),
        _ if names.is_empty() => Err(Error::new("this Tiled map has no layer of tiles")),
        _ => Err(Error::new(format_args!(
            "this Tiled map has the layers {names:?}; name just one of them with --layer"
        ))),
    }
}

/// How far the elements are nested.
fn depth(xml: &str) -> usize {
    let depths = xml.split('<').skip(1).scan(0_usize, |depth, tag| {
        if tag.starts_with('/') {
            *depth = depth.saturating_sub(1);
        } else if !tag.starts_with(['?', '!']) && !tag.trim_end().ends_with("/>") {
            *depth += 1;
        }
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}

fn load(text: &str) -> Result<tiled::Map, Error> {
    // The crate tells an id only within its tileset. If all start at 1, that gives the file's own.
    let mut text = text
        .trim_start_matches(['\u{feff}', ' ', '\n', '\r'])
        .replace("firstgid=", r#"firstgid="1" was="#)
        .replace('\u{a0}', " ");
    let map_tag = text.find("<map").and_then(|start| Some(start + text[start..].find('>')?));
    let end = map_tag.ok_or_else(|| Error::new("this is no Tiled map: it has no <map>"))?;
    text.insert_str(end + 1, r#"<tileset firstgid="1" source="any.tsx"/>"#);

    let text = std::sync::Arc::<[u8]>::from(text.into_bytes());
    let read = move |path: &Path| {
        let is_template = path.extension().is_some_and(|kind| kind == "tx" || kind == "tj");
        let other = if is_template { TEMPLATE } else { TILESET };
        io::Result::Ok(io::Cursor::new(if path == Path::new(MAP_PATH) {
            text.clone()
        } else {
            other.as_bytes().into()
        }))
    };
    Loader::with_reader(read).load_tmx_map(MAP_PATH).map_err(|cause| {
        Error::new(format_args!(
            "this Tiled map is not read: {cause}; save it again with its layers as CSV"
        ))
    })
}

fn collect<'a>(
    layers: impl Iterator<Item = Layer<'a>>,
    found: &mut Vec<(String, FiniteTileLayer<'a>)>,
) {
    for layer in layers {
        match layer.layer_type() {
            LayerType::Tiles(TileLayer::Finite(tiles)) => found.push((layer.name.clone(), tiles)),
            LayerType::Group(group) => collect(group.layers(), found),
            _ => {}
        }
    }
}

/// The crate does not count a layer's tiles, and CSV is what people edit by hand.
fn has_whole_csv(text: &str, map: &tiled::Map) -> bool {
    let layers = text.split(r#"encoding="csv""#).skip(1).filter_map(|rest| rest.split('<').next());
    let cells = u64::from(map.width) * u64::from(map.height);
    layers.into_iter().all(|csv| csv.matches(',').count() as u64 + 1 == cells)
}

fn ids(tiles: &FiniteTileLayer<'_>) -> Result<String, Error> {
    if tiles.width().saturating_mul(tiles.height()) > MAX_AREA {
        return Err(BoardError::TooLarge.into());
    }
    let (cols, rows) = (tiles.width() as i32, tiles.height() as i32);
    // The crate panics past the end of a layer that is too short.
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let last =
        panic::catch_unwind(AssertUnwindSafe(|| tiles.get_tile_data(cols - 1, rows - 1).is_some()));
    panic::set_hook(hook);
    last.map_err(|_| wrong_length())?;

    let id = |row, col| tiles.get_tile_data(col, row).map_or(0, |tile| (tile.id() + 1) & ID_MASK);
    let row = |row| (0..cols).map(move |col| format!("{},", id(row, col))).chain(["\n".into()]);
    Ok((0..rows).flat_map(row).collect())
}

fn wrong_length() -> Error {
    Error::new(
        "a layer of this Tiled map does not have a tile for each cell; save it again from Tiled",
    )
}
