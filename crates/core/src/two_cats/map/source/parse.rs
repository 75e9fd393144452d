//! Parses a literal by recursive descent. Any token that this grammar lacks is an error.
//!
//! ```text
//! rows = { row, [ "," ] } | { row, [ joiner between strings ] }
//! row  = { wrapper }, ( string | bracketed string | list ), { ".", wrapper, call }
//! list = bracketed { ( number | character | name ), [ "," ] }
//! ```

use alloc::string::String;
use alloc::vec::Vec;

use super::constants;
use super::find::{self, Literal, is_wrapper};
use super::tokens::{Bracket, Kind, Token};
use crate::memory;
use crate::two_cats::map::captions;
use crate::two_cats::map::error::MapError;
use crate::two_cats::map::lines;

const NOT_A_ROW: &str = "rows stand among other values or operators; write each row out in full";
const JOINED: &str = "two strings are joined into one row; write each row as one string";

/// A line of a string, or a list's cells with a comma after each.
pub struct Row {
    pub line: usize,
    pub text: String,
    pub is_list: bool,
    /// Whether a cell is a name, such as `WALL`.
    pub has_name: bool,
}

impl Row {
    pub fn width(&self) -> usize {
        if self.is_list { self.text.matches(',').count() } else { self.text.chars().count() }
    }
}

/// Rows that are all strings or all lists.
pub fn rows(literal: &Literal<'_, '_>) -> Result<Vec<Row>, MapError> {
    let mut tokens = literal.tokens;
    // PHP and Lua join with dots.
    let joiners = if literal.is_whole_value { "+&." } else { "+&" };
    let mut rows = Vec::new();
    let mut are_strings = None;
    let mut are_joined = None;
    while let Some(first) = tokens.first() {
        let value = row(&mut tokens)?;
        let string = find::string(value);
        match (string, &value.kind) {
            _ if *are_strings.get_or_insert(string.is_some()) != string.is_some() => {
                return Err(MapError::at(first.line, NOT_A_ROW));
            }
            (Some(text), _) => {
                if let Some(fault) = value.inner().iter().find(|token| token.is_fault()) {
                    return Err(fault.error(NOT_A_ROW));
                }
                push_lines(text, value.line, &mut rows)?;
            }
            (None, Kind::Group(_, inner)) => push_cells(&cells(inner)?, &mut rows)?,
            (None, _) => return Err(value.error(NOT_A_ROW)),
        }
        let joined =
            tokens.iter().take_while(|token| string.is_some() && token.is(joiners)).count();
        // Among commas, a joiner makes one row of two strings.
        if let [sign, _, ..] = tokens {
            let is_link = joined > 0 || sign.is(",");
            if is_link && *are_joined.get_or_insert(joined > 0) != (joined > 0) {
                return Err(sign.error(JOINED));
            }
        }
        tokens = match &tokens[joined..] {
            [comma, rest @ ..] if comma.is(",") => rest,
            [next @ Token { kind: Kind::Text(_), line, .. }, ..]
                if *line == value.line && !(value.is_cell() && next.is_cell()) =>
            {
                return Err(next.error(JOINED));
            }
            [sign, ..] if sign.is("&*@-") && !sign.starts_line => return Err(sign.error(NOT_A_ROW)),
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
    let start = tokens.iter().position(is_value).ok_or_else(|| tokens[0].error(NOT_A_ROW))?;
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
        return Err(token.error(NOT_A_ROW));
    }
    *tokens = &tokens[start + 1..];
    while let [dot, method @ Token { kind: Kind::Word(_), .. }, rest @ ..] = tokens {
        if !dot.is(".") {
            break;
        }
        // Rust may name a type first.
        let call = rest.iter().take_while(|token| token.is("<>") || token.is_name()).count();
        if !is_wrapper(method)
            || !matches!(rest.get(call), Some(Token { kind: Kind::Group(Bracket::Call, _), .. }))
        {
            return Err(method.error(NOT_A_ROW));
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
        } else if token.is_cell() && !(has_commas && last_cell == Some(token.line)) {
            last_cell = Some(token.line);
            memory::push(&mut cells, token)?;
        } else {
            return Err(token.error(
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
        is_list: true,
        has_name: false,
    };
    for &cell in cells {
        row.has_name |= cell.is_name();
        let text = match &cell.kind {
            Kind::Text(text) => text,
            Kind::Word(name) if cell.is_name() => *name,
            Kind::Word(number) => constants::untyped(number),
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
        memory::push(rows, Row { line, text, is_list: false, has_name: false })?;
    }
    Ok(())
}

/// Whether a string's first row follows its quotes, and the others are indented to stand below it.
fn has_hanging_indent(text: &str) -> bool {
    let indent = |row: &str| row.len() - row.trim_start().len();
    let Some((first, rest)) = text.split_once('\n') else { return false };
    let least = rest.lines().filter(|row| !row.trim().is_empty()).map(indent).min();
    let has_tiles = !first.trim().is_empty() && !captions::is_prose(first);
    has_tiles && least.is_some_and(|least| least >= indent(first) + "\"\"\"".len())
}
