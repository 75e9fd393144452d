//! A board's cells and the steps between them, with no heap.

use core::fmt;

use super::pieces::{CatMoves, Cell, Move, Place, Position};
use crate::table::{CELL_RECORD_LEN, Header, Kind, TableError, read_u16};

/// The most open cells that a board may have: the exact solver's limit.
pub const MAX_CELLS: u16 = 1024;

/// The cells of a board and the steps between them. Every handle has one, and so does a `Board`.
///
/// ```
/// use gridbake::two_cats::{self, Move, Place};
///
/// // 0 1 2
/// // 3 4 5
/// let layout = two_cats::baked::<2, 3>().layout();
/// let cell = layout.cell(1, 1).unwrap();
/// assert_eq!(cell.id(), 4);
/// assert_eq!(layout.step(cell, Move::Down), None);
/// let above = layout.step(cell, Move::Up).unwrap();
/// assert_eq!(layout.place(above), Some(Place::new(0, 1)));
/// ```
#[derive(Clone, Copy)]
pub struct Layout<'a> {
    pub(crate) rows: u16,
    pub(crate) cols: u16,
    pub(crate) cells: u16,
    pub(crate) wraps: bool,
    /// Empty for a plain grid, where arithmetic does instead.
    pub(crate) cell_map: &'a [u8],
}

impl<'a> Layout<'a> {
    /// Reads a table's header and the cell map after it.
    pub(crate) const fn from_header(
        header: &'a [u8],
        kind: Kind,
        version: u8,
        data_len: usize,
    ) -> Result<Self, TableError> {
        let (header, cell_map) = ok!(Header::read(header, kind, version, data_len));
        let Header { rows, cols, cells, wraps, mapped, .. } = header;
        let area = rows as u32 * cols as u32;
        let is_grid = cells as u32 == area && !wraps && !kind.is_always_mapped();
        let fits = if mapped { cells as u32 <= area } else { is_grid };
        if cells < 2 || cells > MAX_CELLS || !fits {
            return Err(TableError::Header);
        }
        if cell_map.len() != header.cell_map_len() as usize {
            return Err(TableError::Length);
        }
        // Even an empty slice of the header would keep it in flash.
        Ok(Self { rows, cols, cells, wraps, cell_map: if mapped { cell_map } else { &[] } })
    }

    /// The rows of the board as it is drawn, walls included.
    #[inline]
    #[must_use]
    pub const fn rows(&self) -> u16 {
        self.rows
    }

    /// The columns of the board as it is drawn, walls included.
    #[inline]
    #[must_use]
    pub const fn cols(&self) -> u16 {
        self.cols
    }

    /// How many cells are open.
    #[inline]
    #[must_use]
    pub const fn cell_count(&self) -> u16 {
        self.cells
    }

    /// Whether opposite edges are joined.
    #[inline]
    #[must_use]
    pub const fn wraps(&self) -> bool {
        self.wraps
    }

