//! A Tiled layer's ids, and the simplest way to get them: one orthogonal layer in CSV. The build
//! helper decodes the others.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::drawing::Drawing;
use super::error::MapError;
use super::few::Few;
use super::matrix::{self, ID_MASK};
use super::wall_names::{Trust, WallNames};
use crate::memory;

/// A layer of tiles.
pub struct Layer<'a> {
    /// Its name.
    pub name: &'a str,
    /// Its height.
    pub rows: usize,
    /// Its width.
    pub cols: usize,
    /// Row by row, with the bits that say how a tile is flipped.
    pub ids: Vec<u32>,
}

/// Whether the text says that it is XML.
pub fn is_xml(text: &str) -> bool {
    let start = text.trim_start_matches(|mark: char| mark.is_whitespace() || mark == '\u{feff}');
    ["<?xml", "<map ", "<!DOCTYPE", "<!--", "<svg", "<html"]
        .iter()
        .any(|tag| start.starts_with(tag))
}

/// Refuses a map whose cells are not four-sided and in rows, given the attributes of its `<map>`.
pub fn check_kind<'a>(attribute: impl Fn(&str) -> Option<&'a str>) -> Result<(), MapError> {
    let kind = match attribute("orientation") {
        _ if attribute("infinite") == Some("1") => "infinite",
        Some("orthogonal" | "isometric") => return Ok(()),
        Some(kind @ ("hexagonal" | "staggered")) => kind,
        _ => "of no known orientation",
    };
    Err(MapError::whole(format_args!(
        "this Tiled map is {kind}; only a finite one of four-sided cells in rows is read"
    )))
}

impl<'a> Layer<'a> {
    /// A layer with no ids yet, given the attributes of its `<layer>`.
    pub fn new(attribute: impl Fn(&str) -> Option<&'a str>) -> Result<Self, MapError> {
        let side = |name| attribute(name).and_then(|side| side.parse().ok());
        let (rows, cols) =
            side("height").zip(side("width")).ok_or_else(|| damaged("has no size"))?;
        Drawing::size(rows, cols)?;
        Ok(Self { name: attribute("name").unwrap_or_default(), rows, cols, ids: Vec::new() })
    }

    /// Takes its ids from CSV, whose lines need not be its rows.
    pub fn with_csv(self, csv: &str) -> Result<Self, MapError> {
        let mut ids = Vec::new();
        for field in csv.split(',').take(self.rows * self.cols + 1) {
            memory::push(
                &mut ids,
                field.trim().parse().map_err(|_| damaged("has a tile that is no number"))?,
            )?;
        }
        Ok(Self { ids, ..self })
    }

    pub(super) fn draw(&self, names: WallNames<'_>, trust: Trust) -> Result<Drawing, MapError> {
        if self.ids.len() != self.rows * self.cols {
            return Err(damaged("does not have a tile for each cell"));
        }
        let ids = || self.ids.iter().map(|&id| i64::from(id) & ID_MASK);
        let named = matrix::numbers(names.text().unwrap_or("0"), true)?;
        let is_named = |id: &i64| named.contains(id);
        let lack = match names {
            WallNames::Usual if ids().filter(is_named).nth(1).is_none() => {
                Some("every tile is a wall unless --blocked or --open says otherwise")
            }
            _ if trust == Trust::Guessed && !named.is_empty() && !ids().any(|id| is_named(&id)) => {
                Some(
                    "it has none of the ids that are named, and Tiled's editor shows each one lower than the file has it",
                )
            }
            _ => None,
        };
        if let Some(lack) = lack {
            return Err(MapError::whole(format_args!(
                "the layer {:?} has the ids {}: {lack}. Name its walls with --blocked, or its floor with --open",
                self.name,
                matrix::listed(&Few::from_iter(ids()))
            )));
        }
        let walls = names.text().map_or(String::from("a wall for every tile"), |named| {
            format!("{} {named}", names.role())
        });
        let mut drawing = Drawing::new(
            format!("Tiled's layer {:?}, with {walls}", self.name),
            &[],
            self.rows,
            self.cols,
        )?;
        for (at, id) in ids().enumerate().filter(|(_, id)| !names.is_wall(is_named(id), *id != 0)) {
            drawing.open(at / self.cols, at % self.cols, matrix::digit(id));
        }
        Ok(drawing)
    }
}

/// The only layer of a map.
pub fn only_layer(text: &str) -> Result<Layer<'_>, MapError> {
    let beyond = || {
        MapError::whole(
            "this is XML, but no Tiled map with one layer in CSV; the `tiled` feature of gridbake-build reads more of Tiled's maps",
        )
    };
    let (map, _) = only_element(text, "<map ").ok_or_else(beyond)?;
    check_kind(|name| attribute(map, name))?;
    match (only_element(text, "<layer "), only_element(text, "<data ")) {
        (Some((layer, _)), Some((data, csv))) if attribute(data, "encoding") == Some("csv") => {
            Layer::new(|name| attribute(layer, name))?.with_csv(csv)
        }
        _ => Err(beyond()),
    }
}

/// Its attributes, and the text after them.
fn only_element<'a>(xml: &'a str, opening: &str) -> Option<(&'a str, &'a str)> {
    let (_, rest) = xml.split_once(opening).filter(|(_, rest)| !rest.contains(opening))?;
    rest.split_once('<')?.0.rsplit_once('>')
}

fn attribute<'a>(attributes: &'a str, wanted: &str) -> Option<&'a str> {
    let mut parts = attributes.split('"');
    let mut pairs = core::iter::from_fn(|| parts.next().zip(parts.next()));
    pairs
        .find(|(name, _)| name.trim().trim_end_matches('=').trim_end() == wanted)
        .map(|(_, value)| value)
}

fn damaged(fault: &str) -> MapError {
    MapError::whole(format_args!("a layer of this Tiled map {fault}; save it again from Tiled"))
}
