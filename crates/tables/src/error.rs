//! Why a table was not baked.

use std::fmt;

use gridbake_core::memory::OutOfMemory;

/// Why a table was not baked. Its `Debug` is its message, which a build script's `main` prints.
pub struct Error(String);

impl Error {
    pub(crate) fn new(message: impl fmt::Display) -> Self {
        Self(message.to_string())
    }

    /// An answer of ours that its checker does not accept.
    pub fn rejected(reason: impl fmt::Display) -> Self {
        Self(format!("a table failed its check, which is a bug in gridbake: {reason}"))
    }
}

impl From<OutOfMemory> for Error {
    fn from(_: OutOfMemory) -> Self {
        Self::new("not enough memory to bake this board")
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
