//! Two cats on one clock: the code to copy into a real-time game.

use gridbake::two_cats::{CatMoves, Cell, Layout, Position};

/// The player is moving from `cell` to `ahead`. Half way there, set `cell` to `ahead`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Player {
    pub cell: Cell,
    pub ahead: Cell,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cats {
    pub cells: [Cell; 2],
    ahead: [Cell; 2],
    tick: u32,
    ticks_per_cell: u32,
}

impl Cats {
    /// They take at least two ticks to cross a cell.
    pub fn new(cells: [Cell; 2], ticks_per_cell: u32) -> Self {
        Self { cells, ahead: cells, tick: 0, ticks_per_cell }
    }

    /// Call this once a tick, after the player has moved. It is true if the player is caught.
    pub fn tick(
        &mut self,
        layout: &Layout<'_>,
        player: Player,
        ask: impl FnOnce(Position) -> Option<CatMoves>,
    ) -> bool {
        if self.cells.contains(&player.cell) {
            return true;
        }
        if self.tick == 0 {
            let mouse = if self.cells.contains(&player.ahead) { player.cell } else { player.ahead };
            let now = Position::new(self.cells[0], self.cells[1], mouse);
            // With no answer, the cats stay.
            let next = ask(now).and_then(|moves| layout.move_cats(now, moves)).unwrap_or(now);
            self.ahead = [next.cat1, next.cat2];
        }
        self.tick = (self.tick + 1) % self.ticks_per_cell;
        if self.tick == self.ticks_per_cell / 2 {
            self.cells = self.ahead;
        }
        self.cells.contains(&player.cell)
    }
}
