//! Reads a file with the command's own reader, and draws all of it as the page keeps levels.

use gridbake::two_cats::{Cell, Map, Move, Place};
use gridbake_build::internal::{MapOptions, layer_choices, read_text};
use gridbake_build::{Error, MapFormat};
use gridbake_core::two_cats::map::has_wall;
use serde::Deserialize;
use serde_json::{Value, json};

/// The most rows or columns that the page shows.
const MAX_SIDE: u16 = 64;

#[derive(Deserialize)]
pub struct Options {
    wrap: bool,
    blocked: Option<String>,
    open: Option<String>,
    format: Option<String>,
    layer: Option<String>,
}

/// The reply has a Tiled map's `layers` even beside an `error`.
pub fn read(file: &[u8], options: Options) -> Result<Value, Error> {
    let Options { wrap, blocked, open, format, layer } = options;
    let text = read_text(file)?;
    let layers = layer_choices(&text);
    let format = format.as_deref().and_then(format_named);
    let options = MapOptions { wrap, blocked, open, format, layer, ..MapOptions::default() };
    let map = match options.read(&text, &[]) {
        Ok(map) => map,
        Err(error) => return Ok(json!({"error": error.to_string(), "layers": layers})),
    };
    let layout = map.board().layout();
    if layout.rows().max(layout.cols()) > MAX_SIDE {
        let error = format!("{map}; but this page shows at most {MAX_SIDE} a side");
        return Ok(json!({"error": error, "layers": layers}));
    }
    let near = layout.place(Cell::new(0)).map(<(u16, u16)>::from);
    Ok(json!({"note": map.to_string(), "text": draw(&map), "near": near, "layers": layers}))
}

fn format_named(name: &str) -> Option<MapFormat> {
    Some(match name {
        "movingai" => MapFormat::MovingAi,
        "drawing" => MapFormat::Drawing,
        "matrix" => MapFormat::Matrix,
        "tiles" => MapFormat::Tiles,
        "source" => MapFormat::Source,
        "tiled" => MapFormat::Tiled,
        _ => return None,
    })
}

/// As tiles, unless it has thin walls.
fn draw(map: &Map) -> String {
    let layout = map.board().layout();
    let rows = layout.rows();
    let cols = layout.cols();
    let wall = |row, col, side| has_wall(map, Place::new(row, col), side);
    let line = |mark: &dyn Fn(u16) -> &'static str| String::from_iter((0..cols).map(mark));
    let has_thin_wall =
        |row, col| Move::ALL[1..].iter().any(|&side| wall(row, col, side) == Some(true));
    if !(0..rows).any(|row| (0..cols).any(|col| has_thin_wall(row, col))) {
        let tiles = |row| line(&|col| if wall(row, col, Move::Up).is_some() { "." } else { "#" });
        return Vec::from_iter((0..rows).map(tiles)).join("\n");
    }
    let posts =
        |row, side| line(&|col| if wall(row, col, side) == Some(true) { "+-" } else { "+ " }) + "+";
    let mut lines = Vec::new();
    for row in 0..rows {
        let cells = line(&|col| if wall(row, col, Move::Left) == Some(true) { "| " } else { "  " });
        let last = if wall(row, cols - 1, Move::Right) == Some(true) { "|" } else { " " };
        lines.extend([posts(row, Move::Up), cells + last]);
    }
    lines.push(posts(rows - 1, Move::Down));
    lines.join("\n")
}
