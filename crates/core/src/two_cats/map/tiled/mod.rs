//! Tiled's `.tmx` maps: `xml` finds the layers, this file picks one and draws it, and `ids` decodes it.

mod ids;
mod xml;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::drawing::Drawing;
use super::error::MapError;
use super::few::Few;
use super::matrix::{self, ID_MASK};
use super::outside;
use super::wall_names::{Trust, WallNames};
use crate::memory;
use xml::{Document, Layer, not_read};

const MOST_CHOICES: usize = 100;

/// Whether the text says that it is XML.
pub fn is_xml(text: &str) -> bool {
    let start = text.trim_start();
    start.strip_prefix("<map").is_some_and(|rest| rest.starts_with(char::is_whitespace))
        || ["<?xml", "<!DOCTYPE", "<!--", "<svg", "<html"].iter().any(|tag| start.starts_with(tag))
}

/// Draws the layer that has the `wanted` name or path, or else the only one.
pub fn read(
    text: &str,
    wanted: Option<&str>,
    names: WallNames<'_>,
    trust: Trust,
) -> Result<Drawing, MapError> {
    let document = Document::parse(text)?;
    let layer = pick(&document.layers, wanted)?;
    let (rows, cols) = layer.rows.zip(layer.cols).ok_or_else(|| not_read("a layer has no size"))?;
    Drawing::size(rows, cols)?;
    // One more is enough to tell that there are too many.
    let mut unflipped = ids::decode(layer, rows * cols + 1)?;
    if unflipped.len() != rows * cols {
        return Err(not_read("a layer does not have a tile for each cell"));
    }
    unflipped.iter_mut().for_each(|id| *id &= ID_MASK as u32);

    let ids = || unflipped.iter().map(|&id| i64::from(id));
    let named = matrix::numbers(names.text().unwrap_or("0"), true)?;
    let is_named = |id: &i64| named.contains(id);
    let refusal = |lack: &str| {
        MapError::whole(format_args!(
            "the layer {:?} has the ids {}: {lack}. Name its walls with --blocked, or its floor with --open",
            layer.name,
            matrix::listed(&Few::from_iter(ids()))
        ))
    };
    if names == WallNames::Usual && ids().filter(is_named).nth(1).is_none() {
        return Err(refusal("every tile is a wall unless --blocked or --open says otherwise"));
    } else if trust == Trust::Guessed && !named.is_empty() && !ids().any(|id| is_named(&id)) {
        return Err(refusal(&lack_of_named_ids(&document.first_ids)));
    }

    let walls = names
        .text()
        .map_or(String::from("a wall for every tile"), |named| format!("{} {named}", names.role()));
    let format = format!("Tiled's layer {:?}, with {walls}", layer.name);
    let mut drawing = Drawing::new(format, &[], rows, cols)?;
    for (at, id) in ids().enumerate().filter(|(_, id)| !names.is_wall(is_named(id), *id != 0)) {
        drawing.open(at / cols, at % cols, matrix::digit(id));
    }
    if names == WallNames::Usual && trust == Trust::Guessed {
        drawing.doubt = doubt(&layer.name, &drawing, &unflipped)?;
    }
    Ok(drawing)
}

/// Why some of a layer's tiles may be its floor.
fn doubt(layer: &str, drawing: &Drawing, ids: &[u32]) -> Result<Option<MapError>, MapError> {
    let enclosed = matrix::listed(&outside::enclosed_ids(drawing, ids));
    let cause = if !enclosed.is_empty() {
        format!(
            "empty cells run along the edge, and other tiles enclose every {enclosed}, so those could \
             be the level's floor. If they are, name all the floor, as in --open {enclosed}"
        )
    } else if outside::has_walls_like_corridors(drawing)? {
        "most of the rim is empty and most tiles are one piece, so they could be the level's floor. \
         If they are, use --blocked 0"
            .into()
    } else {
        return Ok(None);
    };
    Ok(Some(MapError::whole(format_args!(
        "in the layer {layer:?}, {cause}. If the empty cells are the floor, use --open 0"
    ))))
}

/// What picks each layer. A text that is no Tiled map has none.
pub fn layers(text: &str) -> Vec<String> {
    Document::parse(text).map_or(Vec::new(), |document| choices(&document.layers))
}

fn lack_of_named_ids(first_ids: &Few<i64>) -> String {
    let first = if first_ids.items().is_empty() { "1".into() } else { matrix::listed(first_ids) };
    format!(
        "it has none of the ids that are named. To an id that Tiled's editor shows, add its \
         tileset's firstgid (here {first})"
    )
}

fn pick<'a, 'b>(layers: &'b [Layer<'a>], wanted: Option<&str>) -> Result<&'b Layer<'a>, MapError> {
    let is_wanted = |spelling: &str| wanted.is_none_or(|wanted| spelling == wanted);
    let mut found = memory::collected(layers.iter().filter(|layer| is_wanted(&layer.path)))?;
    if found.is_empty() {
        found = memory::collected(layers.iter().filter(|layer| is_wanted(&layer.name)))?;
    }
    match found[..] {
        [layer] => Ok(layer),
        _ if layers.is_empty() => Err(MapError::whole("this Tiled map has no layer of tiles")),
        [] => Err(MapError::whole(format_args!(
            "this Tiled map has no layer of that name; give --layer one of {:?}",
            choices(layers)
        ))),
        [first, ..] if found.iter().all(|layer| layer.path == first.path) => {
            Err(MapError::whole(format_args!(
                "this Tiled map has {} layers called {:?}; rename one, and name it with --layer",
                found.len(),
                first.path
            )))
        }
        _ => Err(MapError::whole(format_args!(
            "this Tiled map has the layers {:?}; name just one of them with --layer",
            choices(layers)
        ))),
    }
}

/// The name of each of the first few, or its path where another has that name.
fn choices(layers: &[Layer<'_>]) -> Vec<String> {
    let choice = |layer: &Layer<'_>| {
        let is_shared = layers.iter().filter(|other| other.name == layer.name).count() > 1;
        if is_shared { layer.path.clone() } else { layer.name.clone() }
    };
    layers.iter().take(MOST_CHOICES).map(choice).collect()
}
