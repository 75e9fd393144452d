//! The walking distances between all cells.

use gridbake_core::memory::{self, OutOfMemory};
use gridbake_core::two_cats::walking::{self, UNREACHABLE};
use gridbake_core::two_cats::{CatMoves, Cell, Layout, Move, Position};

pub struct Walks {
    steps: Vec<[Option<Cell>; 5]>,
    distances: Vec<u16>,
}

impl Walks {
    pub fn new(layout: &Layout<'_>) -> Result<Self, OutOfMemory> {
        let steps = walking::steps(layout);
        let mut distances = memory::reserved(steps.len().pow(2))?;
        layout.cells().for_each(|cell| distances.extend(walking::walk(&steps, cell).distances));
        Ok(Self { steps, distances })
    }

    pub fn steps(&self, cell: Cell) -> &[Option<Cell>; 5] {
        &self.steps[usize::from(cell.id())]
    }

    /// All the cells, each corridor to its end before the next.
    pub fn depth_first(&self) -> Vec<Cell> {
        let (mut seen, mut order) = (vec![false; self.steps.len()], Vec::new());
        let mut stack: Vec<Cell> = (0..self.steps.len() as u16).rev().map(Cell::new).collect();
        while let Some(cell) = stack.pop() {
            if !std::mem::replace(&mut seen[usize::from(cell)], true) {
                order.push(cell);
                stack.extend(self.steps(cell).iter().rev().flatten());
            }
        }
        order
    }

    /// Whether both cats [close in](Self::closes_in), which is all they can do about an escape.
    pub fn both_close_in(&self, position: Position, moves: CatMoves) -> bool {
        self.closes_in(position.cat1, moves.cat1, position.mouse)
            && self.closes_in(position.cat2, moves.cat2, position.mouse)
    }

    /// Whether a move is a step toward the mouse, or a stay if there is no way to it.
    pub fn closes_in(&self, cat: Cell, direction: Move, mouse: Cell) -> bool {
        match self.distance(cat, mouse) {
            UNREACHABLE => direction == Move::Stay,
            walk => self.steps(cat)[direction as usize]
                .is_some_and(|next| self.distance(next, mouse) < walk),
        }
    }

    pub fn distance(&self, cell: Cell, mouse: Cell) -> u16 {
        self.distances[usize::from(mouse.id()) * self.steps.len() + usize::from(cell.id())]
    }
}
