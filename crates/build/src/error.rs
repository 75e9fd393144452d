//! Why something was not baked.

use std::fmt;

use gridbake_core::memory::OutOfMemory;
use gridbake_core::two_cats::map::MapError;
use gridbake_core::two_cats::solver::SolveError;
use gridbake_core::two_cats::{BoardError, Position};

/// Why something was not baked. Its `Debug` is its message too, since that is what a build
/// script's `main` prints.
#[derive(Clone, PartialEq, Eq)]
pub struct Error(String);

impl Error {
    pub(crate) fn new(message: impl fmt::Display) -> Self {
        Self(message.to_string())
    }

    /// An answer of ours that its checker does not accept.
    pub(crate) fn rejected(reason: impl fmt::Display) -> Self {
        gridbake_tables::Error::rejected(reason).into()
    }

    pub(crate) fn wrong_move(position: Position) -> Self {
        Self::rejected(format_args!("with {position}, the move is not a best one"))
    }
}

/// Lets `?` pass on these errors, with their messages.
macro_rules! pass_on {
    ($($cause:ty),+) => {$(
        impl From<$cause> for Error {
            fn from(cause: $cause) -> Self {
                Self::new(cause)
            }
        }
    )+};
}

pass_on!(BoardError, MapError, SolveError, std::io::Error);

#[doc(hidden)]
impl From<OutOfMemory> for Error {
    fn from(cause: OutOfMemory) -> Self {
        gridbake_tables::Error::from(cause).into()
    }
}

#[doc(hidden)]
impl From<gridbake_tables::Error> for Error {
    fn from(cause: gridbake_tables::Error) -> Self {
        Self::new(cause)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}
