//! What Rust and C source share: lines of one width, written as a stream.

use std::fmt::{self, Write};

/// The width that generated lines keep to.
pub const MAX_COLUMNS: usize = 100;

/// Writes ASCII text as a line, or if it is too long as several, broken at spaces. Each but the
/// last ends with `hyphen`, and each but the first starts with `lead`.
pub fn write_line(out: &mut dyn Write, line: &str, hyphen: &str, lead: &str) -> fmt::Result {
    let (mut rest, mut room) = (line, MAX_COLUMNS);
    while rest.len() > room {
        let indent = rest.len() - rest.trim_start().len();
        let space = rest[..=room - hyphen.len()].rfind(' ').filter(|&space| space > indent);
        let Some(space) = space else { break };
        write!(out, "{}{hyphen}\n{lead}", &rest[..space])?;
        (rest, room) = (&rest[space + 1..], MAX_COLUMNS - lead.len());
    }
    writeln!(out, "{rest}")
}

/// Displays as whatever a closure writes, so that source can be streamed or collected.
pub struct Written<F>(pub F);

impl<F: Fn(&mut dyn Write) -> fmt::Result> fmt::Display for Written<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0(f)
    }
}
