//! The cats' part of the game: the code to copy.

use gridbake::two_cats::{Hunt, Position, Trail};

use crate::walker::Walker;

pub struct Cats {
    pub walkers: [Walker; 2],
    hunt: Hunt<'static>,
    trail: Trail<'static>,
}

impl Cats {
    /// At home. Each cat has its own pace.
    pub fn new(hunt: Hunt<'static>, ticks_per_cell: [u32; 2]) -> Self {
        let home = hunt.start();
        let cat1 = Walker::new(home.cat1, ticks_per_cell[0]);
        let cat2 = Walker::new(home.cat2, ticks_per_cell[1]);
        Self { walkers: [cat1, cat2], hunt, trail: hunt.trail() }
    }

    pub fn tick(&mut self, player: Walker, is_resting: bool) {
        for cat in 0..2 {
            if !self.walkers[cat].advance() {
                continue;
            }
            let [cat1, cat2] = self.walkers.map(|walker| walker.cell);
            // The cell that the player is heading into, unless a cat is there.
            let mouse =
                if [cat1, cat2].contains(&player.ahead) { player.cell } else { player.ahead };
            let moves = if is_resting {
                self.hunt.go_home(cat1, cat2)
            } else {
                self.trail.cat_moves(Position::new(cat1, cat2, mouse))
            };
            // There is no answer once the player is caught.
            let moves = moves.unwrap_or_default();
            self.walkers[cat].head(&self.hunt.layout(), [moves.cat1, moves.cat2][cat]);
        }
    }

    pub fn have_caught(&self, player: Walker) -> bool {
        self.walkers.iter().any(|cat| cat.cell == player.cell)
    }
}

#[cfg(test)]
mod tests {
    use gridbake::two_cats::{Cell, Move};

    use super::*;
    use crate::game::LEVEL;

    /// Whether a player who keeps as far from the cats as it can is caught within 100 cells' time.
    fn is_caught(mut cats: Cats, start: Cell, is_resting: bool) -> bool {
        let layout = LEVEL.layout();
        let gap = |one, other| {
            let [one, other] = [one, other].map(|cell| layout.place(cell).unwrap());
            one.row.abs_diff(other.row) + one.col.abs_diff(other.col)
        };
        let mut player = Walker::new(start, 17);
        (0..1700).any(|_| {
            if player.advance() {
                let safety = |step| {
                    let next = layout.step(player.cell, step)?;
                    cats.walkers.iter().map(|cat| gap(cat.ahead, next)).min()
                };
                player
                    .head(&layout, Move::ALL.into_iter().max_by_key(|&step| safety(step)).unwrap());
            }
            cats.have_caught(player) || {
                cats.tick(player, is_resting);
                cats.have_caught(player)
            }
        })
    }

    #[test]
    fn cats_that_are_out_of_step_catch_a_fleeing_player_from_every_cell_unless_they_rest() {
        let home = LEVEL.start();
        for start in LEVEL.layout().cells().filter(|&cell| cell != home.cat1 && cell != home.cat2) {
            assert!(is_caught(Cats::new(LEVEL, [16, 17]), start, false), "from {start}");
            assert!(!is_caught(Cats::new(LEVEL, [16, 17]), start, true), "from {start}");
        }
    }
}
