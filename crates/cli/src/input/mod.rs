//! What the user asks: from the arguments, a map, or standard input.

pub mod cases;
mod map;
pub mod numbers;
pub mod stream;

use std::cmp::Reverse;
use std::path::Path;

use anyhow::{Result, anyhow, bail};
use gridbake::two_cats::{Board, Position, Solution, Start};
use gridbake_core::two_cats::first_positions;
use gridbake_core::two_cats::map::places::{GivenStart, are_one_start, read_starts};
use gridbake_judge::{Case, Problem};

use crate::args::{BoardOptions, Question, Starts};
use crate::subject::Subject;
pub use map::Preview;

/// A two-cats board, and where games on it begin.
pub struct Level {
    pub board: Board,
    /// That of `--marks`, and then those of `--start`.
    pub starts: Vec<Start>,
}

pub fn subject(Question { problem, input, board }: &Question) -> Result<Subject> {
    check_options((*problem).into(), board)?;
    match board.map() {
        Some(_) => {
            Ok(Subject::Custom(level(input, board, 0, &[], Preview::IfPartial)?.board, None))
        }
        None => of_numbers((*problem).into(), input, board.wrap),
    }
}

/// The level of the `--map` with this number, or else of the size in `input`.
pub fn level(
    input: &[String],
    options: &BoardOptions,
    number: usize,
    starts: &[String],
    preview: Preview,
) -> Result<Level> {
    let starts: Vec<GivenStart> = starts.iter().cloned().map(GivenStart::Text).collect();
    let (marked, board) = match options.map() {
        Some(_) if !input.is_empty() => bail!("give a size or --map, not both"),
        Some(_) => {
            let map = map::read(options, number, &starts, preview)?;
            (map.start(), map.into_board())
        }
        None => (None, of_numbers(Problem::TwoCats, input, options.wrap)?.board()?),
    };
    let starts = read_starts(&board.layout(), marked, &starts).map_err(|cause| anyhow!(cause))?;
    Ok(Level { board, starts })
}

/// As [`level`], for a command that takes one start, though perhaps over several flags.
pub fn board_and_start(
    input: &[String],
    options: &BoardOptions,
    Starts(pieces): &Starts,
    preview: Preview,
) -> Result<(Board, Option<Start>)> {
    if !are_one_start(pieces) {
        bail!("this command takes one start, and --start gives several; run it once for each");
    }
    let joined = (!pieces.is_empty()).then(|| pieces.join(" "));
    let level = level(input, options, 0, joined.as_slice(), preview)?;
    Ok((level.board, level.starts.last().copied()))
}

fn of_numbers(problem: Problem, input: &[String], wrap: bool) -> Result<Subject> {
    if let [word] = input
        && problem == Problem::TwoCats
        && numbers::all(word).is_err()
        && Path::new(word).is_file()
    {
        bail!("{word:?} is a file; to read the board from it, put --map before it");
    }
    Subject::of_case(case(problem, &input.join(" "))?, wrap)
}

pub fn check_options(problem: Problem, options: &BoardOptions) -> Result<()> {
    if problem != Problem::TwoCats && (options.map().is_some() || options.wrap) {
        bail!("--map and --wrap are for two-cats, not {}", problem.name());
    }
    Ok(())
}

/// One case, from an argument's text.
pub fn case(problem: Problem, text: &str) -> Result<Case> {
    Case::new(problem, &numbers::all(text)?).map_err(|cause| anyhow!(cause))
}

/// A start's position. A mouse that may start anywhere takes the first of its best cells.
pub fn opening(solution: &Solution, start: Start) -> Option<Position> {
    let positions = first_positions(&solution.layout(), start);
    positions.min_by_key(|&position| Reverse(solution.distance(position)))
}
