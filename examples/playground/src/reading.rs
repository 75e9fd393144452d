//! Reads a file with the command's own reader, and draws all of it as the page keeps levels.

use gridbake::two_cats::{Cell, Edges, Map, MapReader, Move, Place};
use gridbake_build::{Error, read_text};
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
    let text = read_text(file)?;
    let layers = MapReader::layers(&text);
    let map = match options.read(&text) {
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

impl Options {
    fn read(&self, text: &str) -> Result<Map, Box<dyn std::error::Error>> {
        let reader = MapReader::new().edges(if self.wrap { Edges::Wrapped } else { Edges::Closed });
        let mut reader = match (&self.blocked, &self.open) {
            (Some(_), Some(_)) => return Err("name the walls or the floor, not both".into()),
            (Some(walls), None) => reader.blocked(walls),
            (None, Some(floor)) => reader.open(floor),
            (None, None) => reader,
        };
        if let Some(format) = &self.format {
            reader = reader.format(format.parse()?);
        }
        if let Some(layer) = &self.layer {
            reader = reader.layer(layer);
        }
        Ok(reader.read(text)?)
    }
}

/// As tiles, unless it has thin walls.
fn draw(map: &Map) -> String {
    let layout = map.board().layout();
    let rows = layout.rows();
    let cols = layout.cols();
    let wall = |row, col, side| map.has_wall(Place::new(row, col), side);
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
