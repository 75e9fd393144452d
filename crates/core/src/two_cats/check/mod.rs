//! The checker: accepts any strategy that always catches the mouse, and says why another does not.

pub mod replay;

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::fmt;

use crate::two_cats::board::distance::Distance;
use crate::two_cats::board::layout::{Layout, position_count, position_index};
use crate::two_cats::board::owned::{Board, BoardError};
use crate::two_cats::board::pieces::{CatMoves, Move, Position};
use crate::two_cats::rule::turn_limit;
use replay::{Replay, ReplayError};

/// How many of the mouse's moves a message spells out.
const MOVES_SHOWN: usize = 60;

/// Accepts any strategy that catches the mouse from every position within the [`turn_limit`].
///
/// ```
/// use gridbake::two_cats;
///
/// assert!(two_cats::check(2, 1, "KF").is_ok());
/// assert!(two_cats::check(2, 1, "CB").is_ok());
/// let error = two_cats::check(2, 1, "K").unwrap_err();
/// assert_eq!(error.to_string(), "the strategy needs 2 letters, one a position, and has 1");
/// ```
///
/// # Errors
/// [`CheckError::Rejected`] says what is wrong with the strategy. The other errors are no verdict.
pub fn check(rows: u16, cols: u16, strategy: &str) -> Result<(), CheckError> {
    let board = Board::grid(rows, cols).map_err(CheckError::Board)?;
    check_within(board.layout(), strategy, turn_limit(rows, cols) as u16)
}

/// Accepts any strategy that catches the mouse from every position of `board`, however slowly.
///
/// It never accepts the empty strategy: `summarize` tells whether the mouse can escape.
///
/// # Errors
/// As [`check`].
pub fn check_on(board: &Board, strategy: &str) -> Result<(), CheckError> {
    check_within(board.layout(), strategy, u16::MAX)
}

fn check_within(layout: Layout<'_>, strategy: &str, limit: u16) -> Result<(), CheckError> {
    check_letters(&layout, strategy)?;
    let letter =
        |position| Some(char::from(strategy.as_bytes()[position_index(&layout, position)?]));
    let moves = |position| CatMoves::from_letter(letter(position)?);
    for (index, position) in layout.positions().enumerate() {
        if let Some(moves) =
            moves(position).filter(|&moves| layout.move_cats(position, moves).is_none())
        {
            let cat = if layout.step(position.cat1, moves.cat1).is_none() { 1 } else { 2 };
            return Err(Rejection::Step { index, position, moves, cat }.into());
        }
    }
    // Every letter is legal by now, so only memory can stop the replay.
    match find_survivor(layout, moves, limit).map_err(|_| CheckError::OutOfMemory)? {
        Some(rejection) => Err(rejection.into()),
        None => Ok(()),
    }
}

fn check_letters(layout: &Layout<'_>, strategy: &str) -> Result<(), Rejection> {
    let stray =
        strategy.char_indices().find(|&(_, letter)| CatMoves::from_letter(letter).is_none());
    let (expected, found) = (position_count(layout), strategy.len());
    match stray {
        Some((index, found)) => {
            Err(Rejection::Letter { index, position: layout.positions().nth(index), found })
        }
        None if found != expected => Err(Rejection::Length { expected, found }),
        None => Ok(()),
    }
}

/// The first start from which the mouse outlasts `limit`, with its run.
fn find_survivor(
    layout: Layout<'_>,
    strategy: impl Fn(Position) -> Option<CatMoves>,
    limit: u16,
) -> Result<Option<Rejection>, ReplayError> {
    let mut replay = Replay::new(layout, strategy)?;
    for start in layout.positions() {
        if replay.length(start)? <= Distance::Capture(limit) {
            continue;
        }
        let mut seen = BTreeMap::from([(start, 0)]);
        let (mut position, mut mouse_moves) = (start, Vec::new());
        while let Some((reply, next)) = replay.best_turn(position)? {
            mouse_moves.push(reply);
            if let Some(repeats_from) = seen.insert(next, mouse_moves.len()) {
                return Ok(Some(Rejection::Endless { start, mouse_moves, repeats_from }));
            } else if mouse_moves.len() == limit.into() {
                break;
            }
            position = next;
        }
        return Ok(Some(Rejection::TooSlow { start, mouse_moves }));
    }
    Ok(None)
}

