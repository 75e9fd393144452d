//! Hands an answer's rows to the right checker.

use std::fmt;

use gridbake::gamstick::{self, Outcome};
use gridbake::two_cats::{self, Board};
use gridbake_core::room_pairs;

use crate::answer::Shape;
use crate::case::Case;

/// Why an answer is wrong.
#[derive(Clone, Debug)]
pub enum Reason {
    /// The two-cats checker's.
    Strategy(Box<two_cats::Rejection>),
    /// The room-pairs checker's.
    Plan(room_pairs::Rejection),
    /// Any other.
    Other(String),
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Strategy(rejection) => rejection.fmt(f),
            Self::Plan(rejection) => rejection.fmt(f),
            Self::Other(reason) => f.write_str(reason),
        }
    }
}

/// `None` for a right answer. The error is no verdict: the checker could not finish.
pub type Checked = Result<Option<Reason>, Box<dyn std::error::Error + Send + Sync>>;

/// What an answer to this case looks like.
pub fn shape(case: &Case) -> Shape {
    match *case {
        Case::RoomPairs { cols, .. } => Shape::Plan { width: 2 * usize::from(cols) + 1 },
        Case::TwoCats { .. } | Case::Gamstick { .. } => Shape::Line,
    }
}

/// Checks the rows exactly as they are.
pub fn verify(case: &Case, rows: &[impl AsRef<str>]) -> Checked {
    let rows: Vec<&str> = rows.iter().map(AsRef::as_ref).collect();
    let line = rows.first().copied().unwrap_or_default();
    match *case {
        Case::TwoCats { rows, cols } => strategy_verdict(two_cats::check(rows, cols, line)),
        Case::RoomPairs { rows: floor_rows, cols, pairs } => {
            match room_pairs::check_rows(floor_rows, cols, pairs, &rows) {
                Ok(()) => Ok(None),
                Err(room_pairs::CheckError::Rejected(rejection)) => {
                    Ok(Some(wrong_plan(rejection, &rows)))
                }
                Err(error) => Err(error.into()),
            }
        }
        Case::Gamstick { cols, miron, slava, .. } => {
            match gamstick::check(cols, miron, slava, line) {
                Ok(()) => Ok(None),
                Err(gamstick::CheckError::Rejected { expected }) => {
                    Ok(Some(wrong_word(line, expected)))
                }
                Err(error) => Err(error.into()),
            }
        }
    }
}

/// Checks a strategy on a map or a torus, where there is no turn limit.
pub fn verify_on(board: &Board, strategy: &str) -> Checked {
    strategy_verdict(two_cats::check_on(board, strategy))
}

fn strategy_verdict(result: Result<(), two_cats::CheckError>) -> Checked {
    match result {
        Ok(()) => Ok(None),
        Err(two_cats::CheckError::Rejected(rejection)) => {
            Ok(Some(Reason::Strategy(rejection.into())))
        }
        Err(error) => Err(error.into()),
    }
}

/// Names what is there in excess, since an empty row or a newline cannot be seen in the answer.
fn wrong_plan(rejection: room_pairs::Rejection, rows: &[&str]) -> Reason {
    match rejection {
        room_pairs::Rejection::RowCount { .. } if rows.last() == Some(&"") => {
            Reason::Other(format!("{rejection}, of which the last is empty"))
        }
        room_pairs::Rejection::RowLength { row, expected, found } if found == expected + 1 => {
            let extra = rows[row].chars().last().unwrap_or_default();
            Reason::Other(format!(
                "row {row} (from 0) has {extra:?} past its {expected} characters"
            ))
        }
        _ => Reason::Plan(rejection),
    }
}

fn wrong_word(word: &str, expected: Outcome) -> Reason {
    let start: String = word.chars().take(20).collect();
    let more = if start.len() < word.len() { "..." } else { "" };
    Reason::Other(format!("the right word is {expected}, not {start:?}{more}"))
}
