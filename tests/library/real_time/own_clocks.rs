//! Cats that each ask in the middle of their own cell, which has no promise.

use gridbake::two_cats::{CatMoves, Cell, Layout, Position};

use super::one_clock::Player;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cats {
    pub cells: [Cell; 2],
    ahead: [Cell; 2],
    ticks: [u32; 2],
    ticks_per_cell: u32,
}

impl Cats {
    /// `ticks` says how far each cat's clock has run.
    pub fn new(cells: [Cell; 2], ticks: [u32; 2], ticks_per_cell: u32) -> Self {
        Self { cells, ahead: cells, ticks, ticks_per_cell }
    }

    /// As for cats on one clock.
    pub fn tick(
        &mut self,
        layout: &Layout<'_>,
        player: Player,
        mut ask: impl FnMut(Position) -> Option<CatMoves>,
    ) -> bool {
        for cat in 0..2 {
            if self.cells.contains(&player.cell) {
                return true;
            }
            if self.ticks[cat] == 0 {
                let mouse =
                    if self.cells.contains(&player.ahead) { player.cell } else { player.ahead };
                let now = Position::new(self.cells[0], self.cells[1], mouse);
                let next = ask(now).and_then(|moves| layout.move_cats(now, moves)).unwrap_or(now);
                self.ahead[cat] = [next.cat1, next.cat2][cat];
            }
            self.ticks[cat] = (self.ticks[cat] + 1) % self.ticks_per_cell;
            if self.ticks[cat] == self.ticks_per_cell / 2 {
                self.cells[cat] = self.ahead[cat];
            }
        }
        self.cells.contains(&player.cell)
    }
}