/// What is wrong with a strategy. Letters are counted from 0.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rejection {
    /// A character is not a letter from `A` to `Y`.
    Letter {
        /// Where it is in the strategy.
        index: usize,
        /// The position that it answers; `None` past the last.
        position: Option<Position>,
        /// The character.
        found: char,
    },
    /// There is not one letter for each position.
    Length {
        /// How many positions there are.
        expected: usize,
        /// How many letters.
        found: usize,
    },
    /// A letter takes a cat off the board or into a wall.
    Step {
        /// Where it is in the strategy.
        index: usize,
        /// The position that it answers.
        position: Position,
        /// What it says.
        moves: CatMoves,
        /// The cat that cannot make its move: 1 or 2.
        cat: u8,
    },
    /// The mouse is still free when the turn limit is reached.
    TooSlow {
        /// Where the chase starts.
        start: Position,
        /// The mouse's reply to each of the cats' moves up to the limit.
        mouse_moves: Vec<Move>,
    },
    /// The mouse can repeat a loop for ever.
    Endless {
        /// Where the chase starts.
        start: Position,
        /// The mouse's reply to each of the cats' moves, until a position comes again.
        mouse_moves: Vec<Move>,
        /// The loop is `mouse_moves[repeats_from..]`.
        repeats_from: usize,
    },
}

impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Letter { index, position, found } => {
                write!(f, "letter {index} (from 0")?;
                if let Some(position) = position {
                    write!(f, "; {position}")?;
                }
                write!(f, ") is {found:?}, not a letter from A to Y")
            }
            Self::Length { expected, found } => {
                write!(f, "the strategy needs {expected} letters, one a position, and has {found}")
            }
            Self::Step { index, position, moves, cat } => write!(
                f,
                "letter {index} (from 0; {position}) is {:?}, which moves cat {cat} {}, off the board or into a wall",
                moves.letter(),
                if *cat == 1 { moves.cat1 } else { moves.cat2 },
            ),
            Self::TooSlow { start, mouse_moves } => {
                let limit = mouse_moves.len();
                write!(
                    f,
                    "with {start}, the mouse outlasts the turn limit of {limit} cat moves: "
                )?;
                write_moves(f, mouse_moves)
            }
            Self::Endless { start, mouse_moves, repeats_from } => {
                let (lead, cycle) = mouse_moves.split_at((*repeats_from).min(mouse_moves.len()));
                write!(f, "with {start}, the mouse outlasts any turn limit: ")?;
                if !lead.is_empty() {
                    write_moves(f, lead)?;
                    f.write_str(", then ")?;
                }
                write_moves(f, cycle)?;
                f.write_str(" again and again")
            }
        }
    }
}

fn write_moves(f: &mut fmt::Formatter<'_>, moves: &[Move]) -> fmt::Result {
    for (index, direction) in moves.iter().take(MOVES_SHOWN).enumerate() {
        write!(f, "{}{direction}", if index == 0 { "" } else { ", " })?;
    }
    match moves.len().saturating_sub(MOVES_SHOWN) {
        0 => Ok(()),
        more => write!(f, " and {more} more"),
    }
}

impl core::error::Error for Rejection {}

/// Why [`check`] or [`check_on`] did not accept a strategy.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CheckError {
    /// The strategy is wrong.
    Rejected(Rejection),
    /// There is no such board, whatever the strategy.
    Board(BoardError),
    /// The replay needs more memory than there is: two bytes a position.
    OutOfMemory,
}

impl From<Rejection> for CheckError {
    fn from(rejection: Rejection) -> Self {
        Self::Rejected(rejection)
    }
}

impl fmt::Display for CheckError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rejected(rejection) => rejection.fmt(f),
            Self::Board(error) => error.fmt(f),
            Self::OutOfMemory => f.write_str("not enough memory to replay this strategy"),
        }
    }
}

impl core::error::Error for CheckError {}
