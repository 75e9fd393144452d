//! The options for reading a map, and the choice of its format.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::drawing::Drawing;
use super::error::MapError;
use super::format::MapFormat;
use super::lines::{self, Line};
use super::wall_names::{Trust, WallNames};
use super::{
    Caption, MAX_MAP_BYTES, Map, captions, foreign, marks, matrix, moving_ai, outside, source,
    tiled, tiles, walls,
};
use crate::memory;
use crate::two_cats::{Edges, Place};

/// The options for reading a [`Map`]. Messages call them by the command's flags.
///
/// ```
/// use gridbake::two_cats::MapReader;
///
/// let text = r#"rows = ["G.G|....",
///                       ".P.|...."]"#;
/// let map = MapReader::new().blocked("|").marks("GGP").read(text)?;
/// assert_eq!(map.board().layout().cell_count(), 6);
/// assert_eq!(map.start().unwrap().mouse, map.board().layout().cell(1, 1));
/// # Ok::<(), gridbake::two_cats::MapError>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct MapReader<'a> {
    edges: Edges,
    names: WallNames<'a>,
    format: Option<MapFormat>,
    layer: Option<&'a str>,
    area: Option<Place>,
    marks: Option<&'a str>,
}

impl<'a> MapReader<'a> {
    /// A reader that guesses the format, and takes its own walls and closed edges.
    pub fn new() -> Self {
        Self::default()
    }

    /// Says what happens at the map's edges.
    pub fn edges(self, edges: Edges) -> Self {
        Self { edges, ..self }
    }

    /// Names the walls: characters, or for a matrix numbers. Every other tile is floor.
    pub fn blocked(self, walls: &'a str) -> Self {
        Self { names: WallNames::Blocked(walls), ..self }
    }

    /// Names the floor instead. Every other tile is a wall.
    pub fn open(self, floor: &'a str) -> Self {
        Self { names: WallNames::Open(floor), ..self }
    }

    /// Turns guessing off: the text has this format, and every line belongs to the map.
    pub fn format(self, format: MapFormat) -> Self {
        Self { format: Some(format), ..self }
    }

    /// Picks a layer of a Tiled map, by its name or by a path such as `Level 2/Walls`.
    pub fn layer(self, name: &'a str) -> Self {
        Self { layer: Some(name), ..self }
    }

    /// What [`layer`](Self::layer) takes for each of a Tiled map's first 100 layers. Any other text
    /// has none.
    #[must_use]
    pub fn layers(text: &str) -> Vec<String> {
        lines::normalize(text).map_or(Vec::new(), |text| tiled::layers(&text))
    }

    /// Keeps the area that has this place.
    pub fn area(self, place: Place) -> Self {
        Self { area: Some(place), ..self }
    }

    /// Takes a [start](Map::start), and so the area, from the marks of cat 1, cat 2 and the mouse,
    /// such as `"GGP"`. A mark that is named twice is taken in reading order. With only two marks,
    /// the mouse may start anywhere.
    pub fn marks(self, marks: &'a str) -> Self {
        Self { marks: Some(marks), ..self }
    }

