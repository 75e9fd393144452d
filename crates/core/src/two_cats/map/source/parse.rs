//! Parses a literal by recursive descent. Any token that this grammar lacks is an error.
//!
//! ```text
//! rows = { row, [ "," | joiner between strings ] }
//! row  = { wrapper }, ( string | bracketed string | list ), { ".", wrapper, call }
//! list = bracketed { ( number | character | name ), [ "," ] }
//! ```

use alloc::string::String;
use alloc::vec::Vec;

use super::find::{Literal, is_cell, is_wrapper, wrapped_string};
use super::tokens::{Bracket, Kind, Token};
use crate::memory;
use crate::two_cats::map::captions;
use crate::two_cats::map::error::MapError;
use crate::two_cats::map::lines;

const NOT_A_ROW: &str = "rows stand among other values or operators; write each row out in full";

/// A line of a string, or a list's cells with a comma after each.
pub struct Row {
    pub line: usize,
    pub text: String,
    /// Whether a cell is a name, such as `WALL`.
    pub has_name: bool,
}

/// Rows that are all strings or all lists.
pub fn rows(literal: &Literal<'_, '_>) -> Result<Vec<Row>, MapError> {
    let mut tokens = literal.tokens;
    // PHP and Lua join with dots.
    let joiners = if literal.is_whole_value { "+\\." } else { "+\\" };
    let mut rows = Vec::new();
    let mut are_strings = None;
    while let Some(first) = tokens.first() {
        let value = row(&mut tokens)?;
        let string = match &value.kind {
            Kind::Group(_, inner) => wrapped_string(inner).map(|text| (text, &inner[..])),
            Kind::Text(text) => Some((text.as_str(), &[][..])),
            _ => None,
        };
        match (string, &value.kind) {
            _ if *are_strings.get_or_insert(string.is_some()) != string.is_some() => {
                return Err(MapError::at(first.line, NOT_A_ROW));
            }
            (Some((text, inner)), _) => {
                inner.iter().try_for_each(check_is_no_fault)?;
                push_lines(text, value.line, &mut rows)?;
            }
            (None, Kind::Group(_, inner)) => push_cells(&cells(inner)?, &mut rows)?,
            (None, _) => return Err(unexpected(value, NOT_A_ROW)),
        }
        let joined =
            tokens.iter().take_while(|token| string.is_some() && token.is(joiners)).count();
        tokens = match &tokens[joined..] {
            [comma, rest @ ..] if comma.is(",") => rest,
            [next @ Token { kind: Kind::Text(_), line }, ..]
                if *line == value.line && !(is_cell(value) && is_cell(next)) =>
            {
                return Err(MapError::at(
                    *line,
                    "two strings on one line are joined; write each row as one string",
                ));
            }
            rest => rest,
        };
    }
    Ok(rows)
}

/// Takes one row with its wrappers, and returns the string or the group within them.
fn row<'t, 'a>(tokens: &mut &'t [Token<'a>]) -> Result<&'t Token<'a>, MapError> {
    let is_value = |token: &Token<'_>| match &token.kind {
        Kind::Group(bracket, inner) => *bracket != Bracket::Subscript && !inner.is_empty(),
        kind => matches!(kind, Kind::Text(_)),
    };
    let start =
        tokens.iter().position(is_value).ok_or_else(|| unexpected(&tokens[0], NOT_A_ROW))?;
    let (before, value) = (&tokens[..start], &tokens[start]);
    // Before braces, any type is a constructor, as in `new int[] {`.
    let is_type = |token: &Token<'_>| {
        matches!(value.kind, Kind::Group(Bracket::Curly, _))
            && token.line == value.line
            && (matches!(token.kind, Kind::Word(_) | Kind::Group(..)) || token.is("<>"))
    };
    if let Some(token) =
        before.iter().find(|token| !(is_wrapper(token) || token.is("&*@!-") || is_type(token)))
    {
        return Err(unexpected(token, NOT_A_ROW));
    }
    *tokens = &tokens[start + 1..];
    while let [dot, method @ Token { kind: Kind::Word(_), .. }, rest @ ..] = tokens {
        if !dot.is(".") {
            break;
        }
        // Rust may name a type first.
        let call = rest.iter().take_while(|token| token.is("<>") || is_name(token)).count();
        if !is_wrapper(method)
            || !matches!(rest.get(call), Some(Token { kind: Kind::Group(Bracket::Call, _), .. }))
        {
            return Err(unexpected(method, NOT_A_ROW));
        }
        *tokens = &rest[call + 1..];
    }
    Ok(value)
}

