//! Solves a board, and turns the solution into checked tables.

mod check;
mod distances;
mod tables;

use gridbake_core::two_cats::solver::{Solution, Solver, Summary};
use gridbake_core::two_cats::{Board, MAX_PLAIN_CELLS};

use crate::error::Error;
use crate::table::Table;

/// Which tables a board becomes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub distances: bool,
    pub packed: bool,
}

/// The tables, and a warning if the cats do not always win.
pub fn bake(
    board: &Board,
    options: &Options,
    solver: &Solver<'_>,
) -> Result<(Vec<Table>, Option<String>), Error> {
    let cells = board.layout().cell_count();
    if options.packed && options.distances {
        return Err(Error::new("a packed table has no distances; choose one of the two"));
    } else if !options.packed && cells > MAX_PLAIN_CELLS {
        return Err(Error::new(format_args!(
            "the board has {cells} cells, and the limit for a plain table is 256; a packed one \
             (--packed, or .packed() in a build script) goes to 1,024"
        )));
    }
    let solution = solver.solve(board)?;
    let tables = if options.packed {
        vec![tables::packed(board, &solution)?]
    } else {
        let (strategy, distances) = tables::plain(board, &solution)?;
        [strategy].into_iter().chain(options.distances.then_some(distances)).collect()
    };
    Ok((tables, escape_warning(&solution)))
}

fn escape_warning(solution: &Solution) -> Option<String> {
    let Summary { escapes, hardest_start: start, .. } = solution.summary();
    let place = |cell| solution.layout().place(cell);
    let (cat1, cat2, mouse) = (place(start.cat1)?, place(start.cat2)?, place(start.mouse)?);
    (escapes > 0).then(|| {
        format!(
            "the mouse can escape from {escapes} positions, such as cats at {cat1} and {cat2} \
             and mouse at {mouse}; there the cats only close in"
        )
    })
}
