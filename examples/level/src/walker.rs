//! An animal that crosses the level on a clock of its own.

use gridbake::two_cats::{Cell, Layout, Move};

#[derive(Clone, Copy)]
pub struct Walker {
    pub cell: Cell,
    /// The cell that it is heading into. Half way there, that becomes its own.
    pub ahead: Cell,
    tick: u32,
    ticks_per_cell: u32,
}

impl Walker {
    pub fn new(cell: Cell, ticks_per_cell: u32) -> Self {
        Self { cell, ahead: cell, tick: 0, ticks_per_cell }
    }

    /// Lets a tick pass. True in the middle of a cell, where it needs its next move.
    pub fn advance(&mut self) -> bool {
        self.tick = (self.tick + 1) % self.ticks_per_cell;
        if self.tick == self.ticks_per_cell / 2 {
            self.cell = self.ahead;
        }
        self.tick == 0
    }

    /// A step into a wall is a stay.
    pub fn head(&mut self, layout: &Layout, step: Move) {
        self.ahead = layout.step(self.cell, step).unwrap_or(self.cell);
    }
}
