//! Cells, moves and positions.

use core::fmt;

/// An open cell of a board. Ids count the open cells in row-major order, from 0.
// Wider than an id needs: three `u16`s are passed in one register, and cost time to take apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u32);

impl Cell {
    /// The cell with this id. A board that has no such cell answers `None` about it.
    #[inline(always)]
    #[must_use]
    pub const fn new(id: u16) -> Self {
        Self(id as u32)
    }

    /// The cell's id.
    #[inline(always)]
    #[must_use]
    pub const fn id(self) -> u16 {
        self.0 as u16
    }

    #[inline(always)]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

impl From<u16> for Cell {
    fn from(id: u16) -> Self {
        Self::new(id)
    }
}

impl From<Cell> for u16 {
    fn from(cell: Cell) -> Self {
        cell.id()
    }
}

impl From<Cell> for usize {
    #[inline(always)]
    fn from(cell: Cell) -> Self {
        cell.index()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A row and a column of a board as it is drawn, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    /// The row, from the top.
    pub row: u16,
    /// The column, from the left.
    pub col: u16,
}

impl Place {
    /// The place in this row and column.
    #[inline]
    #[must_use]
    pub const fn new(row: u16, col: u16) -> Self {
        Self { row, col }
    }

    /// Where a move leads on an open grid; `None` if the row or the column would leave `u16`.
    #[must_use]
    pub const fn step(self, direction: Move) -> Option<Self> {
        let Self { row, col } = self;
        Some(match direction {
            Move::Stay => self,
            Move::Up => Self::new(some!(row.checked_sub(1)), col),
            Move::Down => Self::new(some!(row.checked_add(1)), col),
            Move::Left => Self::new(row, some!(col.checked_sub(1))),
            Move::Right => Self::new(row, some!(col.checked_add(1))),
        })
    }
}

impl From<(u16, u16)> for Place {
    fn from((row, col): (u16, u16)) -> Self {
        Self { row, col }
    }
}

impl From<Place> for (u16, u16) {
    fn from(place: Place) -> Self {
        (place.row, place.col)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

/// One animal's move. `as u8` gives the contest's move value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
pub enum Move {
    /// No step.
    #[default]
    Stay = 0,
    /// To the row before.
    Up = 1,
    /// To the row after.
    Down = 2,
    /// To the column before.
    Left = 3,
    /// To the column after.
    Right = 4,
}

impl Move {
    /// Every move, in order of value.
    pub const ALL: [Self; 5] = [Self::Stay, Self::Up, Self::Down, Self::Left, Self::Right];
}

impl From<Move> for u8 {
    fn from(direction: Move) -> Self {
        direction as u8
    }
}

impl TryFrom<u8> for Move {
    type Error = NotAMove;

    fn try_from(value: u8) -> Result<Self, NotAMove> {
        Self::ALL.get(usize::from(value)).copied().ok_or(NotAMove)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["stay", "up", "down", "left", "right"][*self as usize])
    }
}

/// What both cats do in one turn: one letter of a strategy.
///
/// ```
/// use gridbake::two_cats::{CatMoves, Move};
///
/// let moves = CatMoves { cat1: Move::Down, cat2: Move::Stay };
/// assert_eq!(moves.letter(), 'K');
/// assert_eq!(CatMoves::from_letter('K'), Some(moves));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CatMoves {
    /// Cat 1's move.
    pub cat1: Move,
    /// Cat 2's move.
    pub cat2: Move,
}

/// Each cat's move by a letter's value. A table, since a Cortex-M0 cannot divide by five.
const MOVES_BY_LETTER: [[Move; 25]; 2] = {
    let mut table = [[Move::Stay; 25]; 2];
    let mut value = 0;
    while value < 25 {
        (table[0][value], table[1][value]) = (Move::ALL[value / 5], Move::ALL[value % 5]);
        value += 1;
    }
    table
};

impl CatMoves {
    /// The moves that a letter from `A` to `Y` stands for.
    #[inline(always)]
    #[must_use]
    pub const fn from_letter(letter: char) -> Option<Self> {
        let value = (letter as u32).wrapping_sub('A' as u32);
        let [cat1, cat2] = &MOVES_BY_LETTER;
        if value < 25 {
            Some(Self { cat1: cat1[value as usize], cat2: cat2[value as usize] })
        } else {
            None
        }
    }

    /// The letter: ASCII `65 + 5 * cat1 + cat2`.
    #[inline(always)]
    #[must_use]
    pub const fn letter(self) -> char {
        (b'A' + 5 * self.cat1 as u8 + self.cat2 as u8) as char
    }
}

impl From<CatMoves> for char {
    fn from(moves: CatMoves) -> Self {
        moves.letter()
    }
}

impl TryFrom<char> for CatMoves {
    type Error = NotAMove;

    fn try_from(letter: char) -> Result<Self, NotAMove> {
        Self::from_letter(letter).ok_or(NotAMove)
    }
}

impl fmt::Display for CatMoves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} and {}", self.cat1, self.cat2)
    }
}

/// A number or a letter that stands for no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct NotAMove;

impl fmt::Display for NotAMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("move values go from 0 to 4, and the cats' letters from A to Y")
    }
}

impl core::error::Error for NotAMove {}

/// Where the three animals are. Positions sort as the letters of a strategy do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// Cat 1's cell.
    pub cat1: Cell,
    /// Cat 2's cell, which may be cat 1's too.
    pub cat2: Cell,
    /// The mouse's cell.
    pub mouse: Cell,
}

impl Position {
    /// The position with the animals on these cells.
    #[inline(always)]
    #[must_use]
    pub const fn new(cat1: Cell, cat2: Cell, mouse: Cell) -> Self {
        Self { cat1, cat2, mouse }
    }

    /// Whether a cat is on the mouse, so that the chase is over.
    #[inline(always)]
    #[must_use]
    pub const fn is_caught(self) -> bool {
        self.mouse.0 == self.cat1.0 || self.mouse.0 == self.cat2.0
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cats on cells {} and {}, mouse on {}", self.cat1.0, self.cat2.0, self.mouse.0)
    }
}
