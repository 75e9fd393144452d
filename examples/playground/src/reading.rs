//! Reads a file with the command's own reader, and draws all of it as the page keeps levels.

use gridbake::two_cats::{Cell, Edges, Map, MapFormat, MapReader, Move, Place};
use gridbake_build::{Error, read_text};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::level::{Animals, RowAndCol};
use crate::level_file::{LevelFile, MARKS, row_and_col};

/// The most rows or columns that the page shows.
const MAX_SIDE: u16 = 64;

/// The page's fields, as they were typed.
#[derive(Default, Deserialize, PartialEq)]
pub struct Options {
    blocked: Option<String>,
    open: Option<String>,
    format: Option<String>,
    layer: Option<String>,
    width: Option<String>,
    area: Option<String>,
    marks: Option<String>,
}

type Refusal = Box<dyn std::error::Error>;

/// Without `wrap`, the file says whether its edges are joined. The reply has the `layers` to choose
/// from even beside an `error`.
pub fn read(file: &[u8], wrap: Option<bool>, options: &Options) -> Result<Value, Error> {
    let text = read_text(file)?;
    let layers = MapReader::layers(&text);
    let wrap = wrap.unwrap_or(LevelFile(&text).wraps());
    let map = match options.read(&text, if wrap { Edges::Wrapped } else { Edges::Closed }) {
        Ok(map) => map,
        Err(error) => return Ok(json!({"error": error.to_string(), "layers": layers})),
    };
    let layout = map.board().layout();
    if layout.rows().max(layout.cols()) > MAX_SIDE {
        let error = format!("{map}; but this page shows at most {MAX_SIDE} a side");
        return Ok(json!({"error": error, "layers": layers}));
    }
    let animals = if options.area.is_some() && options.marks.is_none() {
        // They might stand in another area, and would choose that.
        None
    } else {
        marked_animals(&map).or_else(|| LevelFile(&text).animals(&map))
    };
    Ok(json!({
        "note": map.to_string(),
        "text": draw(&map),
        "wrap": wrap,
        "animals": animals,
        "near": layout.place(Cell::new(0)).map(RowAndCol::from),
        "layers": layers,
    }))
}

fn marked_animals(map: &Map) -> Option<Animals> {
    let start = map.start()?;
    let cells = [Some(start.cat1), Some(start.cat2), start.mouse];
    Some(cells.map(|cell| map.board().layout().place(cell?).map(RowAndCol::from)))
}

impl Options {
    fn read(&self, text: &str, edges: Edges) -> Result<Map, Refusal> {
        let reader = self.reader()?.edges(edges);
        if *self != Self::default() {
            return Ok(reader.read(text)?);
        }
        let file = LevelFile(text);
        let (reader, text) = match (file.first_place(), file.marked_tiles()) {
            (Some(place), _) => (reader.area(place.into()), text),
            (None, Some(tiles)) => (reader.format(MapFormat::Tiles), tiles),
            (None, None) => (reader, text),
        };
        // The marks choose the area, if the file has them and no wall parts them.
        Ok(reader.marks(MARKS).read(text).or_else(|_| reader.read(text))?)
    }

    fn reader(&self) -> Result<MapReader<'_>, Refusal> {
        let mut reader = match (&self.blocked, &self.open) {
            (Some(_), Some(_)) => return Err("give --blocked or --open, not both".into()),
            (Some(walls), None) => MapReader::new().blocked(walls),
            (None, Some(floor)) => MapReader::new().open(floor),
            (None, None) => MapReader::new(),
        };
        if let Some(format) = &self.format {
            reader = reader.format(format.parse()?);
        }
        if let Some(layer) = &self.layer {
            reader = reader.layer(layer);
        }
        if let Some(width) = &self.width {
            reader = reader.width(width.trim().parse().or(Err("--width takes a number of cells"))?);
        }
        if let Some(area) = &self.area {
            let place = row_and_col(area).ok_or("--area takes a row and a column, as in 2,5")?;
            reader = reader.area(place.into());
        }
        if let Some(marks) = &self.marks {
            reader = reader.marks(marks);
        }
        Ok(reader)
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
