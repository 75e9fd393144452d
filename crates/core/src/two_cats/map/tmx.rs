//! The simplest of Tiled's maps: orthogonal, with one layer in CSV. The build helper reads the rest.

use super::drawing::Drawing;
use super::error::MapError;
use super::lines::Line;
use super::matrix;
use super::wall_names::WallNames;

/// The four bits above these say how a tile is flipped and rotated.
const ID_MASK: i64 = (1 << 28) - 1;

/// Whether the text says that it is XML.
pub fn is_xml(text: &str) -> bool {
    let start = text.trim_start_matches(|mark: char| mark.is_whitespace() || mark == '\u{feff}');
    ["<?xml", "<map ", "<!DOCTYPE", "<!--", "<svg", "<html"]
        .iter()
        .any(|tag| start.starts_with(tag))
}

pub fn guess(
    text: &str,
    lines: &[Line<'_>],
    names: WallNames<'_>,
) -> Result<Option<Drawing>, MapError> {
    if !is_xml(text) {
        return Ok(None);
    }
    let has = |attribute| text.contains(attribute);
    let line_with = |tag| lines.iter().position(|line| line.text.contains(tag));
    let is_simple = has("orientation=\"orthogonal\"")
        && !has("infinite=\"1\"")
        && text.matches("<data").count() == 1;
    let rows = match (line_with("<data encoding=\"csv\">"), line_with("</data>")) {
        (Some(start), Some(end))
            if is_simple
                && start + 1 < end
                && lines[start].text.ends_with('>')
                && lines[end].text.trim_start().starts_with('<') =>
        {
            &lines[start + 1..end]
        }
        _ => {
            let kinds = ["hexagonal", "staggered", "isometric"];
            let kind = kinds
                .into_iter()
                .find(|kind| has(kind))
                .or(has("infinite=\"1\"").then_some("infinite"));
            return Err(MapError::whole(format_args!(
                "this is XML{}, but no orthogonal Tiled map with one layer in CSV; the `tiled` feature of \
                 gridbake-build reads more of Tiled's maps",
                kind.map_or_else(Default::default, |kind| alloc::format!(
                    " of a map that is {kind}"
                )),
            )));
        }
    };
    let names = if names == WallNames::Usual { WallNames::Open("0") } else { names };
    let drawing = matrix::read_numbers(rows, names, |number| number & ID_MASK)?;
    let whole = lines[0].number..=lines[lines.len() - 1].number;
    Ok(Some(drawing.within("a Tiled layer", whole)))
}
