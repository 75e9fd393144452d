//! A solved board, and its answers.

use alloc::vec::Vec;
use core::fmt;

use super::best_moves::{Approach, Candidates, Span, byte_of_bit, to_bytes};
use super::bits::{Bits, WIDTHS, vectorized};
use super::placement::Placement;
use super::rounds::{self, Planes};
use super::{Solver, Summary};
use crate::memory::OutOfMemory;
use crate::two_cats::distances::best_reply;
use crate::two_cats::{
    Board, CatMoves, Cell, Distance, Layout, MAX_CELLS, Move, Position, position_index,
};

const MAX_BITS: usize = 64 * WIDTHS[WIDTHS.len() - 1];

/// How many words the letters are worked out for at once, where the width allows.
const WIDE: usize = 4;

/// A solved board. It answers what a baked `Strategy` and `Distances` do, with the same answers.
///
/// It displays as the strategy string, in pieces and with no heap, so that `write!` streams it.
/// That string is empty if the mouse can escape from anywhere.
#[derive(Clone)]
pub struct Solution {
    board: Board,
    summary: Summary,
    placement: Placement,
    approach: Approach,
    planes: Planes,
    /// By cell id: its [`byte_of_bit`].
    byte_of_cell: Vec<u16>,
}

impl Solution {
    pub(super) fn new(board: &Board, solver: &Solver<'_>) -> Result<Self, OutOfMemory> {
        let (board, placement) = (board.clone(), Placement::new(&board.layout()));
        let words_at_once = if placement.words % WIDE == 0 { WIDE } else { 1 };
        let byte_of = |cell| byte_of_bit(placement.bit_of_cell(cell), words_at_once) as u16;
        let byte_of_cell = board.layout().cells().map(byte_of).collect();
        let approach = Approach::new(&placement)?;
        let plane_count = approach.diameter.max(1).ilog2() as usize + 1;
        let (summary, planes) = rounds::run(&placement, plane_count, solver)?;
        Ok(Self { board, summary, placement, approach, planes, byte_of_cell })
    }