    /// The cell in this row and column; `None` for a wall or a place off the board.
    #[must_use]
    pub const fn cell(&self, row: u16, col: u16) -> Option<Cell> {
        if row >= self.rows || col >= self.cols {
            return None;
        } else if self.cell_map.is_empty() {
            return Some(Cell::new(row * self.cols + col));
        }
        let (mut low, mut high) = (0, self.cells);
        while low < high {
            let middle = (low + high) / 2;
            let place = some!(self.place(Cell::new(middle)));
            if place.row == row && place.col == col {
                return Some(Cell::new(middle));
            } else if place.row < row || (place.row == row && place.col < col) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        None
    }

    /// A cell's row and column; `None` if the board has no such cell.
    #[inline]
    #[must_use]
    pub const fn place(&self, cell: Cell) -> Option<Place> {
        let id = cell.id();
        if id >= self.cells {
            None
        } else if self.cell_map.is_empty() {
            Some(Place::new(some!(id.checked_div(self.cols)), id % self.cols))
        } else {
            Some(Place::new(some!(self.field(cell, 0)), some!(self.field(cell, 1))))
        }
    }

    /// Where a move leads, through a tunnel if the board wraps; `None` into a wall or off the board.
    #[inline]
    #[must_use]
    pub const fn step(&self, cell: Cell, direction: Move) -> Option<Cell> {
        let id = cell.id();
        if id >= self.cells || self.cols == 0 {
            return None;
        } else if !self.cell_map.is_empty() {
            return self.mapped_step(cell, direction);
        }
        let target = match direction {
            Move::Stay => id,
            Move::Up => id.wrapping_sub(self.cols),
            Move::Down => id + self.cols,
            Move::Left if id % self.cols != 0 => id - 1,
            Move::Right if (id + 1) % self.cols != 0 => id + 1,
            Move::Left | Move::Right => return None,
        };
        if target < self.cells { Some(Cell::new(target)) } else { None }
    }

    /// The position after the cats' turn; `None` if the chase is over, or a move is not possible.
    #[inline]
    #[must_use]
    pub const fn move_cats(&self, position: Position, moves: CatMoves) -> Option<Position> {
        if !is_position(self, position) {
            return None;
        }
        let cat1 = some!(self.step(position.cat1, moves.cat1));
        let cat2 = some!(self.step(position.cat2, moves.cat2));
        Some(Position::new(cat1, cat2, position.mouse))
    }

    /// The position after the mouse's turn; `None` if it is caught, or a wall or a cat is in its way.
    #[inline]
    #[must_use]
    pub const fn move_mouse(&self, position: Position, direction: Move) -> Option<Position> {
        if !is_position(self, position) {
            return None;
        }
        let next = Position { mouse: some!(self.step(position.mouse, direction)), ..position };
        if next.is_caught() { None } else { Some(next) }
    }

    /// The open cells, in order of id.
    pub fn cells(
        &self,
    ) -> impl ExactSizeIterator<Item = Cell> + DoubleEndedIterator + Clone + use<> {
        (0..self.cells).map(Cell::new)
    }

    /// Every position with the mouse on neither cat, in the order of a strategy's letters.
    pub fn positions(&self) -> impl Iterator<Item = Position> + Clone + use<> {
        let cells = self.cells;
        let each = move || (0..cells).map(Cell::new);
        each()
            .flat_map(move |cat1| each().map(move |cat2| (cat1, cat2)))
            .flat_map(move |(cat1, cat2)| each().map(move |mouse| Position { cat1, cat2, mouse }))
            .filter(|position| !position.is_caught())
    }

    /// A bit for the value of each move that is possible from a cell.
    pub(crate) const fn exits(&self, cell: Cell) -> u8 {
        let (mut exits, mut value) = (0, 0);
        while value < 5 {
            exits |= (self.step(cell, Move::ALL[value]).is_some() as u8) << value;
            value += 1;
        }
        exits
    }

    /// [`Layout::step`] from a cell of a board with a cell map. Called alone, it links no division.
    #[inline(always)]
    pub(crate) const fn mapped_step(&self, cell: Cell, direction: Move) -> Option<Cell> {
        if matches!(direction, Move::Stay) {
            return Some(cell);
        }
        let target = some!(self.field(cell, 1 + direction as usize));
        if target < self.cells { Some(Cell::new(target)) } else { None }
    }

    /// A cell's record in the cell map.
    #[inline(always)]
    pub(crate) const fn record(&self, cell: Cell) -> Option<Record<'a>> {
        let at = cell.id() as usize * CELL_RECORD_LEN;
        let (upto_end, _) = some!(self.cell_map.split_at_checked(at + CELL_RECORD_LEN));
        Some(Record(some!(upto_end.last_chunk())))
    }

    /// The lowest move that leads from a cell of a board with a cell map onto another.
    #[inline(never)]
    pub(crate) const fn move_onto(&self, from: Cell, to: Cell) -> Option<Move> {
        if from.index() == to.index() {
            return Some(Move::Stay);
        }
        let record = some!(self.record(from));
        // Written out, since a loop takes twice the instructions on a Cortex-M0.
        if record.leads_to(0, to) {
            Some(Move::Up)
        } else if record.leads_to(1, to) {
            Some(Move::Down)
        } else if record.leads_to(2, to) {
            Some(Move::Left)
        } else if record.leads_to(3, to) {
            Some(Move::Right)
        } else {
            None
        }
    }