    /// Reads a map.
    ///
    /// # Errors
    /// As [`Map::parse`], or if the area or the marks are not in it.
    pub fn read(&self, text: &str) -> Result<Map, MapError> {
        if text.len() > MAX_MAP_BYTES {
            return Err(MapError::TooLong);
        }
        let text = lines::normalize(text)?;
        if self.format.is_none() && tiled::is_xml(&text) {
            return self.read_tiled(&text, Trust::Guessed);
        }
        let lines = lines::split(&text)?;
        if lines.is_empty() {
            return Err(MapError::Empty);
        }
        let drawing = match self.format {
            Some(MapFormat::Tiled) => return self.read_tiled(&text, Trust::Named),
            _ if self.layer.is_some() => {
                return Err(MapError::whole("--layer is for a Tiled map, which this is not"));
            }
            None => match (guess(&text, &lines, self.names), self.marks) {
                (Err(MapError::Unrecognized), Some(marks)) => {
                    guess_open_floor(&text, &lines, marks)?
                }
                (drawing, _) => drawing?,
            },
            Some(MapFormat::MovingAi) => moving_ai::read(&lines, self.names)?,
            Some(MapFormat::Drawing) => walls::read(&lines, self.names)?,
            Some(MapFormat::Matrix) => matrix::read(&lines, self.names, Trust::Named)?,
            Some(MapFormat::Tiles) => {
                tiles::read(&lines::with_gaps(&lines)?, self.names, Trust::Named)?
            }
            Some(MapFormat::Source) => source::read(&text, self.names)?,
        };
        captions::check_brackets(&lines, &drawing.lines)?;
        let is_skipped = |line: &&Line<'_>| !drawing.lines.contains(&line.number);
        let caption = |line: &Line<'_>| Caption { line: line.number, is_marked: line.is_marked() };
        let captions = memory::collected(lines.iter().filter(is_skipped).map(caption))?;
        let (first, last) = (drawing.lines.start(), drawing.lines.end());
        let lacks_named = matches!(self.names, WallNames::Blocked(_)) && drawing.is_all_open();
        let lack = if lacks_named { " (the map has none of them)" } else { "" };
        let origin = format!("lines {first} to {last} as {}{lack}", drawing.format);
        self.map_of(drawing, origin, captions)
    }

    fn read_tiled(&self, text: &str, trust: Trust) -> Result<Map, MapError> {
        let drawing = tiled::read(text, self.layer, self.names, trust)?;
        let origin = drawing.format.clone();
        self.map_of(drawing, origin, Vec::new())
    }

    fn map_of(
        &self,
        mut drawing: Drawing,
        origin: String,
        captions: Vec<Caption>,
    ) -> Result<Map, MapError> {
        let animals = self.marks.map(|named| marks::places(&drawing.marks, named)).transpose()?;
        let area = self.area.or(animals.as_ref().map(|places| places[0]));
        let is_settled = area.is_some_and(|place| drawing.is_open(place));
        if let Some(doubt) = drawing.doubt.take().filter(|_| !is_settled) {
            return Err(doubt);
        }
        let (board, cells_left_out) = drawing.board(self.edges, area)?;
        if self.names == WallNames::Usual && self.format.is_none() {
            outside::check_margin(&drawing, &board)?;
        }
        let start = animals.map(|places| marks::start_on(&board, &places)).transpose()?;
        let has_gaps_to_join =
            self.edges == Edges::Closed && outside::has_gaps_to_join(&drawing, &board);
        Ok(Map { board, origin, captions, cells_left_out, has_gaps_to_join, drawing, start })
    }
}

/// Files that say what they are come first. Each of the other formats looks for its own shape.
fn guess(text: &str, lines: &[Line<'_>], names: WallNames<'_>) -> Result<Drawing, MapError> {
    foreign::refuse(text, lines)?;
    // Any bytes have quotes and brackets among them.
    let true_cause = |error| {
        let binary = lines.iter().find(|line| line.text.contains('\0'));
        binary.and_then(|line| line.check_is_text().err()).unwrap_or(error)
    };
    if let Some(drawing) = moving_ai::guess(lines, names)? {
        return Ok(drawing);
    } else if let Some(drawing) = source::guess(text, names).map_err(true_cause)? {
        return Ok(drawing);
    }
    let mut found = [walls::guess, matrix::guess, tiles::guess].into_iter();
    found.find_map(|guess| guess(lines, names).transpose()).unwrap_or_else(|| {
        lines.iter().try_for_each(Line::check_is_text)?;
        Err(walls::without_posts(lines).unwrap_or(MapError::Unrecognized))
    })
}

/// In a map with no usual walls any letter could be one, unless it is named as an animal's mark.
fn guess_open_floor(text: &str, lines: &[Line<'_>], marks: &str) -> Result<Drawing, MapError> {
    let is_floor = |mark| matches!(mark, '.' | ' ') || marks.contains(mark);
    let drawing = guess(text, lines, WallNames::Blocked("#")).ok();
    drawing.filter(|drawing| drawing.marks.all().all(is_floor)).ok_or(MapError::Unrecognized)
}
