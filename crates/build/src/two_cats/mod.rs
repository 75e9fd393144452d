//! Solves a board, and turns the solution into checked tables and then into source.

mod check;
mod tables;

use gridbake_core::memory;
use gridbake_core::two_cats::solver::{Solver, Summary};
use gridbake_core::two_cats::{Board, MAX_PLAIN_CELLS};

use crate::name::{Name, for_comment};
use crate::table::Table;
use crate::{Error, c, rust};

/// Which tables a board becomes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// A letter for each position.
    Plain,
    /// That, and a distance.
    WithDistances,
    /// A packed strategy.
    Packed,
}

/// The checked tables of one board.
pub struct Level {
    pub(crate) board: Board,
    pub(crate) strategy: Table,
    pub(crate) distances: Option<Table>,
    summary: Summary,
}

impl Level {
    /// Solves and checks.
    pub fn bake(board: &Board, form: Form, solver: &Solver<'_>) -> Result<Self, Error> {
        let cells = board.layout().cell_count();
        if form != Form::Packed && cells > MAX_PLAIN_CELLS {
            return Err(Error::new(format_args!(
                "the board has {cells} cells, and the limit for a plain table is 256; a packed one \
                 (--packed, or .packed() in a build script) goes to 1,024"
            )));
        }
        let solution = solver.solve(board).map_err(Error::new)?;
        let (strategy, distances) = if form == Form::Packed {
            (tables::packed(board, &solution)?, None)
        } else {
            let (strategy, distances) = tables::plain(board, &solution)?;
            (strategy, (form == Form::WithDistances).then_some(distances))
        };
        let level = Self { board: board.clone(), strategy, distances, summary: solution.summary() };
        // Its source takes up to four characters a byte, and is copied a few times on its way out.
        let letters = if form == Form::Packed { 0 } else { level.strategy.data.len() };
        drop(solution);
        memory::ensure_room(5 * (4 * level.size() - 3 * letters)).map_err(Error::out_of_memory)?;
        Ok(level)
    }

    /// The bytes of all its tables.
    pub fn size(&self) -> usize {
        self.strategy.size() + self.distances.as_ref().map_or(0, Table::size)
    }

    /// The strategy's header and data, as its constructor takes them.
    pub fn strategy_bytes(&self) -> (&[u8], &[u8]) {
        (&self.strategy.header, &self.strategy.data)
    }

    /// What the user should know if the cats do not always win.
    pub fn escape_warning(&self) -> Option<String> {
        let Summary { escapes, hardest_start: start, .. } = self.summary;
        let place = |cell| self.board.layout().place(cell);
        let (cat1, cat2, mouse) = (place(start.cat1)?, place(start.cat2)?, place(start.mouse)?);
        (escapes > 0).then(|| {
            format!(
                "the mouse can escape from {escapes} positions, such as cats at {cat1} and {cat2} \
                 and mouse at {mouse}; there the cats only close in"
            )
        })
    }

    /// Rust source. `origin` is for the comment at its top.
    pub fn to_rust(&self, name: &Name, origin: &str) -> String {
        let mut tables = vec![(name.constant(), &self.strategy)];
        tables.extend(self.distances.iter().map(|table| (name.constant() + "_DISTANCES", table)));
        rust::user_source(&self.description(origin), &tables)
    }

    /// A C header that stands alone.
    pub fn to_c(&self, name: &Name, origin: &str) -> String {
        c::header(self, name, &self.description(origin))
    }

    fn description(&self, origin: &str) -> String {
        let layout = self.board.layout();
        let (rows, cols, cells) = (layout.rows(), layout.cols(), layout.cell_count());
        let wrapped = if layout.wraps() { ", wrapped" } else { "" };
        format!("Two cats on {} ({rows}x{cols}{wrapped}, {cells} cells)", for_comment(origin))
    }
}
