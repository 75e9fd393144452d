//! Solves a board, and turns the solution into checked tables.
//!
//! `form` says which kind is wanted. `book`, `hunt` and `pack` each encode one, and check it through
//! its real handle. The plain tables are `gridbake-tables`' own.

mod book;
pub mod form;
mod home;
pub mod hunt;
mod mirror;
mod pack;
mod walks;
mod work;

use gridbake_core::table::Kind;
use gridbake_core::two_cats::solver::{self, Solution, Solver, Summary};
use gridbake_core::two_cats::{Board, Distance, Position, Start, first_positions};
use gridbake_tables::Table;
use gridbake_tables::plain::{self, Plain};

use crate::error::Error;
pub use book::MAX_STARTS;
use form::Form;
use hunt::Bound;
use work::Stage;

/// What a board became.
pub struct Solved {
    pub tables: Vec<Table>,
    /// The first of a book or a hunt.
    pub start: Option<Start>,
    /// Only for a hunt that always wins.
    pub bound: Option<Bound>,
    /// If the cats do not always win.
    pub warning: Option<String>,
}

/// A hunt takes at most one start, and a book at least one.
pub fn bake(
    board: &Board,
    form: Form,
    starts: &[Start],
    solver: &Solver<'_>,
) -> Result<Solved, Error> {
    let (solver, weights) = match form {
        Form::Plain | Form::Distances => (*solver, [1, 9]),
        Form::Book | Form::Hunt => (*solver, [2, 1]),
        // Solving is a small part of their time, but half of their memory.
        Form::Packed | Form::MouseSide => (solver::sparing_memory(solver), [1, 9]),
    };
    let [solving, rest] = Stage::whole(&solver).split(weights);
    let solution = solving.solve(board)?;
    let escape = match form {
        Form::Book => escape_from_starts(&solution, starts),
        // Cats that can walk home and win from there win from anywhere, so any escape is a hunt's.
        _ => any_escape(&solution),
    };
    let remark = if form == Form::MouseSide { "" } else { "; there the cats only close in" };
    let warning = escape.map(|escape| escape + remark);
    let tables = match form {
        Form::Plain | Form::Distances => {
            let Plain { strategy, distances } =
                plain::bake(board, &solution, &|done| rest.report(done))?;
            [strategy].into_iter().chain((form == Form::Distances).then_some(distances)).collect()
        }
        Form::Packed => vec![pack::pack(Kind::Packed, board, solution, &rest)?],
        Form::MouseSide => vec![pack::pack(Kind::Mouse, board, solution, &rest)?],
        Form::Book => vec![book::book(board, &solution, starts, &rest)?],
        Form::Hunt => {
            let start =
                starts.first().map_or_else(|| home::choose(&solution), |&start| Ok(start))?;
            let (table, bound) = hunt::hunt(board, &solution, start, &rest)?;
            return Ok(Solved { tables: vec![table], start: Some(start), bound, warning });
        }
    };
    Ok(Solved { tables, start: starts.first().copied(), bound: None, warning })
}

fn any_escape(solution: &Solution) -> Option<String> {
    let Summary { escapes, hardest_start, .. } = solution.summary();
    let example = describe(solution, hardest_start).filter(|_| escapes > 0)?;
    Some(format!("the mouse can escape from {escapes} positions, such as {example}"))
}

fn escape_from_starts(solution: &Solution, starts: &[Start]) -> Option<String> {
    let layout = solution.layout();
    let first = || starts.iter().flat_map(|&start| first_positions(&layout, start));
    let escapes = |position| solution.distance(position) == Some(Distance::Escape);
    let escapes_by_moving_first = |position| {
        let reply = solution.mouse_move(position);
        reply.and_then(|reply| layout.move_mouse(position, reply)).is_some_and(escapes)
    };
    let (position, when) = match first().find(|&position| escapes(position)) {
        Some(position) => (position, ""),
        None => {
            (first().find(|&position| escapes_by_moving_first(position))?, " if it moves first")
        }
    };
    Some(format!(
        "the mouse can escape from the start with {}{when}",
        describe(solution, position)?
    ))
}

fn describe(solution: &Solution, Position { cat1, cat2, mouse }: Position) -> Option<String> {
    let place = |cell| solution.layout().place(cell);
    Some(format!("cats at {} and {} and mouse at {}", place(cat1)?, place(cat2)?, place(mouse)?))
}
