//! What the user asks: from the arguments, a map, or standard input.

pub mod cases;
mod map;
pub mod numbers;

use std::cmp::Reverse;
use std::io::Read;
use std::path::Path;

use anyhow::{Result, anyhow, bail};
use gridbake::two_cats::{Board, Place, Position, Solution, Start};
use gridbake_core::two_cats::{first_positions, read_start};
use gridbake_judge::{Case, Problem};

use crate::args::{BoardOptions, Question};

/// One question.
pub enum Subject {
    /// As the contest asks it.
    Contest(Case),
    /// Two cats on a map or a torus. A torus has its numbers.
    Custom(Board, Option<Case>),
}

impl Subject {
    pub fn of_question(question: &Question) -> Result<Self> {
        Ok(Self::with_marks(question.problem.into(), &question.input, &question.board, None)?.0)
    }

    /// Also gives the start that `--marks` names. In a map, `start` chooses the area.
    pub fn with_marks(
        problem: Problem,
        input: &[String],
        options: &BoardOptions,
        start: Option<&str>,
    ) -> Result<(Self, Option<Start>)> {
        check_options(problem, options)?;
        let Some(path) = &options.map else {
            if let [word] = input
                && problem == Problem::TwoCats
                && numbers::all(word).is_err()
                && Path::new(word).is_file()
            {
                bail!("{word:?} is a file; to read the board from it, put --map before it");
            }
            return Ok((Self::of_case(case(problem, &input.join(" "))?, options.wrap)?, None));
        };
        if !input.is_empty() {
            bail!("give a size or --map, not both");
        }
        let map = map::read(path, options, start)?;
        let marked = map.start();
        Ok((Self::Custom(map.into_board(), None), marked))
    }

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

/// Whether a path is `-`, which stands for standard input or output.
pub fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub fn check_options(problem: Problem, options: &BoardOptions) -> Result<()> {
    if problem != Problem::TwoCats && (options.map.is_some() || options.wrap) {
        bail!("--map and --wrap are for two-cats, not {}", problem.name());
    }
    Ok(())
}

/// One case, from an argument's text.
pub fn case(problem: Problem, text: &str) -> Result<Case> {
    Case::new(problem, &numbers::all(text)?).map_err(|cause| anyhow!(cause))
}

/// A two-cats board, and the start that `--marks` or the words of `--start` name on it.
pub fn board_and_start(
    input: &[String],
    options: &BoardOptions,
    words: &[String],
) -> Result<(Board, Option<Start>)> {
    let places = (!words.is_empty()).then(|| words.join(" "));
    let (subject, marked) =
        Subject::with_marks(Problem::TwoCats, input, options, places.as_deref())?;
    let board = subject.board()?;
    let start = places.map(|places| read_start(&board.layout(), &places)).transpose();
    Ok((board, start.map_err(|cause| anyhow!("--start: {cause}"))?.or(marked)))
}

pub fn place(text: &str) -> Result<Place> {
    match numbers::all(&text.replace(['(', ')'], " "))?[..] {
        [row, col] => Ok(Place::new(row.try_into()?, col.try_into()?)),
        _ => bail!("give a row and a column, counted from 0, as in 2,3"),
    }
}

/// A start's position. A mouse that may start anywhere takes the first of its best cells.
pub fn opening(solution: &Solution, start: Start) -> Option<Position> {
    let positions = first_positions(&solution.layout(), start);
    positions.min_by_key(|&position| Reverse(solution.distance(position)))
}

/// A stream as UTF-8: a byte-order mark is honoured, and what cannot be read is replaced.
pub fn decoded(stream: impl Read) -> impl Read {
    encoding_rs_io::DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build(stream)
}
