//! Standard output for results, standard error for the rest, and others' text kept as text.

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};

use anyhow::Result;

pub type Out = BufWriter<StdoutLock<'static>>;

/// Runs `print` on a buffered standard output, and flushes what it wrote even if it then fails.
pub fn with_stdout(print: impl FnOnce(&mut Out) -> Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let printed = print(&mut out);
    let flushed = out.flush();
    printed.and(flushed.map_err(Into::into))
}

/// As [`with_stdout`], for a verdict: the exit code must tell it even if nobody is reading.
pub fn with_stdout_or_none(print: impl FnOnce(&mut Out) -> Result<()>) -> Result<()> {
    with_stdout(print).or_else(|error| if is_closed_pipe(&error) { Ok(()) } else { Err(error) })
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

pub fn note(message: impl Display) {
    tell("note", message);
}

pub fn warning(message: impl Display) {
    tell("warning", message);
}

pub fn error(message: impl Display) {
    tell("error", message);
}

fn tell(label: &str, message: impl Display) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{label}: {}", printable(&message.to_string()));
}

/// Escapes whatever a terminal would obey, but for newlines and tabs.
pub fn printable(text: &str) -> String {
    let mut printable = String::with_capacity(text.len());
    for mark in text.chars() {
        if acts_on_terminal(mark) {
            printable.extend(mark.escape_default());
        } else {
            printable.push(mark);
        }
    }
    printable
}

fn acts_on_terminal(mark: char) -> bool {
    let reorders_text = matches!(mark, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    (mark.is_control() && !matches!(mark, '\n' | '\t')) || reorders_text
}

/// Prints an object on one line. JSON itself leaves some control characters unescaped.
pub fn json_line(out: &mut impl Write, object: &serde_json::Value) -> io::Result<()> {
    let escape = |mark: char| {
        if acts_on_terminal(mark) { format!("\\u{:04x}", u32::from(mark)) } else { mark.into() }
    };
    writeln!(out, "{}", object.to_string().chars().map(escape).collect::<String>())
}

/// `1234567` as `1,234,567`.
pub fn grouped(number: impl TryInto<u64>) -> indicatif::HumanCount {
    indicatif::HumanCount(number.try_into().unwrap_or(u64::MAX))
}

/// `1 move` or `2 moves`.
pub fn count(number: impl TryInto<u64>, noun: &str) -> String {
    let number = grouped(number);
    format!("{number} {noun}{}", if number.0 == 1 { "" } else { "s" })
}
