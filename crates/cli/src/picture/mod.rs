//! Pictures. One module for each problem says what to draw; `terminal` and `svg` draw it.

pub mod gamstick;
pub mod rejection;
pub mod room_pairs;
pub mod scenery;
pub mod svg;
pub mod terminal;
mod trails;
pub mod two_cats;

/// Read from the top.
pub type Picture = Vec<Part>;

pub enum Part {
    Heading(String),
    Text(String),
    /// Side by side, as many as fit.
    Grids(Vec<Grid>),
    /// One board, and the tiles that cat 1, cat 2 and the mouse are on after each turn.
    Trails(Grid, [Vec<(usize, usize)>; 3]),
}

pub struct Grid {
    /// The lines above it.
    pub caption: Vec<String>,
    /// Rows of equal length.
    pub tiles: Vec<Vec<Tile>>,
    /// Whether its tiles' walls are drawn.
    pub has_walls: bool,
}

/// Its label says all; its fill only helps.
#[derive(Clone)]
pub struct Tile {
    pub label: String,
    pub fill: Fill,
    /// Above, below, left and right.
    pub walls: [bool; 4],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fill {
    /// Not a cell: a column's number, or an ellipsis.
    None,
    Floor,
    Wall,
    Cat,
    Mouse,
    Escape,
    /// From 0, cold, to [`HEATS`] - 1.
    Heat(usize),
    /// One of [`TINTS`] colours that only tell things apart.
    Tint(usize),
}

pub const HEATS: usize = 6;
pub const TINTS: usize = 6;

impl Tile {
    pub fn new(label: impl ToString, fill: Fill) -> Self {
        Self { label: label.to_string(), fill, walls: [false; 4] }
    }
}

impl Grid {
    fn cols(&self) -> usize {
        self.tiles.first().map_or(0, Vec::len)
    }

    /// The longest label in each column.
    fn label_widths(&self) -> Vec<usize> {
        (0..self.cols())
            .map(|col| self.tiles.iter().map(|row| row[col].label.len()).max().unwrap_or(0))
            .collect()
    }
}
