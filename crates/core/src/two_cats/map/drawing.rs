//! A map as it is drawn, whatever its format, and the choice of its largest area.

use alloc::collections::VecDeque;
use alloc::string::String;
use alloc::vec::Vec;

use super::error::MapError;
use super::lines::Line;
use crate::limits::{MAX_AREA, MAX_BOARD_CELLS};
use crate::memory::{self, OutOfMemory};
use crate::two_cats::board::{Size, check_cell_count};
use crate::two_cats::{Board, BoardError, Edges, Move, Place};

// A place's flags. Bits 1 to 4, by move value, are the walls on its sides.
const OPEN: u8 = 1;
const BLANK: u8 = 1 << 5;
const VISITED: u8 = 1 << 6;

pub struct Drawing {
    /// What the note calls it.
    pub format: String,
    /// Its first and last line.
    pub lines: (usize, usize),
    size: Size,
    flags: Vec<u8>,
}

struct Area {
    /// Up to the most that a board can have.
    places: Vec<Place>,
    cells: usize,
    is_outside: bool,
}

impl Drawing {
    /// A map that is all walls, drawn on `lines`.
    pub fn new(
        format: String,
        lines: &[Line<'_>],
        rows: usize,
        cols: usize,
    ) -> Result<Self, MapError> {
        let number = |line: Option<&Line<'_>>| line.map_or(0, |line| line.number);
        let size = Self::size(rows, cols)?;
        let lines = (number(lines.first()), number(lines.last()));
        Ok(Self { format, lines, size, flags: memory::filled(0, size.area() as usize)? })
    }

    /// Refuses a rectangle that is past the limits.
    pub fn size(rows: usize, cols: usize) -> Result<Size, MapError> {
        match (u16::try_from(rows), u16::try_from(cols)) {
            (Ok(rows), Ok(cols)) if u32::from(rows) * u32::from(cols) <= MAX_AREA => {
                Ok(Size { rows, cols, edges: Edges::Closed })
            }
            _ => Err(MapError::Board(BoardError::TooLarge)),
        }
    }

    pub fn open(&mut self, row: usize, col: usize) {
        self.set(row, col, OPEN);
    }

    /// Opens a place that may be the space around the map.
    pub fn open_blank(&mut self, row: usize, col: usize) {
        self.set(row, col, OPEN | BLANK);
    }

    pub fn add_wall(&mut self, row: usize, col: usize, side: Move) {
        self.set(row, col, 1 << side as u8);
    }

    /// The board of the largest area, and how many open cells the others have.
    pub fn into_board(mut self, edges: Edges) -> Result<(Board, usize), MapError> {
        self.size.edges = edges;
        let rank = |area: &Area| (area.cells > 1, !area.is_outside, area.cells);
        let mut best = Area { places: Vec::new(), cells: 0, is_outside: true };
        let (mut open_cells, mut queue) = (0, VecDeque::new());
        for start in self.size.places() {
            if self.flags[self.index(start)] & (OPEN | VISITED) == OPEN {
                let area = self.flood(start, &mut queue)?;
                open_cells += area.cells;
                if rank(&area) > rank(&best) {
                    best = area;
                }
            }
        }
        check_cell_count(best.cells).map_err(MapError::Board)?;
        best.places.sort_unstable();
        let can_step = |place, direction| self.step(place, direction).is_some();
        Ok((Board::from_places(self.size, &best.places, can_step), open_cells - best.cells))
    }

    fn flood(&mut self, start: Place, queue: &mut VecDeque<Place>) -> Result<Area, OutOfMemory> {
        let Size { rows, cols, .. } = self.size;
        let (mut places, mut cells) = (Vec::new(), 0);
        let (mut only_blanks, mut touches_edge) = (true, false);
        self.set(start.row.into(), start.col.into(), VISITED);
        queue.push_back(start);
        while let Some(place) = queue.pop_front() {
            queue.try_reserve(4)?;
            cells += 1;
            if cells <= MAX_BOARD_CELLS.into() {
                places.push(place);
            }
            only_blanks &= self.flags[self.index(place)] & BLANK != 0;
            touches_edge |=
                place.row == 0 || place.col == 0 || place.row == rows - 1 || place.col == cols - 1;
            for direction in [Move::Up, Move::Down, Move::Left, Move::Right] {
                let next = self.step(place, direction);
                if let Some(next) = next.filter(|&next| self.flags[self.index(next)] & VISITED == 0)
                {
                    self.set(next.row.into(), next.col.into(), VISITED);
                    queue.push_back(next);
                }
            }
        }
        Ok(Area { places, cells, is_outside: only_blanks && touches_edge })
    }

    /// A step needs a gap on both sides, which differ only at the outer wall.
    #[inline]
    fn step(&self, place: Place, direction: Move) -> Option<Place> {
        let back = match direction {
            Move::Stay => return Some(place),
            Move::Up => Move::Down,
            Move::Down => Move::Up,
            Move::Left => Move::Right,
            Move::Right => Move::Left,
        };
        let next = self.size.step(place, direction)?;
        let is_open =
            |place, side: Move| self.flags[self.index(place)] & (OPEN | 1 << side as u8) == OPEN;
        (is_open(place, direction) && is_open(next, back)).then_some(next)
    }

    #[inline]
    fn set(&mut self, row: usize, col: usize, flags: u8) {
        self.flags[row * usize::from(self.size.cols) + col] |= flags;
    }

    #[inline]
    fn index(&self, place: Place) -> usize {
        usize::from(place.row) * usize::from(self.size.cols) + usize::from(place.col)
    }
}