/// Within a line, either commas part all the cells or none, as numpy prints them.
pub fn cells<'t, 'a>(tokens: &'t [Token<'a>]) -> Result<Vec<&'t Token<'a>>, MapError> {
    let has_commas = tokens.iter().any(|token| token.is(","));
    let mut cells = Vec::new();
    let mut last_cell = None;
    for token in tokens {
        if token.is(",") {
            let cause = "a cell is missing before a comma; write a value for each cell";
            last_cell.take().ok_or_else(|| MapError::at(token.line, cause))?;
        } else if is_cell(token) && !(has_commas && last_cell == Some(token.line)) {
            last_cell = Some(token.line);
            memory::push(&mut cells, token)?;
        } else {
            return Err(unexpected(
                token,
                "a cell is not a whole number, a character or a letter; write what it comes to",
            ));
        }
    }
    Ok(cells)
}

pub fn push_cells(cells: &[&Token<'_>], rows: &mut Vec<Row>) -> Result<(), MapError> {
    lines::check_count(rows.len())?;
    let mut row = Row {
        line: cells.first().map_or(0, |cell| cell.line),
        text: String::new(),
        has_name: false,
    };
    for &cell in cells {
        row.has_name |= is_name(cell);
        let text = match &cell.kind {
            Kind::Text(text) => text,
            Kind::Word(name) if is_name(cell) => *name,
            // Rust's `1_u8` and C's `1UL` are 1.
            Kind::Word(number) => number
                .find(['u', 'i', 'U', 'L'])
                .map_or(*number, |at| number[..at].trim_end_matches('_')),
            _ => "",
        };
        row.text.try_reserve(text.len() + 1).map_err(|_| MapError::OutOfMemory)?;
        row.text.extend([text, ","]);
    }
    Ok(memory::push(rows, row)?)
}

fn push_lines(string: &str, first_line: usize, rows: &mut Vec<Row>) -> Result<(), MapError> {
    let string = string.strip_suffix('\n').unwrap_or(string);
    if has_hanging_indent(string) {
        let cause =
            "only the later rows have the source's indent; start the first on a line of its own";
        return Err(MapError::at(first_line, cause));
    }
    for (text, line) in string.split('\n').zip(first_line..) {
        lines::check_count(rows.len())?;
        let text = memory::text(text.chars(), text.len())?;
        memory::push(rows, Row { line, text, has_name: false })?;
    }
    Ok(())
}

pub fn is_name(token: &Token<'_>) -> bool {
    matches!(token.kind, Kind::Word(word) if word.starts_with(starts_name))
}

pub fn starts_name(mark: char) -> bool {
    mark.is_alphabetic() || mark == '_'
}

fn check_is_no_fault(token: &Token<'_>) -> Result<(), MapError> {
    match token.kind {
        Kind::Fault(cause) => Err(MapError::at(token.line, cause)),
        _ => Ok(()),
    }
}

fn unexpected(token: &Token<'_>, cause: &str) -> MapError {
    check_is_no_fault(token).err().unwrap_or_else(|| MapError::at(token.line, cause))
}

/// Whether a string's first row follows its quotes, and the others are indented to stand below it.
fn has_hanging_indent(text: &str) -> bool {
    let indent = |row: &str| row.len() - row.trim_start().len();
    let Some((first, rest)) = text.split_once('\n') else { return false };
    let least = rest.lines().filter(|row| !row.trim().is_empty()).map(indent).min();
    let has_tiles = !first.trim().is_empty() && !captions::is_prose(first);
    has_tiles && least.is_some_and(|least| least >= indent(first) + "\"\"\"".len())
}
