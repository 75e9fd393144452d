//! The options for reading a map, and the choice of its format.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::captions::{self, Caption};
use super::drawing::Drawing;
use super::error::MapError;
use super::format::MapFormat;
use super::lines::{self, Line};
use super::wall_names::{Trust, WallNames};
use super::{
    MAX_MAP_BYTES, Map, foreign, marks, matrix, moving_ai, outside, source, tiled, tiles, walls,
};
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
    width: Option<u16>,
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

    /// Picks a layer of a Tiled map, by its name or by a path such as `Level 2/Walls`, or an array of
    /// source code, by its variable or its key. Arrays that share a name are `NAME[0]`, `NAME[1]` and
    /// so on, and those with none are `[0]`, `[1]`.
    pub fn layer(self, name: &'a str) -> Self {
        Self { layer: Some(name), ..self }
    }

    /// What [`layer`](Self::layer) takes for each of a Tiled map's layers, or for each array of
    /// source code that could be the level: the first 100. Any other text has none.
    ///
    /// ```
    /// use gridbake::two_cats::MapReader;
    ///
    /// let source = "hall = ['#..', '...']\nrooms = [['.#.', '...'], ['..#', '...']]";
    /// assert_eq!(MapReader::layers(source), ["hall", "rooms[0]", "rooms[1]"]);
    /// ```
    #[must_use]
    pub fn layers(text: &str) -> Vec<String> {
        let layers = |text: &str| match tiled::is_xml(text) {
            true => Ok(tiled::layers(text)),
            false => source::layers(text),
        };
        let text = Some(text).filter(|text| text.len() <= MAX_MAP_BYTES).unwrap_or_default();
        lines::normalize(text).and_then(|text| layers(&text)).unwrap_or_default()
    }

    /// Says how many cells a row has, for a flat list or a string on one line in source code. Any
    /// other map is then refused.
    pub fn width(self, cells: u16) -> Self {
        Self { width: Some(cells), ..self }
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
        let trust = if self.format.is_some() { Trust::Named } else { Trust::Guessed };
        if self.format.map_or(tiled::is_xml(&text), |format| format == MapFormat::Tiled) {
            self.check_has_no_width()?;
            let drawing = tiled::read(&text, self.layer, self.names, trust)?;
            let origin = drawing.format.clone();
            return self.map_of(drawing, origin, Vec::new());
        }
        let lines = lines::split(&text)?;
        if lines.is_empty() {
            return Err(MapError::Empty);
        }
        let found = match (self.find(&text, &lines), self.marks) {
            (Err(error), Some(marks)) if trust == Trust::Guessed && lacks_walls(&error) => {
                self.find_open_floor(&text, &lines, marks).ok_or(error)?
            }
            (found, _) => found?,
        };
        let (drawing, captions) = match found {
            Found::Array(drawing) => (drawing, Vec::new()),
            Found::Text(drawing) => {
                let captions = captions::around(&lines, &drawing.lines)?;
                (drawing, captions)
            }
        };
        let (first, last) = (drawing.lines.start(), drawing.lines.end());
        let lacks_named = matches!(self.names, WallNames::Blocked(_)) && drawing.is_all_open();
        let lack = if lacks_named { " (the map has none of them)" } else { "" };
        let origin = format!("lines {first} to {last} as {}{lack}", drawing.format);
        self.map_of(drawing, origin, captions)
    }

    fn find(&self, text: &str, lines: &[Line<'_>]) -> Result<Found, MapError> {
        let Self { names, layer, width, .. } = *self;
        let options = source::Options { names, layer, width: width.map(usize::from) };
        let array = match self.format {
            Some(MapFormat::Source) => source::read(text, options, Trust::Named)?,
            Some(_) => None,
            None => guess_array(text, lines, options)?,
        };
        if let Some(drawing) = array {
            return Ok(Found::Array(drawing));
        } else if layer.is_some() {
            return Err(MapError::whole(
                "--layer is for a Tiled map or for source with arrays, and this is neither",
            ));
        }
        self.check_has_no_width()?;
        Ok(Found::Text(match self.format {
            Some(MapFormat::MovingAi) => moving_ai::read(lines, names)?,
            Some(MapFormat::Drawing) => walls::read(lines, names)?,
            Some(MapFormat::Matrix) => matrix::read(lines, names, Trust::Named)?,
            Some(MapFormat::Tiles) => tiles::read(&lines::with_gaps(lines)?, names, Trust::Named)?,
            _ => guess_text(lines, names)?,
        }))
    }

    /// In a map with no usual walls any letter could be one, unless it is named as an animal's mark.
    fn find_open_floor(&self, text: &str, lines: &[Line<'_>], marks: &str) -> Option<Found> {
        let is_floor = |mark| matches!(mark, '.' | ' ') || marks.contains(mark);
        let found = self.blocked("#").find(text, lines).ok()?;
        let (Found::Array(drawing) | Found::Text(drawing)) = &found;
        let is_all_floor = drawing.marks.all().all(is_floor);
        is_all_floor.then_some(found)
    }

    fn check_has_no_width(&self) -> Result<(), MapError> {
        let cause = "--width is for a flat list or a string on one line in source, and this map has rows; \
                     leave it out";
        self.width.map_or(Ok(()), |_| Err(MapError::whole(cause)))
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
        if self.format.is_none() {
            outside::check_margin(&drawing, &board, self.names, self.marks.unwrap_or_default())?;
        }
        let start = animals.map(|places| marks::start_on(&board, &places)).transpose()?;
        let has_gaps_to_join =
            self.edges == Edges::Closed && outside::has_gaps_to_join(&drawing, &board);
        Ok(Map { board, origin, captions, cells_left_out, has_gaps_to_join, drawing, start })
    }
}

enum Found {
    /// In source code, whose other lines are no captions.
    Array(Drawing),
    Text(Drawing),
}

fn lacks_walls(error: &MapError) -> bool {
    *error == MapError::Unrecognized || *error == MapError::whole(source::NO_WALLS)
}

/// Files that say what they are come first.
fn guess_array(
    text: &str,
    lines: &[Line<'_>],
    options: source::Options<'_>,
) -> Result<Option<Drawing>, MapError> {
    foreign::refuse(text, lines)?;
    if !text.contains(['"', '\'', '`', '[', '{', '(']) || moving_ai::header_start(lines).is_some() {
        return Ok(None);
    }
    // Any bytes have quotes and brackets among them.
    source::read(text, options, Trust::Guessed).map_err(|error| {
        let binary = lines.iter().find(|line| line.text.contains('\0'));
        binary.and_then(|line| line.check_is_text().err()).unwrap_or(error)
    })
}

/// Each format looks for its own shape.
fn guess_text(lines: &[Line<'_>], names: WallNames<'_>) -> Result<Drawing, MapError> {
    let mut found = [moving_ai::guess, walls::guess, matrix::guess, tiles::guess].into_iter();
    found.find_map(|guess| guess(lines, names).transpose()).unwrap_or_else(|| {
        lines.iter().try_for_each(Line::check_is_text)?;
        Err(walls::without_posts(lines).unwrap_or(MapError::Unrecognized))
    })
}
