//! The three problems, and one question of each.

use std::fmt;

use gridbake::gamstick::{self, Outcome, Row, Square};
use gridbake_core::room_pairs::{self, MAX_CHECKED_SIDE};
use gridbake_core::two_cats::MAX_CELLS;

/// One of the three problems.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    /// TopCoder's `TwoCatsAndAMouse`.
    TwoCats,
    /// TopCoder's `RoomPairs`.
    RoomPairs,
    /// CodeChef's GAMSTICK.
    Gamstick,
}

impl Problem {
    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::TwoCats => "two-cats",
            Self::RoomPairs => "room-pairs",
            Self::Gamstick => "gamstick",
        }
    }

    /// The names of a case's numbers, in contest order.
    pub fn fields(self) -> &'static [&'static str] {
        match self {
            Self::TwoCats => &["R", "C"],
            Self::RoomPairs => &["R", "C", "N"],
            Self::Gamstick => &["N", "x1", "y1", "x2", "y2"],
        }
    }

    /// The message for a case with another count of numbers.
    pub fn wrong_count(self, found: usize) -> String {
        let fields = self.fields();
        format!("{} takes {} numbers, {}, not {found}", self.name(), fields.len(), fields.join(" "))
    }
}

/// A valid question, within the command's limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the fields are the problems' own numbers")]
pub enum Case {
    TwoCats { rows: u16, cols: u16 },
    RoomPairs { rows: u16, cols: u16, pairs: u64 },
    Gamstick { cols: u64, miron: Square, slava: Square, outcome: Outcome },
}

impl Case {
    /// Takes the numbers in contest order. The error names the cause.
    #[inline]
    pub fn new(problem: Problem, numbers: &[u64]) -> Result<Self, String> {
        match (problem, numbers) {
            (Problem::TwoCats, &[rows, cols]) => match u128::from(rows) * u128::from(cols) {
                0 | 1 => Err("a board needs at least two cells".into()),
                cells if cells > MAX_CELLS.into() => {
                    Err(format!("the board has {cells} cells, and the solver's limit is 1,024"))
                }
                _ => Ok(Self::TwoCats { rows: rows as u16, cols: cols as u16 }),
            },
            (Problem::RoomPairs, &[rows, cols, pairs]) => {
                if rows.max(cols) > MAX_CHECKED_SIDE.into() {
                    return Err(format!(
                        "the floor has a side of {}, and the limit is 10,000",
                        rows.max(cols)
                    ));
                }
                let (rows, cols) = (rows as u16, cols as u16);
                room_pairs::validate(rows, cols, pairs).map_err(|error| error.to_string())?;
                Ok(Self::RoomPairs { rows, cols, pairs })
            }
            (Problem::Gamstick, &[cols, x1, y1, x2, y2]) => {
                let row = |name: &str, number: u64| match number {
                    1 => Ok(Row::Top),
                    2 => Ok(Row::Bottom),
                    _ => Err(format!("{name} is a row, 1 or 2, not {number}")),
                };
                let (miron, slava) =
                    (Square::new(row("x1", x1)?, y1), Square::new(row("x2", x2)?, y2));
                let outcome =
                    gamstick::outcome(cols, miron, slava).map_err(|error| error.to_string())?;
                Ok(Self::Gamstick { cols, miron, slava, outcome })
            }
            _ => Err(problem.wrong_count(numbers.len())),
        }
    }

    /// The numbers in contest order.
    pub fn numbers(&self) -> Vec<u64> {
        match *self {
            Self::TwoCats { rows, cols } => vec![rows.into(), cols.into()],
            Self::RoomPairs { rows, cols, pairs } => vec![rows.into(), cols.into(), pairs],
            Self::Gamstick { cols, miron, slava, .. } => {
                vec![cols, miron.row as u64 + 1, miron.col, slava.row as u64 + 1, slava.col]
            }
        }
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbers: Vec<String> = self.numbers().iter().map(u64::to_string).collect();
        f.write_str(&numbers.join(" "))
    }
}
