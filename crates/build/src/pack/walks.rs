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

    /// What a table stores. Neighbours differ by at most one, so that is enough to tell the way.
    pub fn modulo_256(&self, cell: Cell, mouse: Cell) -> u8 {
        self.distance(cell, mouse) as u8
    }

    /// How much farther from the mouse a move takes a cat; `None` if it is not possible.
    pub fn change(&self, cat: Cell, direction: Move, mouse: Cell) -> Option<i32> {
        let next = self.steps(cat)[direction as usize]?;
        Some(i32::from(self.distance(next, mouse)) - i32::from(self.distance(cat, mouse)))
    }

    /// Whether a move is a step toward the mouse, or a stay if there is no way to it.
    pub fn closes_in(&self, cat: Cell, direction: Move, mouse: Cell) -> bool {
        match self.distance(cat, mouse) {
            UNREACHABLE => direction == Move::Stay,
            _ => self.change(cat, direction, mouse) == Some(-1),
        }
    }

    fn distance(&self, cell: Cell, mouse: Cell) -> u16 {
        self.distances[usize::from(mouse.id()) * self.steps.len() + usize::from(cell.id())]
    }
}
