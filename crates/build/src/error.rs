//! Why something was not baked.

use std::fmt;

use gridbake_core::memory::OutOfMemory;

/// Why something was not baked. Its `Debug` is its message too, since that is what a build
/// script's `main` prints.
pub struct Error(String);

impl Error {
    pub(crate) fn new(message: impl fmt::Display) -> Self {
        Self(message.to_string())
    }

    pub(crate) fn out_of_memory(_: OutOfMemory) -> Self {
        Self::new("not enough memory to bake this board")
    }

    /// An answer of ours that its checker does not accept.
    pub(crate) fn rejected(reason: impl fmt::Display) -> Self {
        Self(format!("a table failed its check, which is a bug in gridbake: {reason}"))
    }
}

impl From<crate::BoardError> for Error {
    fn from(error: crate::BoardError) -> Self {
        Self::new(error)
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
