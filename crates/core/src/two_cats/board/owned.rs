//! A board that owns its cells, for the solver and the checker.

use alloc::vec::Vec;
use core::fmt;

use super::layout::Layout;
use super::pieces::{Move, Place};
use crate::limits::{IS_16_BIT, MAX_AREA, MAX_BOARD_CELLS};
use crate::table::CELL_RECORD_LEN;

/// Where a cell map's step leads when it is not possible.
const NOWHERE: u16 = u16::MAX;

/// What happens at the edge of a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Edges {
    /// Nothing leaves the board.
    #[default]
    Closed,
    /// A step off one edge comes in at the opposite one, if that cell is open.
    Wrapped,
}

/// A board of 2 to 1,024 open cells.
///
/// Where `usize` has 16 bits, the limits are 40 open cells and 32,767 places in all.
///
/// ```
/// use gridbake::two_cats::{Board, Edges};
///
/// // . . .
/// // . # .
/// // . . .
/// let ring = Board::from_fn(3, 3, Edges::Closed, |row, col| (row, col) != (1, 1))?;
/// assert_eq!(ring.layout().cell_count(), 8);
/// # Ok::<(), gridbake::two_cats::BoardError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    cell_map: Vec<u8>,
}

/// The rectangle that a board is drawn in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Size {
    pub rows: u16,
    pub cols: u16,
    pub edges: Edges,
}

impl Size {
    /// Where a step leads if no wall is in the way.
    pub fn step(self, Place { row, col }: Place, direction: Move) -> Option<Place> {
        let wraps = self.edges == Edges::Wrapped;
        let back = |at: u16, len: u16| at.checked_sub(1).or(wraps.then_some(len - 1));
        let on = |at: u16, len: u16| if at + 1 < len { Some(at + 1) } else { wraps.then_some(0) };
        Some(match direction {
            Move::Stay => Place::new(row, col),
            Move::Up => Place::new(back(row, self.rows)?, col),
            Move::Down => Place::new(on(row, self.rows)?, col),
            Move::Left => Place::new(row, back(col, self.cols)?),
            Move::Right => Place::new(row, on(col, self.cols)?),
        })
    }

    /// Every place, in row-major order.
    pub fn places(self) -> impl Iterator<Item = Place> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Place::new(row, col)))
    }

    pub fn area(self) -> u32 {
        u32::from(self.rows) * u32::from(self.cols)
    }
}

impl Board {
    /// A grid with no walls, as in the contest.
    ///
    /// # Errors
    /// If it has under 2 or over 1,024 cells.
    pub fn grid(rows: u16, cols: u16) -> Result<Self, BoardError> {
        Self::without_walls(Size { rows, cols, edges: Edges::Closed })
    }

    /// A grid with no walls whose opposite edges are joined.
    ///
    /// # Errors
    /// If it has under 2 or over 1,024 cells.
    pub fn torus(rows: u16, cols: u16) -> Result<Self, BoardError> {
        Self::without_walls(Size { rows, cols, edges: Edges::Wrapped })
    }

    /// A board whose open cells are those where `is_open(row, col)`. All are kept, joined or not.
    ///
    /// # Errors
    /// If under 2 or over 1,024 cells are open, or `rows * cols` is over 2²⁴.
    pub fn from_fn(
        rows: u16,
        cols: u16,
        edges: Edges,
        mut is_open: impl FnMut(u16, u16) -> bool,
    ) -> Result<Self, BoardError> {
        let size = Size { rows, cols, edges };
        if size.area() > MAX_AREA {
            return Err(BoardError::TooLarge);
        }
        let mut open = size.places().filter(|place| is_open(place.row, place.col));
        let places: Vec<Place> = open.by_ref().take(MAX_BOARD_CELLS.into()).collect();
        check_cell_count(
            places.len() + if places.len() < MAX_BOARD_CELLS.into() { 0 } else { open.count() },
        )?;
        Ok(Self::from_places(size, &places, |_, _| true))
    }

    /// The board's cells and steps.
    #[must_use]
    pub fn layout(&self) -> Layout<'_> {
        let Size { rows, cols, edges } = self.size;
        let cells = (self.cell_map.len() / CELL_RECORD_LEN) as u16;
        Layout { rows, cols, cells, wraps: edges == Edges::Wrapped, cell_map: &self.cell_map }
    }

    fn without_walls(size: Size) -> Result<Self, BoardError> {
        check_cell_count(size.area().try_into().map_err(|_| BoardError::TooLarge)?)?;
        Ok(Self::from_places(size, &size.places().collect::<Vec<_>>(), |_, _| true))
    }

    /// Takes sorted places, as many as [`check_cell_count`] allows, and the steps that no wall bars.
    pub(crate) fn from_places(
        size: Size,
        places: &[Place],
        can_step: impl Fn(Place, Move) -> bool,
    ) -> Self {
        let mut cell_map = Vec::new();
        for &place in places {
            let [_, up, down, left, right] = Move::ALL.map(|direction| {
                size.step(place, direction)
                    .filter(|_| can_step(place, direction))
                    .and_then(|next| places.binary_search(&next).ok())
                    .map_or(NOWHERE, |id| id as u16)
            });
            for number in [place.row, place.col, up, down, left, right] {
                cell_map.extend_from_slice(&number.to_le_bytes());
            }
        }
        Self { size, cell_map }
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Board").field(&self.layout()).finish()
    }
}

/// The board's cell map, as a table stores it.
pub fn cell_map(board: &Board) -> &[u8] {
    &board.cell_map
}

/// Whether the board is a grid with no walls and no tunnels, which needs no cell map.
pub fn is_plain(board: &Board) -> bool {
    Board::grid(board.size.rows, board.size.cols).is_ok_and(|grid| grid == *board)
}

pub(crate) fn check_cell_count(cells: usize) -> Result<(), BoardError> {
    match cells {
        0 | 1 => Err(BoardError::TooFewCells),
        _ if cells > MAX_BOARD_CELLS.into() => Err(BoardError::TooManyCells { cells }),
        _ => Ok(()),
    }
}

/// Why there is no such board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BoardError {
    /// Under two cells are open, so there is no position.
    TooFewCells,
    /// Over 1,024 cells are open.
    TooManyCells {
        /// How many are.
        cells: usize,
    },
    /// The rectangle, walls included, has over 2²⁴ places or a side over 65,535.
    TooLarge,
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooFewCells => f.write_str("a board needs at least two open cells"),
            Self::TooManyCells { cells } => {
                let limit = if IS_16_BIT { "40 on a 16-bit target" } else { "1,024" };
                write!(f, "the board has {cells} cells, and the limit is {limit}")
            }
            Self::TooLarge if IS_16_BIT => f.write_str(
                "the limit on a 16-bit target is 40 open cells, and 32,767 with walls and padding",
            ),
            Self::TooLarge => f.write_str(
                "the limit for a map is 2^24 cells, walls and padding included, and 65,535 a side",
            ),
        }
    }
}

impl core::error::Error for BoardError {}
