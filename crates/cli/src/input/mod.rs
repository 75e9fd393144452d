//! What the user asks: from the arguments, a map, or standard input.

pub mod cases;
pub mod numbers;

use std::cmp::Reverse;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Result, anyhow, bail};
use gridbake::two_cats::{Board, Edges, Layout, Position, Solution, Start};
use gridbake_build::internal::{read_map, read_map_file};
use gridbake_core::two_cats::{first_positions, read_start};
use gridbake_judge::{Case, Problem};

use crate::args::{BoardOptions, Question};
use crate::output;

/// One question.
pub enum Subject {
    /// As the contest asks it.
    Contest(Case),
    /// Two cats on a map or a torus. A torus has its numbers.
    Custom(Board, Option<Case>),
}

impl Subject {
    pub fn of_question(question: &Question) -> Result<Self> {
        Self::new(question.problem.into(), &question.input, &question.board)
    }

    pub fn new(problem: Problem, input: &[String], options: &BoardOptions) -> Result<Self> {
        check_options(problem, options)?;
        let Some(path) = &options.map else {
            return Self::of_case(case(problem, &input.join(" "))?, options.wrap);
        };
        if !input.is_empty() {
            bail!("give a size or --map, not both");
        }
        let edges = if options.wrap { Edges::Wrapped } else { Edges::Closed };
        let map = if is_standard_stream(path) {
            read_map(io::stdin(), edges, options.blocked.as_deref())?
        } else {
            read_map_file(path, edges, options.blocked.as_deref())?
        };
        output::note(&map);
        Ok(Self::Custom(map.into_board(), None))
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

/// The start that the words of `--start` name, if there are any.
pub fn start(layout: &Layout<'_>, words: &[String]) -> Result<Option<Start>> {
    let start = (!words.is_empty()).then(|| read_start(layout, &words.join(" ")));
    start.transpose().map_err(|cause| anyhow!("--start: {cause}"))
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
