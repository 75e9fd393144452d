//! A board with its starts: what the builder and the command both read, and then bake.

use std::path::Path;

use gridbake_core::two_cats::map::Map;
use gridbake_core::two_cats::map::places::read_start;
use gridbake_core::two_cats::solver::Solver;
use gridbake_core::two_cats::{Board, MAX_PLAIN_CELLS, Start};

use crate::baked::Baked;
use crate::emit::name::{Name, for_comment};
use crate::encode::form::{Choice, Form};
use crate::encode::{self, MAX_STARTS, Solved};
use crate::error::Error;

/// A board, and where games on it begin.
pub struct Level {
    /// The area that is played.
    pub board: Board,
    /// What to call it. Safe in a comment.
    origin: String,
    /// From the map's own marks.
    marked: Option<Start>,
    given: Vec<Start>,
}

impl Level {
    /// A level with no start.
    pub fn of_board(board: Board) -> Self {
        Self { board, origin: "a board".into(), marked: None, given: Vec::new() }
    }

    /// A map's level, with the start that its marks name.
    pub fn of_map(map: Map, path: Option<&Path>) -> Self {
        let marked = map.start();
        let level = Self::of_board(map.into_board());
        let file_name = path.and_then(Path::file_name);
        let origin = file_name.map(|name| for_comment(&name.to_string_lossy()));
        Self { marked, origin: origin.unwrap_or(level.origin), ..level }
    }

    /// Adds starts as people write them.
    pub fn with_starts(mut self, starts: &[String]) -> Result<Self, Error> {
        for text in starts {
            let number = usize::from(self.marked.is_some()) + self.given.len() + 1;
            if number > MAX_STARTS {
                return Err(Error::new("the limit for a book is 10,000 starts"));
            }
            let start = read_start(&self.board.layout(), text)
                .map_err(|cause| Error::new(format_args!("start {number}: {cause}")))?;
            self.given.push(start);
        }
        Ok(self)
    }

    /// The marked start, and then the others.
    pub fn starts(&self) -> Vec<Start> {
        [self.marked.as_slice(), &self.given].concat()
    }

    /// Solves and checks.
    pub fn bake(self, name: &str, choice: Choice, solver: &Solver<'_>) -> Result<Baked, Error> {
        let name = Name::new(name)?;
        let form = choice.form()?;
        self.check_suits(form)?;
        let starts = if form.has_starts() { self.starts() } else { Vec::new() };
        let Solved { tables, bound, warning } = encode::bake(&self.board, form, &starts, solver)?;
        Ok(Baked {
            name,
            description: self.description(),
            board: Some(self.board),
            start: starts.first().copied(),
            bound,
            tables,
            warnings: Vec::from_iter(warning),
        })
    }

    fn check_suits(&self, form: Form) -> Result<(), Error> {
        let cells = self.board.layout().cell_count();
        Err(match form {
            Form::Book if self.starts().is_empty() => Error::new(
                "a book needs a start: --start '0,0 0,1 2,2' or --marks GGP, or in a build script .start or .marks",
            ),
            Form::Hunt if self.starts().len() != 1 => Error::new(
                "a hunt needs one start, the cats' home: either --start '0,0 0,1' or --marks GGP, or in a build script .start or .marks",
            ),
            Form::Book | Form::Hunt => return Ok(()),
            _ if !self.given.is_empty() => Error::new(
                "a start is for a book or a hunt: add --book or --hunt, or in a build script .book() or .hunt()",
            ),
            Form::Plain | Form::Distances if cells > MAX_PLAIN_CELLS => Error::new(format_args!(
                "the board has {cells} cells, and the limit for a plain table is 256; a packed one \
                 (--packed, or .packed() in a build script), a hunt or a book goes to 1,024"
            )),
            _ => return Ok(()),
        })
    }

    fn description(&self) -> String {
        let layout = self.board.layout();
        let (rows, cols, cells) = (layout.rows(), layout.cols(), layout.cell_count());
        let wrapped = if layout.wraps() { ", wrapped" } else { "" };
        format!("Two cats on {} ({rows}x{cols}{wrapped}, {cells} cells)", self.origin)
    }
}
