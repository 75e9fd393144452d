//! A model of a game that runs in ticks.

use fastrand::Rng;
use gridbake::two_cats::{CatMoves, Cell, Position};

use crate::one_clock::{self, Player};
use crate::own_clocks;
use crate::player::{Ground, View};

/// The player crosses a cell in so many ticks.
pub const TICKS: u32 = 20;

#[derive(Clone, Copy)]
pub struct Rules {
    pub has_one_clock: bool,
    pub cat_ticks: u32,
    /// Whether every cell has a crumb. A player with none to eat only flees.
    pub has_crumbs: bool,
    /// A game ends after so many of the player's steps.
    pub most_steps: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Caught { steps: u32 },
    AteAll,
    OutOfTime,
}

/// The cats start at `home`, and the player on any cell that is over four steps from it.
pub fn play(
    ground: &Ground<'_>,
    rules: Rules,
    home: [Cell; 2],
    random: &mut Rng,
    mut ask: impl FnMut(Position) -> Option<CatMoves>,
) -> Ending {
    let layout = &ground.layout;
    let is_clear = |&cell: &Cell| home.iter().all(|&cat| ground.walk(cat, cell) > 4);
    let start = random.choice(Vec::from_iter(layout.cells().filter(is_clear))).unwrap_or(home[0]);
    let mut player = Player { cell: start, ahead: start };
    let mut crumbs = Vec::from_iter(layout.cells().filter(|_| rules.has_crumbs));
    let mut together = one_clock::Cats::new(home, rules.cat_ticks);
    let phases = home.map(|_| random.u32(..rules.cat_ticks));
    let mut apart = own_clocks::Cats::new(home, phases, rules.cat_ticks);
    let cat_speed = f64::from(TICKS) / f64::from(rules.cat_ticks);

    for tick in random.u32(..TICKS)..rules.most_steps * TICKS {
        if tick % TICKS == 0 {
            let cats = if rules.has_one_clock { together.cells } else { apart.cells };
            let view = View { cell: player.cell, cats, cat_speed, crumbs: &crumbs };
            player.ahead = ground.choose(random, &view);
        } else if (tick + 1) % TICKS == TICKS / 2 {
            player.cell = player.ahead;
            crumbs.retain(|&crumb| crumb != player.cell);
            if rules.has_crumbs && crumbs.is_empty() {
                return Ending::AteAll;
            }
        }
        let is_caught = match rules.has_one_clock {
            true => together.tick(layout, player, &mut ask),
            false => apart.tick(layout, player, &mut ask),
        };
        if is_caught {
            return Ending::Caught { steps: tick / TICKS };
        }
    }
    Ending::OutOfTime
}
