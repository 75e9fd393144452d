//! The rules: eat every crumb before the cats catch you. While they rest, they are harmless.

use std::collections::HashSet;

use gridbake::two_cats::{Cell, Move};

use crate::cats::Cats;
use crate::walker::Walker;

include!(concat!(env!("OUT_DIR"), "/level.rs"));

const PLAYER_TICKS_PER_CELL: u32 = 14;
const CAT_TICKS_PER_CELL: [u32; 2] = [16, 17];
/// Cats that never rested would always win, so these two are the difficulty.
const REST_TICKS: u32 = 400;
const HUNT_TICKS: u32 = 170;

pub struct Game {
    pub player: Walker,
    pub cats: Cats,
    pub crumbs: HashSet<Cell>,
    /// The player takes this turn at the first cell that has it.
    pub wish: Move,
    heading: Move,
    tick: u32,
}

impl Game {
    pub fn new() -> Self {
        Self {
            player: Walker::new(Cell::new(0), PLAYER_TICKS_PER_CELL),
            cats: Cats::new(LEVEL, CAT_TICKS_PER_CELL),
            crumbs: LEVEL.layout().cells().collect(),
            wish: Move::Stay,
            heading: Move::Stay,
            tick: 0,
        }
    }

    pub fn are_cats_resting(&self) -> bool {
        self.tick % (REST_TICKS + HUNT_TICKS) < REST_TICKS
    }

    /// What to tell the player, once the game is over.
    pub fn ending(&self) -> Option<&'static str> {
        if !self.are_cats_resting() && self.cats.have_caught(self.player) {
            Some("Caught!")
        } else {
            self.crumbs.is_empty().then_some("You win!")
        }
    }

    pub fn tick(&mut self) {
        self.tick += 1;
        let layout = LEVEL.layout();
        if self.player.advance() {
            if layout.step(self.player.cell, self.wish).is_some() {
                self.heading = self.wish;
            }
            self.player.head(&layout, self.heading);
        }
        self.crumbs.remove(&self.player.cell);
        // Otherwise a cat and the player could pass through each other.
        if self.ending().is_none() {
            self.cats.tick(self.player, self.are_cats_resting());
        }
    }
}
