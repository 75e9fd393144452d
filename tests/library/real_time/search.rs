//! A search over every key that a player can press, and every tick at which it can do so.

use std::collections::HashMap;
use std::hash::BuildHasher;

use gridbake::two_cats::{CatMoves, Cell, Layout, Move, PackedStrategy, Position, Trail};

use super::one_clock::{self, Player};
use super::own_clocks;

/// Both the cats and the quickest player take so many to cross a cell.
pub const TICKS: u32 = 4;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Clocks {
    One(one_clock::Cats),
    Own(own_clocks::Cats),
}

#[derive(Clone, Copy)]
pub enum Table<'a> {
    Hunt(Trail<'a>),
    Packed(&'a PackedStrategy<'a>),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Runner {
    pub player: Player,
    /// How many ticks of its step it has made.
    pub stride: u32,
}

/// One tick that the search played.
pub struct Tick {
    /// How many came before it in its game.
    pub depth: usize,
    pub player: Player,
    pub is_caught: bool,
    pub cats: [Cell; 2],
}

pub struct Search<'a> {
    pub layout: Layout<'a>,
    /// Whether the player may also lose any number of ticks in the course of a step.
    pub may_dawdle: bool,
    /// Every tick, in the order played, if this is not `None`.
    pub log: Option<Vec<Tick>>,
    /// `None` for an escape, and for a state on the present line of play.
    known: HashMap<(Clocks, Runner, u64), Option<u32>>,
}

impl Runner {
    pub fn standing(cell: Cell) -> Self {
        Self { player: Player { cell, ahead: cell }, stride: 0 }
    }

    /// Each state in which it can be a tick later.
    pub fn choices(self, layout: &Layout<'_>, may_dawdle: bool) -> Vec<Self> {
        let advanced = |ahead| {
            let stride = (self.stride + 1) % TICKS;
            let cell = if stride == TICKS / 2 { ahead } else { self.player.cell };
            Self { player: Player { cell, ahead }, stride }
        };
        let mut choices = Vec::from_iter((self.stride == 0 || may_dawdle).then_some(self));
        if self.stride > 0 {
            choices.push(advanced(self.player.ahead));
        } else {
            let around =
                Move::ALL[1..].iter().filter_map(|&step| layout.step(self.player.cell, step));
            choices.extend(around.map(advanced));
        }
        choices
    }
}

impl Table<'_> {
    fn ask(&mut self, position: Position) -> Option<CatMoves> {
        match self {
            Self::Hunt(trail) => trail.cat_moves(position),
            Self::Packed(table) => table.cat_moves(position),
        }
    }
}

impl<'a> Search<'a> {
    pub fn new(layout: Layout<'a>, may_dawdle: bool) -> Self {
        Self { layout, may_dawdle, log: None, known: HashMap::new() }
    }

    /// The most calls that any player lasts, or `None` if one is never caught.
    pub fn longest(&mut self, cats: Clocks, runner: Runner, table: Table<'_>) -> Option<u32> {
        self.visit((cats, runner, self.fingerprint(table)), table, 0)
    }

    fn visit(
        &mut self,
        state: (Clocks, Runner, u64),
        table: Table<'_>,
        depth: usize,
    ) -> Option<u32> {
        if let Some(&calls) = self.known.get(&state) {
            return calls;
        }
        self.known.insert(state, None);
        let mut most = 0;
        for runner in state.1.choices(&self.layout, self.may_dawdle) {
            let (mut cats, _, mut memory) = state;
            let mut table = table;
            let mut calls = 0;
            let ask = |position| {
                calls += 1;
                table.ask(position)
            };
            let player = runner.player;
            let (is_caught, cells) = match &mut cats {
                Clocks::One(cats) => (cats.tick(&self.layout, player, ask), cats.cells),
                Clocks::Own(cats) => (cats.tick(&self.layout, player, ask), cats.cells),
            };
            if let Some(log) = &mut self.log {
                log.push(Tick { depth, player, is_caught, cats: cells });
            }
            if calls > 0 {
                memory = self.fingerprint(table);
            }
            let later =
                if is_caught { 0 } else { self.visit((cats, runner, memory), table, depth + 1)? };
            most = most.max(calls + later);
        }
        self.known.insert(state, Some(most));
        Some(most)
    }

    /// A trail can be told from another only by how it prints.
    fn fingerprint(&self, table: Table<'_>) -> u64 {
        match table {
            Table::Hunt(trail) => self.known.hasher().hash_one(format!("{trail:?}")),
            Table::Packed(_) => 0,
        }
    }
}
