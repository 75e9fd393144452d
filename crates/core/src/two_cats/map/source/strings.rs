//! Scans a string, in any of the ways that languages quote one.

use alloc::string::String;

use super::cursor::Cursor;
use super::tokens::{Fault, is_in_name, starts_name};
use crate::memory::{self, OutOfMemory};

/// How a string is written.
pub struct Quotes {
    end: String,
    is_raw: bool,
    may_span: bool,
}

/// A string as it was scanned.
pub struct Quoted {
    pub text: String,
    /// The first, with its line.
    pub fault: Option<(usize, Fault)>,
}

/// Passes the start of a string, if one starts here.
pub fn open_quotes(cursor: &mut Cursor<'_>) -> Option<Quotes> {
    if is_at_long_string(cursor) {
        cursor.skip("[[".len());
        return Some(Quotes { end: "]]".into(), is_raw: true, may_span: true });
    }
    let unprefixed = cursor.rest.trim_start_matches(['b', 'r', 'u', 'R', 'L']);
    let prefix = &cursor.rest[..cursor.rest.len() - unprefixed.len()];
    let is_raw = prefix.contains(['r', 'R']);
    let quoted = if is_raw { unprefixed.trim_start_matches('#') } else { unprefixed };
    let quote =
        ["\"\"\"", "'''", "\"", "'", "`"].into_iter().find(|quote| quoted.starts_with(quote))?;
    if prefix.len() > 2 || is_at_lifetime(cursor) {
        return None;
    }
    // C++ puts brackets inside a raw string's quotes, and Rust hashes outside them.
    let bracket = if prefix == "R" && quoted.starts_with("\"(") { ")" } else { "" };
    let hashes = &unprefixed[..unprefixed.len() - quoted.len()];
    cursor.skip(cursor.rest.len() - quoted.len() + quote.len() + bracket.len());
    let may_span = is_raw
        || quote.len() == 3
        || quote == "`"
        || (prefix.is_empty() && quoted.starts_with("\"\n"));
    Some(Quotes { end: [bracket, quote, hashes].concat(), is_raw, may_span })
}

/// Passes the rest of a string. With `may_span`, even a plain one may have several lines.
pub fn read(
    cursor: &mut Cursor<'_>,
    quotes: &Quotes,
    may_span: bool,
) -> Result<Quoted, OutOfMemory> {
    let first_line = cursor.line;
    let mut text = String::new();
    let mut fault = None;
    let mut note = |line, found| _ = fault.get_or_insert((line, found));
    let may_span = may_span || quotes.may_span;
    let is_block = quotes.end.len() == 3 || quotes.end == "`";
    // Spaces after the opening quotes, and before the closing ones, are no row.
    if may_span && cursor.rest.trim_start_matches([' ', '\t']).starts_with('\n') {
        cursor.skip_line();
    }
    while !cursor.take(&quotes.end) {
        if cursor.rest.is_empty() || (cursor.rest.starts_with('\n') && !may_span) {
            fault = Some((first_line, Fault::UnclosedString));
            break;
        } else if quotes.end == "`" && cursor.rest.starts_with("${") {
            note(cursor.line, Fault::Placeholder);
        }
        let mark = match cursor.mark() {
            '\\' if !quotes.is_raw => match cursor.mark() {
                'n' => '\n',
                'r' => continue,
                // The first row still starts on a line of its own.
                '\n' if is_block && text.is_empty() => '\n',
                // Rust drops the next line's indent. The others keep it, as all rows have it.
                '\n' if !is_block && (text.is_empty() || text.ends_with('\n')) => {
                    cursor.skip_white_space();
                    continue;
                }
                '\n' => continue,
                mark @ ('\\' | '"' | '\'' | '`' | '/') => mark,
                mark => {
                    note(cursor.line, Fault::Escape);
                    mark
                }
            },
            mark => mark,
        };
        text.try_reserve(mark.len_utf8())?;
        text.push(mark);
        if cursor.before().ends_with('\n') {
            let unindented = cursor.rest.trim_start_matches([' ', '\t']);
            if unindented.starts_with(&quotes.end) {
                let indent = cursor.skip(cursor.rest.len() - unindented.len());
                text = without_indent(text, indent)?;
            }
        }
    }
    Ok(Quoted { text, fault })
}

/// Drops the closing quote's indent from every line, if even the one after the opening quote has it.
fn without_indent(text: String, indent: &str) -> Result<String, OutOfMemory> {
    let lines = || text.split_inclusive('\n').map(|line| line.strip_prefix(indent));
    if indent.is_empty() || lines().any(|line| line.is_none()) {
        return Ok(text);
    }
    memory::text(lines().flatten().flat_map(str::chars), text.len())
}

/// Whether Lua's `[[` is here: it ends its line, and has nothing of a list before its `]]`.
fn is_at_long_string(cursor: &Cursor<'_>) -> bool {
    let Some(rest) = cursor.rest.strip_prefix("[[") else { return false };
    let end = rest.trim_start_matches(|mark| !"[],\"'".contains(mark));
    end.starts_with("]]") && rest.trim_start_matches([' ', '\t']).starts_with('\n')
}

/// Whether Rust's `&'a`, `<'a` or `'static` is here.
fn is_at_lifetime(cursor: &Cursor<'_>) -> bool {
    let name = cursor.rest.strip_prefix('\'').filter(|name| name.starts_with(starts_name));
    (cursor.before().ends_with(['&', '<']) || cursor.rest.starts_with("'static"))
        && name.is_some_and(|name| !name.trim_start_matches(is_in_name).starts_with('\''))
}