    /// The board's cells and steps.
    pub fn layout(&self) -> Layout<'_> {
        self.board.layout()
    }

    /// Whether the cats always win, how fast, and from where.
    pub fn summary(&self) -> Summary {
        self.summary
    }

    /// The moves that catch the mouse soonest. Where it can escape, they close in.
    ///
    /// `None` if the mouse is caught, or an animal is off the board.
    pub fn cat_moves(&self, position: Position) -> Option<CatMoves> {
        let (mut candidates, span, bit) = self.fastest_at(position)?;
        candidates.closest(&self.approach, self.placement.words, span);
        let letter = b'A' + number_at(&candidates.lowest(), bit) as u8;
        let mut captures = self.captures(position.cat1, position.cat2);
        let capture = captures.find(|&(mouse, _)| mouse == position.mouse);
        capture.map(|(_, moves)| moves).or(CatMoves::from_letter(letter.into()))
    }

    /// How the chase ends with the cats to move; `None` if it is over or off the board.
    pub fn distance(&self, position: Position) -> Option<Distance> {
        let (candidates, _, bit) = self.fastest_at(position)?;
        Some(self.distance_with(number_at(&candidates.moves_left[..self.planes.count], bit)))
    }

    /// With the mouse to move, the move that makes the chase longest: the lowest among equals.
    ///
    /// `None` if the mouse is caught, or an animal is off the board.
    pub fn mouse_move(&self, position: Position) -> Option<Move> {
        best_reply(Move::ALL.map(|reply| self.distance(self.layout().move_mouse(position, reply)?)))
    }

    fn fastest_at(&self, position: Position) -> Option<(Candidates<1>, Span, usize)> {
        position_index(&self.layout(), position)?;
        let bit = self.placement.bit_of_cell(position.mouse);
        let span = Span { cat1: position.cat1, cat2: position.cat2, word: bit / 64 };
        let mut candidates = Candidates::NONE;
        candidates.fastest(&self.placement, &self.planes, span);
        Some((candidates, span, bit % 64))
    }

    #[inline(always)]
    fn distance_with(&self, moves_left: u16) -> Distance {
        if self.summary.escapes > 0 && moves_left as u32 + 1 == 1 << self.planes.count {
            Distance::Escape
        } else {
            Distance::Capture(moves_left + 1)
        }
    }

    /// The cells next to a cat, each with the moves that capture there, in order of preference.
    fn captures(
        &self,
        cat1: Cell,
        cat2: Cell,
    ) -> impl DoubleEndedIterator<Item = (Cell, CatMoves)> {
        let steps = |cat: Cell| {
            let targets = self.placement.steps[cat.index()].into_iter().zip(Move::ALL);
            targets.filter_map(|(target, direction)| Some((target?, direction)))
        };
        let by_cat1 = steps(cat1).map(|(cell, cat1)| (cell, CatMoves { cat1, cat2: Move::Stay }));
        let by_cat2 = steps(cat2).map(|(cell, cat2)| (cell, CatMoves { cat1: Move::Stay, cat2 }));
        by_cat1.chain(by_cat2)
    }

    /// Works out one pair of cats for every mouse cell. `read` turns each span into bytes.
    #[inline(always)]
    fn for_each_span<const N: usize>(
        &self,
        (cat1, cat2): (Cell, Cell),
        candidates: &mut Candidates<N>,
        mut read: impl FnMut(&mut Candidates<N>, Span),
    ) {
        for word in (0..self.placement.words).step_by(N) {
            let span = Span { cat1, cat2, word };
            candidates.fastest(&self.placement, &self.planes, span);
            read(candidates, span);
        }
    }

    #[inline(always)]
    fn write_letters<const N: usize>(&self, out: &mut dyn fmt::Write) -> fmt::Result {
        let cells = self.placement.cells();
        let mut candidates = Candidates::<N>::NONE;
        let (mut values, mut letters) = ([0; MAX_BITS], [0; MAX_CELLS as usize]);
        for pair in 0..cells * cells {
            let (cat1, cat2) = (Cell::new((pair / cells) as u16), Cell::new((pair % cells) as u16));
            self.for_each_span(
                (cat1, cat2),
                &mut candidates,
                #[inline(always)]
                |candidates, span| {
                    candidates.closest(&self.approach, self.placement.words, span);
                    to_bytes(&candidates.lowest(), &mut values[64 * span.word..]);
                },
            );
            for (letter, &byte) in letters.iter_mut().zip(&self.byte_of_cell) {
                *letter = b'A' + values[byte as usize % MAX_BITS];
            }
            for (mouse, moves) in self.captures(cat1, cat2).rev() {
                letters[mouse.index()] = moves.letter() as u8;
            }

            // The mouse is on neither cat.
            let (low, high) = (cat1.min(cat2).index(), cat1.max(cat2).index());
            letters.copy_within(high + 1..cells, high);
            if low != high {
                letters.copy_within(low + 1..cells, low);
            }
            let len = cells - 1 - usize::from(low != high);
            out.write_str(core::str::from_utf8(&letters[..len]).map_err(|_| fmt::Error)?)?;
        }
        Ok(())
    }

    /// For each mouse cell, the number in up to 32 bit planes that `pick` takes from the candidates.
    fn numbers<const N: usize, const PLANES: usize>(
        &self,
        cats: (Cell, Cell),
        pick: impl Fn(&Candidates<N>) -> [Bits<N>; PLANES],
    ) -> Vec<u32> {
        let mut bytes = [[0; MAX_BITS]; 4];
        let mut candidates = Candidates::NONE;
        self.for_each_span(cats, &mut candidates, |candidates, span| {
            for (planes, bytes) in pick(candidates).chunks(8).zip(&mut bytes) {
                to_bytes(planes, &mut bytes[64 * span.word..]);
            }
        });
        let [a, b, c, d] = &bytes;
        let number = |at: usize| u32::from_le_bytes([a[at], b[at], c[at], d[at]]);
        self.byte_of_cell.iter().map(|&byte| number(byte as usize)).collect()
    }

    fn winning<const N: usize>(&self, candidates: &Candidates<N>) -> [Bits<N>; 25] {
        let planes = &candidates.moves_left[..self.planes.count];
        let escapes = if self.summary.escapes > 0 { Bits::FULL } else { Bits::EMPTY };
        let escapes = planes.iter().fold(escapes, |all_ones, &plane| all_ones & plane);
        candidates.by_value().map(|cells| cells & !escapes)
    }

    fn is_wide(&self) -> bool {
        self.placement.words % WIDE == 0
    }
}

fn number_at(planes: &[Bits<1>], bit: usize) -> u16 {
    planes.iter().rev().fold(0, |number, plane| number << 1 | u16::from(plane.has(bit)))
}

/// Writes a letter for every position, even if the mouse can escape.
pub fn write_letters(solution: &Solution, out: &mut dyn fmt::Write) -> fmt::Result {
    if solution.is_wide() {
        vectorized(
            #[inline(always)]
            || solution.write_letters::<WIDE>(out),
        )
    } else {
        solution.write_letters::<1>(out)
    }
}

/// The distance for each mouse cell, given two cells of the board. The cats' own mean nothing.
pub fn distance_row(solution: &Solution, cat1: Cell, cat2: Cell) -> Vec<Distance> {
    let moves_left = if solution.is_wide() {
        solution.numbers::<WIDE, 16>((cat1, cat2), |candidates| candidates.moves_left)
    } else {
        solution.numbers::<1, 16>((cat1, cat2), |candidates| candidates.moves_left)
    };
    moves_left.into_iter().map(|moves| solution.distance_with(moves as u16)).collect()
}

/// For each mouse cell, a bit for the value of each letter that forces the capture soonest.
/// There is none where the mouse can escape.
pub fn optimal_row(solution: &Solution, cat1: Cell, cat2: Cell) -> Vec<u32> {
    if solution.is_wide() {
        solution.numbers::<WIDE, 25>((cat1, cat2), |candidates| solution.winning(candidates))
    } else {
        solution.numbers::<1, 25>((cat1, cat2), |candidates| solution.winning(candidates))
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.summary.escapes == 0 { write_letters(self, f) } else { Ok(()) }
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution")
            .field("layout", &self.layout())
            .field("summary", &self.summary)
            .finish_non_exhaustive()
    }
}
