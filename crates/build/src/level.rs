//! A board with its starts: what the builder has read, and then bakes.

use gridbake_core::two_cats::solver::Solver;
use gridbake_core::two_cats::{Board, MAX_PLAIN_CELLS, Start};

use crate::baked::Baked;
use crate::emit::name::{Name, for_comment};
use crate::encode::form::Form;
use crate::encode::{self, MAX_STARTS, Solved};
use crate::error::Error;

pub struct Level<'a> {
    /// The area that is played.
    pub board: Board,
    /// What the source's comment calls it.
    pub title: &'a str,
    pub starts: Vec<Start>,
}

impl Level<'_> {
    /// Solves and checks.
    pub fn bake(self, name: Name, form: Form, solver: &Solver<'_>) -> Result<Baked, Error> {
        self.check_suits(form)?;
        let Solved { tables, start, bound, warning } =
            encode::bake(&self.board, form, &self.starts, solver)?;
        Ok(Baked {
            name,
            description: self.description(),
            board: Some(self.board),
            start,
            bound,
            tables,
            warnings: Vec::from_iter(warning),
        })
    }

    fn check_suits(&self, form: Form) -> Result<(), Error> {
        let cells = self.board.layout().cell_count();
        Err(match form {
            Form::Book if self.starts.is_empty() => Error::new(
                "a book needs a start: --start '0,0 0,1 2,2' or --marks GGP, or in a build script .start or .marks",
            ),
            Form::Book if self.starts.len() > MAX_STARTS => {
                Error::new("the limit for a book is 10,000 starts")
            }
            Form::Hunt if self.starts.len() > 1 => Error::new(
                "a hunt has one start, the cats' home: give one --start or --marks, or in a build script one .start or .marks. With neither, the home is chosen for you",
            ),
            Form::Book | Form::Hunt => return Ok(()),
            _ if !self.starts.is_empty() => Error::new(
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
        format!("Two cats on {} ({rows}x{cols}{wrapped}, {cells} cells)", for_comment(self.title))
    }
}