    #[inline(always)]
    const fn field(&self, cell: Cell, field: usize) -> Option<u16> {
        read_u16(self.cell_map, cell.id() as usize * CELL_RECORD_LEN + 2 * field)
    }
}

/// A side of a cell is a move value less one, so that `side ^ 1` is the opposite one.
pub const SIDES: usize = 4;

/// What a cell map has for one cell.
#[derive(Clone, Copy)]
pub(crate) struct Record<'a>(&'a [u8; CELL_RECORD_LEN]);

impl Record<'_> {
    #[inline(always)]
    pub const fn place(self) -> Place {
        Place::new(self.number(0), self.number(1))
    }

    /// The id that a step leads to. That of a barred one is no cell's.
    #[inline(always)]
    pub const fn target(self, side: usize) -> u16 {
        self.number(2 + side % SIDES)
    }

    /// The low byte alone decides most of these.
    #[inline(always)]
    const fn leads_to(self, side: usize, cell: Cell) -> bool {
        let [low, high] = cell.id().to_le_bytes();
        self.0[4 + 2 * side] == low && self.0[5 + 2 * side] == high
    }

    #[inline(always)]
    const fn number(self, index: usize) -> u16 {
        u16::from_le_bytes([self.0[2 * index], self.0[2 * index + 1]])
    }
}

/// Layouts are equal if they answer alike, however they are stored.
impl PartialEq for Layout<'_> {
    fn eq(&self, other: &Self) -> bool {
        let size = |layout: &Self| (layout.rows, layout.cols, layout.cells, layout.wraps);
        let around = |layout: &Self, cell| {
            (layout.place(cell), Move::ALL.map(|step| layout.step(cell, step)))
        };
        size(self) == size(other)
            && self.cells().all(|cell| around(self, cell) == around(other, cell))
    }
}

impl Eq for Layout<'_> {}

impl fmt::Debug for Layout<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Layout")
            .field("rows", &self.rows)
            .field("cols", &self.cols)
            .field("cells", &self.cells)
            .field("wraps", &self.wraps)
            .finish_non_exhaustive()
    }
}

/// How many positions a board has, and so how many letters its strategy. Where a `usize` cannot
/// count them, this is `usize::MAX`, which is no table's length.
#[inline]
pub const fn position_count(layout: &Layout<'_>) -> usize {
    let cells = layout.cells as usize;
    cells.saturating_mul(cells - 1).saturating_mul(cells - 1)
}

/// Whether the chase is on: all three are on the board, and the mouse is on neither cat.
#[inline(always)]
pub const fn is_position(layout: &Layout<'_>, position: Position) -> bool {
    let cells = layout.cells as usize;
    let Position { cat1, cat2, mouse } = position;
    cat1.index() < cells && cat2.index() < cells && mouse.index() < cells && !position.is_caught()
}

/// Which letter of a strategy is this position's; `None` if it is caught or off the board.
// Shaped for a Cortex-M0, on which another order of these checks spills registers.
#[inline(always)]
pub const fn position_index(layout: &Layout<'_>, position: Position) -> Option<usize> {
    let cells = layout.cells as usize;
    let (cat1, cat2, mouse) =
        (position.cat1.index(), position.cat2.index(), position.mouse.index());
    if cat1 >= cells || cat2 >= cells || mouse >= cells {
        return None;
    }
    let whole_rows = (cat1 * (cells - 1) + cat2) * (cells - 1);
    if cat1 == mouse || cat2 == mouse {
        return None;
    }
    // Each earlier place of cat 2 takes a letter from its row, unless cat 1 is there too.
    let cat2_places = cat2 + (cat2 < mouse) as usize;
    Some(whole_rows + mouse - cat2_places + (cat1 < cat2_places) as usize - (cat1 < mouse) as usize)
}
