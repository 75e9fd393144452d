//! One question that the command answers.

use anyhow::{Result, bail};
use gridbake::two_cats::Board;
use gridbake_judge::Case;

pub enum Subject {
    /// As the contest asks it.
    Contest(Case),
    /// Two cats on a map or a torus. A torus has its numbers.
    Custom(Board, Option<Case>),
}

impl Subject {
    #[inline]
    pub fn of_case(case: Case, wrap: bool) -> Result<Self> {
        Ok(match case {
            Case::TwoCats { rows, cols } if wrap => {
                Self::Custom(Board::torus(rows, cols)?, Some(case))
            }
            _ => Self::Contest(case),
        })
    }

    /// The numbers; `None` for a map.
    pub fn numbers(&self) -> Option<Vec<u64>> {
        match self {
            Self::Contest(case) => Some(case.numbers()),
            Self::Custom(_, case) => case.map(|case| case.numbers()),
        }
    }

    pub fn board(&self) -> Result<Board> {
        match *self {
            Self::Contest(Case::TwoCats { rows, cols }) => Ok(Board::grid(rows, cols)?),
            Self::Custom(ref board, _) => Ok(board.clone()),
            Self::Contest(_) => bail!("only two-cats has a board"),
        }
    }
}
