//! Plays a strategy against every possible mouse. It knows the rules, and nothing of the solver.

use alloc::vec::Vec;

use crate::memory::{self, OutOfMemory};
use crate::two_cats::board::distance::{Distance, best_reply};
use crate::two_cats::board::layout::{Layout, position_count, position_index};
use crate::two_cats::board::pieces::{CatMoves, Cell, Move, Position};
use crate::two_cats::board::walking;

const UNVISITED: u16 = 0;
/// Also marks the positions being explored: to meet one again is to have found a loop.
const ENDLESS: u16 = u16::MAX;
/// Longer chases that do end are all counted as this long.
const VERY_LONG: u16 = ENDLESS - 1;

/// Why a replay stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayError {
    /// The strategy has no legal moves in this position.
    Illegal(Position),
    /// It takes two bytes a position.
    OutOfMemory,
}

impl From<OutOfMemory> for ReplayError {
    fn from(_: OutOfMemory) -> Self {
        Self::OutOfMemory
    }
}

/// The longest chase from each position, found depth first when it is first asked for.
pub struct Replay<'a, S> {
    layout: Layout<'a>,
    steps: Vec<[Option<Cell>; 5]>,
    strategy: S,
    lengths: Vec<u16>,
    path: Vec<Turn>,
}

/// A position whose replies are being tried.
struct Turn {
    index: usize,
    after_cats: Position,
    next_reply: u8,
    longest_reply: u16,
}

impl<'a, S: Fn(Position) -> Option<CatMoves>> Replay<'a, S> {
    /// Prepares to replay `strategy`.
    pub fn new(layout: Layout<'a>, strategy: S) -> Result<Self, ReplayError> {
        let steps = walking::steps(&layout);
        let lengths = memory::filled(UNVISITED, position_count(&layout))?;
        Ok(Self { layout, steps, strategy, lengths, path: Vec::new() })
    }

    /// How long the best mouse lasts against the strategy.
    pub fn length(&mut self, start: Position) -> Result<Distance, ReplayError> {
        let mut length = self.enter(start)?;
        while let Some(turn) = self.path.last_mut() {
            if length > turn.longest_reply {
                turn.longest_reply = length;
            }
            length = if turn.next_reply < 5 && !turn.after_cats.is_caught() {
                let mut next = turn.after_cats;
                let step = self.steps[next.mouse.index()][turn.next_reply as usize];
                turn.next_reply += 1;
                let Some(mouse) = step else { continue };
                next.mouse = mouse;
                self.enter(next)?
            } else {
                let length = turn.longest_reply + (turn.longest_reply < VERY_LONG) as u16;
                self.lengths[turn.index] = length;
                self.path.pop();
                length
            };
        }
        Ok(if length == ENDLESS { Distance::Escape } else { Distance::Capture(length) })
    }

    /// One turn of that chase: the mouse's first best move and where it leads, or `None` if caught.
    pub fn best_turn(
        &mut self,
        position: Position,
    ) -> Result<Option<(Move, Position)>, ReplayError> {
        let after_cats = self.move_cats(position)?;
        let mut lengths = [None; 5];
        for direction in Move::ALL {
            if let Some(next) = self.layout.move_mouse(after_cats, direction) {
                lengths[direction as usize] = Some(self.length(next)?);
            }
        }
        let reply = best_reply(lengths);
        Ok(reply.and_then(|reply| Some((reply, self.layout.move_mouse(after_cats, reply)?))))
    }

    /// A known length, or else `UNVISITED` with the position pushed on the path.
    #[inline(always)]
    fn enter(&mut self, position: Position) -> Result<u16, ReplayError> {
        // The mouse may not step on a cat, so that reply counts for nothing.
        let Some(index) = position_index(&self.layout, position) else { return Ok(UNVISITED) };
        let length = self.lengths[index];
        if length == UNVISITED {
            self.lengths[index] = ENDLESS;
            let after_cats = self.move_cats(position)?;
            memory::push(
                &mut self.path,
                Turn { index, after_cats, next_reply: 0, longest_reply: 0 },
            )?;
        }
        Ok(length)
    }

    #[inline(always)]
    fn move_cats(&self, position: Position) -> Result<Position, ReplayError> {
        let Some(moves) = (self.strategy)(position) else {
            return Err(ReplayError::Illegal(position));
        };
        let cat1 = self.steps[position.cat1.index()][moves.cat1 as usize];
        let cat2 = self.steps[position.cat2.index()][moves.cat2 as usize];
        match (cat1, cat2) {
            (Some(cat1), Some(cat2)) => Ok(Position::new(cat1, cat2, position.mouse)),
            _ => Err(ReplayError::Illegal(position)),
        }
    }
}
