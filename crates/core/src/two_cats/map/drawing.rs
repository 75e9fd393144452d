//! A map as it is drawn, whatever its format, and the choice of its area.

use alloc::collections::VecDeque;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::error::MapError;
use super::lines::Line;
use crate::limits::{MAX_AREA, MAX_BOARD_CELLS};
use crate::memory::{self, OutOfMemory};
use crate::two_cats::board::owned::{Size, check_cell_count};
use crate::two_cats::{Board, BoardError, Edges, Move, Place};

// A place's flags. Bits 1 to 4, by move value, are the walls on its sides.
const OPEN: u8 = 1;
const BLANK: u8 = 1 << 5;
const VISITED: u8 = 1 << 6;

pub const SIDES: [Move; 4] = [Move::Up, Move::Down, Move::Left, Move::Right];

#[derive(Clone, Debug)]
pub struct Drawing {
    /// What the note calls it.
    pub format: String,
    /// The numbers of its lines.
    pub lines: RangeInclusive<usize>,
    /// The number of the line that each row of tiles is written on.
    pub row_lines: Vec<usize>,
    pub marks: Marks,
    /// Whether each mark is a tile of floor, as the text has it.
    pub has_floor_marks: bool,
    /// A place that the map itself names as the start.
    pub start: Option<Place>,
    /// Why the walls may be the floor. Choosing an open place for the game settles that.
    pub doubt: Option<MapError>,
    size: Size,
    flags: Vec<u8>,
}

/// The character on each open place.
#[derive(Clone, Debug)]
pub struct Marks {
    cols: u16,
    by_place: Vec<Option<char>>,
}

impl Marks {
    pub fn all(&self) -> impl Iterator<Item = char> + '_ {
        self.by_place.iter().filter_map(|&mark| mark)
    }

    pub fn places_of(&self, mark: char) -> impl Iterator<Item = Place> + '_ {
        let rows = (0..=u16::MAX).zip(self.by_place.chunks(self.cols.max(1).into()));
        rows.flat_map(move |(row, marks)| {
            let found = (0..=u16::MAX).zip(marks).filter(move |(_, found)| **found == Some(mark));
            found.map(move |(col, _)| Place::new(row, col))
        })
    }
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
        let row_lines = memory::collected(lines.iter().map(|line| line.number))?;
        let lines = number(lines.first())..=number(lines.last());
        let marks =
            Marks { cols: size.cols, by_place: memory::filled(None, size.area() as usize)? };
        Ok(Self {
            format,
            lines,
            row_lines,
            marks,
            has_floor_marks: false,
            start: None,
            doubt: None,
            size,
            flags: memory::filled(0, size.area() as usize)?,
        })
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

    pub fn open(&mut self, row: usize, col: usize, mark: Option<char>) {
        self.set(row, col, OPEN);
        self.marks.by_place[row * usize::from(self.size.cols) + col] = mark;
    }

    /// Notes that an open place may be the space around the map.
    pub fn set_blank(&mut self, row: usize, col: usize) {
        self.set(row, col, BLANK);
    }

    pub fn add_wall(&mut self, row: usize, col: usize, side: Move) {
        self.set(row, col, 1 << side as u8);
    }

    pub fn is_open(&self, place: Place) -> bool {
        place.row < self.size.rows
            && place.col < self.size.cols
            && self.flags[self.index(place)] & OPEN != 0
    }

    pub fn has_wall(&self, place: Place, side: Move) -> bool {
        self.flags[self.index(place)] & 1 << side as u8 != 0
    }

    pub fn is_blank(&self, place: Place) -> bool {
        self.flags[self.index(place)] & BLANK != 0
    }

    pub fn mark(&self, place: Place) -> Option<char> {
        self.marks.by_place[self.index(place)]
    }

    pub fn places(&self) -> impl Iterator<Item = Place> + use<> {
        self.size.places()
    }

    /// The next place as the map is drawn, whatever the walls and the edges.
    pub fn neighbour(&self, place: Place, side: Move) -> Option<Place> {
        Size { edges: Edges::Closed, ..self.size }.step(place, side)
    }

    pub fn neighbours(&self, place: Place) -> impl Iterator<Item = Place> + '_ {
        SIDES.into_iter().filter_map(move |side| self.neighbour(place, side))
    }

    pub fn is_all_open(&self) -> bool {
        self.flags.iter().all(|flags| flags & OPEN != 0)
    }

    /// The board of one area, and how many open cells the others have. The area is that of
    /// `chosen`, or else of the map's own start, or else the largest.
    pub fn board(
        &mut self,
        edges: Edges,
        chosen: Option<Place>,
    ) -> Result<(Board, usize), MapError> {
        self.size.edges = edges;
        if let Some(place) = chosen.filter(|&place| !self.is_open(place)) {
            return Err(MapError::whole(format_args!(
                "{place} is not an open cell; rows and columns count from 0"
            )));
        }
        let mut queue = VecDeque::new();
        let mut best = match chosen.or(self.start) {
            Some(start) => self.flood(start, &mut queue)?,
            None => Area { places: Vec::new(), cells: 0, is_outside: true },
        };
        let (is_settled, mut open_cells) = (chosen.is_some() || best.cells > 1, best.cells);
        let rank = |area: &Area| (area.cells > 1, !area.is_outside, area.cells);
        for start in self.size.places() {
            if self.flags[self.index(start)] & (OPEN | VISITED) == OPEN {
                let area = self.flood(start, &mut queue)?;
                open_cells += area.cells;
                if !is_settled && rank(&area) > rank(&best) {
                    best = area;
                }
            }
        }
        check_cell_count(best.cells).map_err(MapError::Board)?;
        best.places.sort_unstable();
        let can_step = |place, direction| self.step(place, direction).is_some();
        let board = Board::from_places(self.size, &best.places, can_step);
        Ok((board, open_cells - best.cells))
    }

    fn flood(&mut self, start: Place, queue: &mut VecDeque<Place>) -> Result<Area, OutOfMemory> {
        let (mut places, mut cells) = (Vec::new(), 0);
        let (mut only_blanks, mut runs_along_edge) = (true, false);
        self.set(start.row.into(), start.col.into(), VISITED);
        queue.push_back(start);
        while let Some(place) = queue.pop_front() {
            queue.try_reserve(4)?;
            cells += 1;
            if cells <= MAX_BOARD_CELLS.into() {
                places.push(place);
            }
            only_blanks &= self.is_blank(place);
            for direction in SIDES {
                let next = self.step(place, direction);
                // A tunnel's mouth is on the edge too, but has no neighbour there.
                let is_along = |next| self.is_on_edge(next) && place.step(direction) == Some(next);
                runs_along_edge |= self.is_on_edge(place) && next.is_some_and(is_along);
                if let Some(next) = next.filter(|&next| self.flags[self.index(next)] & VISITED == 0)
                {
                    self.set(next.row.into(), next.col.into(), VISITED);
                    queue.push_back(next);
                }
            }
        }
        Ok(Area { places, cells, is_outside: only_blanks && runs_along_edge })
    }

    pub fn is_on_edge(&self, Place { row, col }: Place) -> bool {
        row == 0 || col == 0 || row == self.size.rows - 1 || col == self.size.cols - 1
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
    pub fn index(&self, place: Place) -> usize {
        usize::from(place.row) * usize::from(self.size.cols) + usize::from(place.col)
    }
}
