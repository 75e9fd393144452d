//! A two-cats board as tiles.

use std::collections::BTreeSet;

use gridbake::two_cats::{Cell, Layout, Move, Place, Position};

use super::{Fill, Grid, Tile};

pub fn place(layout: &Layout<'_>, cell: Cell) -> Place {
    layout.place(cell).unwrap_or(Place::new(0, 0))
}

/// The part of a board that is drawn: its open cells and the walls around them.
pub struct Scenery<'a> {
    layout: &'a Layout<'a>,
    rows: BTreeSet<u16>,
    cols: BTreeSet<u16>,
    /// Whether some wall stands between two open cells, as in a maze.
    has_thin_walls: bool,
}

impl<'a> Scenery<'a> {
    pub fn new(layout: &'a Layout<'a>) -> Self {
        let places = || layout.cells().map(|cell| place(layout, cell));
        let around = |at: u16, len: u16| at.saturating_sub(1)..len.min(at.saturating_add(2));
        let has_thin_walls = layout.cells().zip(places()).any(|(cell, Place { row, col })| {
            let is_barred =
                |next: Option<Cell>, step| next.is_some() && layout.step(cell, step).is_none();
            is_barred(layout.cell(row + 1, col), Move::Down)
                || is_barred(layout.cell(row, col + 1), Move::Right)
        });
        let rows = places().flat_map(|place| around(place.row, layout.rows())).collect();
        let cols = places().flat_map(|place| around(place.col, layout.cols())).collect();
        Self { layout, rows, cols, has_thin_walls }
    }

    /// The top left place that is drawn.
    pub fn corner(&self) -> Place {
        Place::new(*self.rows.first().unwrap_or(&0), *self.cols.first().unwrap_or(&0))
    }

    pub fn area(&self) -> usize {
        self.rows.len() * self.cols.len()
    }

    pub fn grid(&self, caption: Vec<String>, tile: impl Fn(Cell) -> Tile) -> Grid {
        let tile_at = |row, col| match self.layout.cell(row, col) {
            Some(cell) => {
                let sides = [Move::Up, Move::Down, Move::Left, Move::Right];
                Tile {
                    walls: sides.map(|side| self.layout.step(cell, side).is_none()),
                    ..tile(cell)
                }
            }
            None => Tile { walls: [true; 4], ..Tile::new('#', Fill::Wall) },
        };
        let tiles = self
            .rows
            .iter()
            .map(|&row| self.cols.iter().map(|&col| tile_at(row, col)).collect())
            .collect();
        Grid { caption, tiles, has_walls: self.has_thin_walls }
    }

    /// A cell's row and column among those that are drawn.
    pub fn tile_of(&self, cell: Cell) -> (usize, usize) {
        let Place { row, col } = place(self.layout, cell);
        (self.rows.range(..row).count(), self.cols.range(..col).count())
    }

    pub fn floor(&self) -> Tile {
        Tile::new(if self.has_thin_walls { "" } else { "." }, Fill::Floor)
    }

    pub fn animals(&self, caption: Vec<String>, Position { cat1, cat2, mouse }: Position) -> Grid {
        self.grid(caption, |cell| match (cell == cat1, cell == cat2, cell == mouse) {
            (false, false, false) => self.floor(),
            (false, false, true) => Tile::new('m', Fill::Mouse),
            (_, _, true) => Tile::new('X', Fill::Mouse),
            (true, true, _) => Tile::new('B', Fill::Cat),
            (true, false, _) => Tile::new('1', Fill::Cat),
            (false, true, _) => Tile::new('2', Fill::Cat),
        })
    }
}
