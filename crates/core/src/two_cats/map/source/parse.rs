//! Parses the chosen array strictly. Whatever is not a row, a comma or a wrapper is an error.

use super::strings::UNREAD;
use super::terms::{self, terms};
use super::tokens::{Bracket, Token, Tokens};
use super::{Array, MapError, Result, Row, String, Vec, captions, format, lines, matrix, memory};

const NOT_A_ROW: &str = "rows stand among other values or operators; write each row out in full";
const NOT_A_CELL: &str = "a cell is missing, or is no number, character or letter; write its value";
const JOINED: &str = "two strings are joined into one row; write each row as one string";
const HANGING: &str = "only the later rows have an indent; start the first on a line of its own";
const ESCAPE: &str = "a string has a ${placeholder} or an escape; write each tile as itself";
const NO_WIDTH: &str = "the array does not show where its rows end; give its width with --width";

/// A line of a string, or a list's cells with a comma after each.
pub struct Parsed {
    pub line: usize,
    pub text: String,
}

/// All strings or all lists.
pub fn rows(array: &Array<'_>) -> Result<Vec<Parsed>> {
    let mut rows = Vec::new();
    for row in terms::rows(array.tokens) {
        match row.string() {
            Some(text) => push_lines(row, text, &mut rows)?,
            None => push_cells(&cells(row.inner())?, row.line, &mut rows)?,
        }
    }
    Ok(rows)
}

/// A single row may stand among a record's fields or a call's arguments, but not among a list's items.
pub fn check_links(array: &Array<'_>) -> Result<()> {
    if array.is_lone && array.context.brackets.and_then(Token::bracket) != Some(Bracket::Square) {
        return Ok(());
    }
    let has_commas = array.tokens.iter().rev().skip(1).any(Token::is_comma);
    let has_lines = array.tokens.iter().skip(1).any(|token| token.starts_line);
    let is_open = |it: &Token<'_>| it.string().is_some_and(|text| !text.ends_with('\n'));
    terms(array.tokens).try_for_each(|term| {
        let first = &term.tokens[0];
        let follows_row = term.before.last().is_some_and(Token::is_operand);
        // Strings on lines of their own are rows, even if a comma is missing.
        let is_joined = match term.before {
            [.., last, Token { source: "+", .. }] => {
                has_commas || (is_open(last) && last.has_lines())
            }
            [.., last] => is_open(last) && !first.starts_line && (has_commas || has_lines),
            [] => false,
        };
        let fits = match (term.row(), first.source) {
            (Some(_), _) if is_joined => return Err(first.error(JOINED)),
            (Some(row), _) => term.is_plain() && row.string().is_none() == array.has_lists,
            (_, "," | ";") => follows_row && (first.is_comma() || term.after.is_empty()),
            (_, "+" | "." | "..") => follows_row && !array.has_lists,
            (_, prefix) => !follows_row && matches!(prefix, "&" | "*" | "@" | "return"),
        };
        if fits { Ok(()) } else { Err(first.error(NOT_A_ROW)) }
    })
}

/// The rows of a flat list, or of a string on one line.
pub fn wrapped(array: &Array<'_>, row: Row<'_>, width: Option<usize>) -> Result<Vec<Parsed>> {
    let line = *array.lines().start();
    let cells = match row {
        Row::List(list) => cells(list)?,
        Row::Text(text) if text.contains(',') => memory::collected(text.split(',').map(str::trim))?,
        Row::Text(text) => memory::collected(text.split_inclusive(|_| true))?,
    };
    let len = cells.len();
    let Some(width) = width else {
        let first = array.line_widths().next().filter(|&first| 1 < first && first < len);
        let even = first.filter(|&first| array.line_widths().all(|width| width == first));
        let hint = even.map(|width| format!(". If each line is a row, that is --width {width}"));
        let has_bytes = cells.iter().any(|cell| matrix::number(cell) > Some(1));
        let warning = if has_bytes { matrix::NO_BITS } else { "" };
        return Err(MapError::at(line, [NO_WIDTH, &hint.unwrap_or_default(), warning].concat()));
    };
    if len.checked_rem(width) != Some(0) {
        let cause = format!("{len} cells are no whole rows of --width {width}");
        return Err(MapError::at(line, cause));
    }
    let mut rows = Vec::new();
    cells.chunks(width).try_for_each(|row| push_cells(row, line, &mut rows)).and(Ok(rows))
}

/// Within a line, either commas part all the cells or none, as numpy prints them.
fn cells<'a>(list: Tokens<'a>) -> Result<Vec<&'a str>> {
    let has_commas = list.iter().any(Token::is_comma);
    let mut cells = Vec::new();
    let mut follows_cell = false;
    for token in list {
        let lacks_comma = has_commas && follows_cell && !token.starts_line;
        if (token.is_cell() || token.is_name()) && !lacks_comma {
            memory::push(&mut cells, token.text())?;
        } else if !(token.is_comma() && follows_cell) {
            return Err(token.error(NOT_A_CELL));
        }
        follows_cell = !token.is_comma();
    }
    Ok(cells)
}

fn push_cells(cells: &[&str], line: usize, rows: &mut Vec<Parsed>) -> Result<()> {
    let len = cells.iter().map(|cell| cell.len() + 1).sum();
    push(memory::text(cells.iter().flat_map(|cell| cell.chars().chain([','])), len)?, line, rows)
}

fn push_lines(string: &Token<'_>, text: &str, rows: &mut Vec<Parsed>) -> Result<()> {
    let text = text.strip_suffix('\n').unwrap_or(text);
    let last_line = string.last_line();
    let indent = |row: &str| row.len() - row.trim_start().len();
    let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
    let least = rest.lines().filter(|row| !row.trim().is_empty()).map(indent).min();
    if !first.trim().is_empty() && !captions::is_prose(first) && least > Some(indent(first) + 2) {
        return Err(string.error(HANGING));
    }
    let mut lines = text.split('\n').zip((string.line..).map(|line| line.min(last_line)));
    lines.try_for_each(|(row, line)| push(memory::text(row.chars(), row.len())?, line, rows))
}

fn push(text: String, line: usize, rows: &mut Vec<Parsed>) -> Result<()> {
    lines::check_count(rows.len())?;
    if text.contains(UNREAD) {
        return Err(MapError::at(line, ESCAPE));
    }
    Ok(memory::push(rows, Parsed { line, text })?)
}
