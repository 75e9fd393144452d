//! A solved board, and its answers.

use core::fmt;

use super::best_moves::{Approach, Costs};
use super::bits::Bits;
use super::placement::Placement;
use super::rounds::{self, Planes};
use super::settings::Solver;
use super::summary::Summary;
use crate::memory::OutOfMemory;
use crate::two_cats::board::distance::best_reply;
use crate::two_cats::{Board, CatMoves, Cell, Distance, Layout, Move, Position, position_index};

/// A solved board. It answers what a baked `Strategy` and `Distances` do, with the same answers.
///
/// It displays as the strategy string, a piece at a time, so that `write!` streams it. That string
/// is empty if the mouse can escape from anywhere.
#[derive(Clone)]
pub struct Solution {
    board: Board,
    summary: Summary,
    pub(super) placement: Placement,
    approach: Approach,
    planes: Planes,
}

impl Solution {
    pub(super) fn new(board: &Board, solver: &Solver<'_>) -> Result<Self, OutOfMemory> {
        let placement = Placement::new(&board.layout(), solver.spares_memory);
        let approach = Approach::new(&placement)?;
        // Starting with the planes that the longest walk needs spares most of the regrowing.
        let plane_count = approach.diameter.max(1).ilog2() as usize + 1;
        let (summary, planes) = rounds::run(&placement, plane_count, solver)?;
        Ok(Self { board: board.clone(), summary, placement, approach, planes })
    }

    /// The board's cells and steps.
    #[must_use]
    pub fn layout(&self) -> Layout<'_> {
        self.board.layout()
    }

    /// Whether the cats always win, how fast, and from where.
    #[must_use]
    pub fn summary(&self) -> Summary {
        self.summary
    }

    /// The moves that catch the mouse soonest. Where it can escape, they close in.
    ///
    /// `None` if the mouse is caught, or an animal is off the board.
    #[must_use]
    pub fn cat_moves(&self, position: Position) -> Option<CatMoves> {
        position_index(&self.layout(), position)?;
        let bit = self.placement.bit_of_cell(position.mouse);
        let choice = self.costs(bit / 64).choose(position.cat1, position.cat2);
        let direction = |planes: [Bits<1>; 3]| Move::ALL[usize::from(number_at(&planes, bit % 64))];
        let mut moves = CatMoves { cat1: direction(choice.cat1), cat2: direction(choice.cat2) };
        self.for_each_capture(position.cat1, position.cat2, |mouse, capture| {
            if mouse == position.mouse {
                moves = capture;
            }
        });
        Some(moves)
    }

    /// How the chase ends with the cats to move; `None` if it is over or off the board.
    #[must_use]
    pub fn distance(&self, position: Position) -> Option<Distance> {
        position_index(&self.layout(), position)?;
        let is_beside =
            |cat: Cell| self.placement.steps[cat.index()].contains(&Some(position.mouse));
        if is_beside(position.cat1) || is_beside(position.cat2) {
            return Some(Distance::Capture(1));
        }
        let bit = self.placement.bit_of_cell(position.mouse);
        Some(self.distance_with(self.costs(bit / 64).least_left(
            position.cat1,
            position.cat2,
            bit % 64,
        )))
    }

    /// With the mouse to move, the move that makes the chase longest: the lowest among equals.
    ///
    /// `None` if the mouse is caught, or an animal is off the board.
    #[must_use]
    pub fn mouse_move(&self, position: Position) -> Option<Move> {
        best_reply(Move::ALL.map(|reply| self.distance(self.layout().move_mouse(position, reply)?)))
    }

    #[inline(always)]
    pub(super) fn costs<const N: usize>(&self, word: usize) -> Costs<'_, N> {
        Costs { placement: &self.placement, planes: &self.planes, approach: &self.approach, word }
    }

    /// With escapes the last round changes nothing, so no cell's round number is all ones.
    #[inline(always)]
    pub(super) fn distance_with(&self, moves_left: u16) -> Distance {
        if self.summary.escapes > 0 && moves_left as u32 + 1 == 1 << self.planes.count {
            Distance::Escape
        } else {
            Distance::Capture(moves_left + 1)
        }
    }

    /// Visits the cells next to a cat with the moves that capture there, the preferred ones last.
    #[inline(always)]
    pub(super) fn for_each_capture(
        &self,
        cat1: Cell,
        cat2: Cell,
        mut visit: impl FnMut(Cell, CatMoves),
    ) {
        let stay = CatMoves { cat1: Move::Stay, cat2: Move::Stay };
        for (cat, is_cat1) in [(cat2, false), (cat1, true)] {
            for step in [Move::Right, Move::Left, Move::Down, Move::Up] {
                if let Some(cell) = self.placement.steps[cat.index()][step as usize] {
                    visit(
                        cell,
                        if is_cat1 {
                            CatMoves { cat1: step, ..stay }
                        } else {
                            CatMoves { cat2: step, ..stay }
                        },
                    );
                }
            }
        }
    }
}

fn number_at(planes: &[Bits<1>], bit: usize) -> u16 {
    planes.iter().rev().fold(0, |number, plane| number << 1 | u16::from(plane.has(bit)))
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution")
            .field("layout", &self.layout())
            .field("summary", &self.summary)
            .finish_non_exhaustive()
    }
}

/// The cat moves that are left after this one, with the mouse to move; `None` for an escape.
/// All three must be on the board.
pub fn moves_left(solution: &Solution, Position { cat1, cat2, mouse }: Position) -> Option<u16> {
    let bit = solution.placement.bit_of_cell(mouse);
    let moves = solution.costs(bit / 64).moves_left(cat1, cat2, bit % 64);
    (solution.distance_with(moves) != Distance::Escape).then_some(moves)
}

/// The sum of [`moves_left`] over the mouse's cells; `None` if it escapes from any.
pub fn sum_of_moves_left(solution: &Solution, cat1: Cell, cat2: Cell) -> Option<u32> {
    let planes = solution.costs::<1>(0).planes_of(cat1, cat2);
    let words = solution.placement.words;
    let mut sum = 0;
    for (word, &cells) in solution.placement.all_cells.0[..words].iter().enumerate() {
        let mut all_ones = cells;
        for plane in 0..solution.planes.count {
            let bits = planes[plane * words + word] & cells;
            sum += bits.count_ones() << plane;
            all_ones &= bits;
        }
        if all_ones != 0 && solution.summary.escapes > 0 {
            return None;
        }
    }
    Some(sum)
}
