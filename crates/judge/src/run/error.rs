//! Why judging stops short, and who is to blame.

use std::{fmt, io};

use super::report::Failure;

const TOOL_LINES_SHOWN: usize = 4;

/// Why there is no verdict. It does not name the file.
#[derive(Debug)]
pub enum Error {
    /// A signal asked the judge to stop. Everything is cleaned up.
    Interrupted(i32),
    /// The file is in no language that the judge can tell.
    NoSolution(String),
    /// The cause, for people.
    Other(String),
}

impl Error {
    /// For a tool that fails through no fault of the solution's. It quotes the start of its messages.
    pub(super) fn of_tool(what: &str, messages: &str) -> Self {
        let start = Vec::from_iter(messages.lines().take(TOOL_LINES_SHOWN));
        Self::Other(format!("{what}: {}", start.join("\n")))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Interrupted(signal) => write!(f, "stopped by signal {signal}"),
            Self::NoSolution(cause) | Self::Other(cause) => f.write_str(cause),
        }
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Other(format!("cannot run the solution: {error}"))
    }
}

/// Why a run stops short.
pub enum Stop {
    /// The solution is to blame.
    Failed(Failure),
    NoVerdict(Error),
}

impl Stop {
    pub fn failure(self) -> Result<Failure, Error> {
        match self {
            Self::Failed(failure) => Ok(failure),
            Self::NoVerdict(error) => Err(error),
        }
    }
}

impl<E: Into<Error>> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::NoVerdict(error.into())
    }
}
