//! A table's bytes as Rust literals, in lines that fit under a `static` in a block.

use std::fmt::{self, Write};

use gridbake_core::room_pairs::plan_len;
use gridbake_core::table::Header;
use proc_macro2::Literal;

use crate::table::Table;

const INDENT: &str = "        ";
const LETTERS_IN_A_LINE: usize = 88;
/// Two records of a cell map would not fit, and one keeps a cell to a line.
const MAP_BYTES_IN_A_LINE: usize = 12;
const BYTES_IN_A_LINE: usize = 22;
/// The magic and the kind, which are letters, with the version between them.
const READABLE_HEADER_BYTES: usize = 6;

/// The header on a line of its own, and then its cell map.
pub fn write_header(out: &mut dyn Write, header: &[u8]) -> fmt::Result {
    let (fixed, cell_map) = header.split_at(Header::LEN);
    let (readable, numbers) = fixed.split_at(READABLE_HEADER_BYTES);
    write!(out, "b\"\\\n{INDENT}{}{}", readable.escape_ascii(), hexadecimal(numbers))?;
    write_lines(out, cell_map.chunks(MAP_BYTES_IN_A_LINE).map(hexadecimal))
}

pub fn write_bytes(out: &mut dyn Write, bytes: &[u8]) -> fmt::Result {
    out.write_str("b\"")?;
    write_lines(out, bytes.chunks(BYTES_IN_A_LINE).map(hexadecimal))
}

pub fn write_letters(out: &mut dyn Write, letters: &str) -> fmt::Result {
    out.write_str("\"")?;
    write_lines(out, pieces(letters))
}

/// The arguments of a `concat!`: each plan under its number, with a row on each line.
pub fn write_plans(out: &mut dyn Write, floor: &Table) -> fmt::Result {
    let Header { rows, cols, .. } = floor.header;
    let (len, row_len) = (plan_len(rows, cols) as usize, 2 * usize::from(cols) + 2);
    for (pairs, plan) in cut(floor.text(), len).enumerate() {
        let remark = if plan.starts_with(' ') { ", which no plan has" } else { "" };
        write!(out, "\n{INDENT}// {pairs} pair{}{remark}", if pairs == 1 { "" } else { "s" })?;
        for piece in cut(plan, row_len).flat_map(pieces) {
            write!(out, "\n{INDENT}{},", Literal::string(piece))?;
        }
    }
    out.write_str("\n    ")
}

/// Ends a literal. A backslash leaves the line break and the indent out of it.
fn write_lines(out: &mut dyn Write, lines: impl Iterator<Item = impl fmt::Display>) -> fmt::Result {
    for line in lines {
        write!(out, "\\\n{INDENT}{line}")?;
    }
    out.write_str("\"")
}

fn pieces(text: &str) -> impl Iterator<Item = &str> {
    cut(text, LETTERS_IN_A_LINE)
}

fn cut(ascii: &str, len: usize) -> impl Iterator<Item = &str> {
    (0..ascii.len()).step_by(len).map(move |at| &ascii[at..ascii.len().min(at + len)])
}

fn hexadecimal(bytes: &[u8]) -> String {
    const DIGITS: &[u8; 16] = b"0123456789abcdef";
    let mut escapes = b"\\x00".repeat(bytes.len());
    // Build scripts run unoptimised, where `format!` or an iterator takes several times as long.
    let mut at = 0;
    while at < bytes.len() {
        escapes[4 * at + 2] = DIGITS[bytes[at] as usize / 16];
        escapes[4 * at + 3] = DIGITS[bytes[at] as usize % 16];
        at += 1;
    }
    String::from_utf8(escapes).unwrap_or_default()
}
