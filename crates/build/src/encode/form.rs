//! The kinds of table that a board can become, and which of them go together.

use crate::error::Error;

/// A kind of table. When two are asked for, the later one here decides what happens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    Plain,
    Distances,
    Packed,
    MouseSide,
    Book,
    Hunt,
}

impl Form {
    /// Whether the table depends on where a game begins.
    pub fn has_starts(self) -> bool {
        matches!(self, Self::Book | Self::Hunt)
    }
}

/// What some options come to, in whatever order they were given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// One table serves them all.
    Agreed(Form),
    /// This kind does not go with another that was asked for.
    Clash(Form),
}

impl Choice {
    /// No option.
    pub const PLAIN: Self = Self::Agreed(Form::Plain);

    /// Adds an option.
    #[must_use]
    pub fn and(self, new: Form) -> Self {
        match self {
            Self::Agreed(old) if go_together(old.min(new), old.max(new)) => {
                Self::Agreed(old.max(new))
            }
            Self::Agreed(old) | Self::Clash(old) => Self::Clash(old.max(new)),
        }
    }

    /// The kind of table, unless the options clash.
    pub fn form(self) -> Result<Form, Error> {
        Err(Error::new(match self {
            Self::Agreed(form) => return Ok(form),
            Self::Clash(Form::Hunt) => {
                "a hunt has only the cats' moves from their home, and the ways there; bake any other table apart"
            }
            Self::Clash(Form::Book) => {
                "a book has only the cats' moves from its starts; bake any other table apart"
            }
            Self::Clash(Form::MouseSide) => {
                "the mouse's side is packed, and so has no distances; choose one of the two"
            }
            Self::Clash(_) => "a packed table has no distances; choose one of the two",
        }))
    }
}

fn go_together(earlier: Form, later: Form) -> bool {
    earlier == later
        || matches!((earlier, later), (Form::Plain, _) | (Form::Packed, Form::MouseSide))
}
