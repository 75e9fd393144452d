//! Which tables a board becomes, and which options go together.

use gridbake_core::two_cats::{self, Layout, MAX_PLAIN_CELLS, Start};

use crate::book::MAX_STARTS;
use crate::error::Error;

/// What the builder was told.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub distances: bool,
    pub packed: bool,
    pub book: bool,
    pub mouse_side: bool,
    pub starts: Vec<String>,
}

/// What that comes to.
pub enum Form {
    Plain { distances: bool },
    Packed,
    Mouse,
    Book(Vec<Start>),
}

impl Options {
    pub fn form(&self, layout: &Layout<'_>) -> Result<Form, Error> {
        let cells = layout.cell_count();
        let refusal = match *self {
            Self { book: false, .. } if !self.starts.is_empty() => {
                "a start is for a book: add --book, or .book() in a build script"
            }
            Self { book: true, packed: false, distances: false, mouse_side: false, .. } => {
                return self.read_starts(layout).map(Form::Book);
            }
            Self { book: true, .. } => {
                "a book has only the cats' moves from its starts; bake any other table apart"
            }
            Self { mouse_side: true, distances: true, .. } => {
                "the mouse's side is packed, and so has no distances; choose one of the two"
            }
            Self { packed: true, distances: true, .. } => {
                "a packed table has no distances; choose one of the two"
            }
            Self { mouse_side: true, .. } => return Ok(Form::Mouse),
            Self { packed: true, .. } => return Ok(Form::Packed),
            Self { distances, .. } if cells <= MAX_PLAIN_CELLS => {
                return Ok(Form::Plain { distances });
            }
            _ => &format!(
                "the board has {cells} cells, and the limit for a plain table is 256; a packed one \
                 (--packed, or .packed() in a build script) or a book goes to 1,024"
            ),
        };
        Err(Error::new(refusal))
    }

    fn read_starts(&self, layout: &Layout<'_>) -> Result<Vec<Start>, Error> {
        if self.starts.is_empty() {
            return Err(Error::new(
                "a book needs a start: --start '0,0 0,1 2,2' or --marks GGP, or in a build script .start or .marks",
            ));
        } else if self.starts.len() > MAX_STARTS {
            return Err(Error::new("the limit for a book is 10,000 starts"));
        }
        let read = |(number, text): (usize, &String)| {
            two_cats::read_start(layout, text)
                .map_err(|cause| Error::new(format_args!("start {number}: {cause}")))
        };
        (1..).zip(&self.starts).map(read).collect()
    }
}
