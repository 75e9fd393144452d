//! The rules: eat every crumb before the cats catch you.

use std::collections::HashSet;

use gridbake::two_cats::{Cell, Move, Trail};

use crate::cats::{Cats, Player};

include!(concat!(env!("OUT_DIR"), "/level.rs"));

pub const PLAYER_TICKS_PER_CELL: u32 = 14;
/// This is the difficulty. Cats as fast as the player would always win.
pub const CAT_TICKS_PER_CELL: u32 = 28;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Waiting,
    Playing,
    Caught,
    Won,
}

#[derive(Clone)]
pub struct Game {
    pub state: State,
    pub player: Player,
    pub cats: Cats,
    pub crumbs: HashSet<Cell>,
    trail: Trail<'static>,
    /// The player takes this turn at the first cell that has it.
    wish: Move,
    heading: Move,
    /// How far the player is on its way, in ticks.
    stride: u32,
}

impl Game {
    pub fn new() -> Self {
        let start = Cell::new(0);
        let home = LEVEL.start();
        Self {
            state: State::Waiting,
            player: Player { cell: start, ahead: start },
            cats: Cats::new([home.cat1, home.cat2], CAT_TICKS_PER_CELL),
            crumbs: LEVEL.layout().cells().filter(|&cell| cell != start).collect(),
            trail: LEVEL.trail(),
            wish: Move::Stay,
            heading: Move::Stay,
            stride: 0,
        }
    }

    pub fn steer(&mut self, wish: Move) {
        self.wish = wish;
        if self.state == State::Waiting {
            self.state = State::Playing;
        }
    }

    pub fn tick(&mut self) {
        if self.state != State::Playing {
            return;
        }
        self.move_player();
        self.crumbs.remove(&self.player.cell);
        if self.cats.tick(&LEVEL.layout(), self.player, |now| self.trail.cat_moves(now)) {
            self.state = State::Caught;
        } else if self.crumbs.is_empty() {
            self.state = State::Won;
        }
    }

    /// The player turns only in the middle of a cell, and stands there while it faces a wall.
    fn move_player(&mut self) {
        if self.stride == 0 {
            let leads_to = |step| LEVEL.layout().step(self.player.cell, step);
            if leads_to(self.wish).is_some() {
                self.heading = self.wish;
            }
            match leads_to(self.heading) {
                Some(ahead) if ahead != self.player.cell => self.player.ahead = ahead,
                _ => return,
            }
        }
        self.stride = (self.stride + 1) % PLAYER_TICKS_PER_CELL;
        if self.stride == PLAYER_TICKS_PER_CELL / 2 {
            self.player.cell = self.player.ahead;
        }
    }
}
