//! A level as the page keeps it, and the area of it that is played.

use std::cmp::Reverse;

use gridbake::two_cats::{
    Board, BoardError, Cell, Edges, Layout, MapError, MapFormat, MapReader, Move,
};
use serde::Deserialize;
use serde_json::{Value, json};

pub type RowAndCol = (u16, u16);
/// Cat 1, cat 2 and the mouse. Each is `None` until it has been placed.
pub type Animals = [Option<RowAndCol>; 3];

#[derive(Deserialize)]
pub struct Level {
    /// Tiles of `#` and `.`, or a wall drawing with a character to a cell.
    text: String,
    wrap: bool,
    pub animals: Animals,
    /// A place in the area that a file's reader chose.
    near: Option<RowAndCol>,
}

impl Level {
    /// The area that has the most animals, or else the file's own, or else the largest. It is an
    /// error if any animal's area is too large, since no way to the others could mend that.
    pub fn board(&self) -> Result<Board, MapError> {
        let format = if self.text.starts_with('+') { MapFormat::Drawing } else { MapFormat::Tiles };
        let edges = if self.wrap { Edges::Wrapped } else { Edges::Closed };
        let reader = MapReader::new().format(format).edges(edges);
        let area_of = |place: RowAndCol| reader.area(place.into()).read(&self.text);
        let animals = || self.animals.iter().flatten().copied();
        let areas: Vec<_> = animals()
            .map(area_of)
            .filter(|area| !matches!(area, Err(MapError::Board(BoardError::TooFewCells))))
            .collect::<Result<_, _>>()?;
        let fullest = areas.into_iter().min_by_key(|map| {
            Reverse(animals().filter_map(|(row, col)| map.board().layout().cell(row, col)).count())
        });
        let chosen = fullest.or_else(|| area_of(self.near?).ok());
        Ok(chosen.map_or_else(|| reader.read(&self.text), Ok)?.into_board())
    }
}

/// Each cell's place, and where each move leads from it.
pub fn describe(layout: &Layout<'_>) -> Value {
    let places = layout.cells().map(|cell| layout.place(cell).map(RowAndCol::from));
    let steps =
        layout.cells().map(|cell| Move::ALL.map(|step| layout.step(cell, step).map(Cell::id)));
    json!({"places": Vec::from_iter(places), "steps": Vec::from_iter(steps)})
}
