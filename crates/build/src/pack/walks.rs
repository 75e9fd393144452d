//! The walking distances between all cells.

use gridbake_core::memory::{self, OutOfMemory};
use gridbake_core::two_cats::walking::{self, UNREACHABLE};
use gridbake_core::two_cats::{Cell, Layout, Move};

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
