//! Finds the arrays in source code: lists of quoted rows, or lists of lists of cells.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;
use core::mem;

use super::error::MapError;
use super::lines::Line;
use super::tokens::{Scanner, Token};
use crate::memory;

/// Deeper brackets than this hold no level.
const MAX_DEPTH: usize = 32;

pub struct Row {
    /// Where it starts.
    pub line: usize,
    pub text: String,
    /// Whether it was a list, whose cells now have commas between them.
    pub is_list: bool,
    pub is_bracketed: bool,
}

impl Row {
    pub fn as_line(&self) -> Line<'_> {
        Line { number: self.line, text: &self.text, trimmed: 0 }
    }

    /// Whether it is a list of several cells, and so no index or length.
    pub fn has_cells(&self) -> bool {
        self.is_list && self.text.matches(',').count() > 1
    }
}

/// What a text has, as far as it is source.
#[derive(Default)]
pub struct Found<'a> {
    pub arrays: Vec<Vec<Row>>,
    /// The lines outside all brackets that start as no statement does, but as a row might.
    pub bare_lines: Vec<Line<'a>>,
    /// The first fault, which matters only if the text is source.
    pub damage: Option<MapError>,
}

struct Value<'a> {
    line: usize,
    text: Cow<'a, str>,
    is_quoted: bool,
}

/// What stands directly within a pair of brackets, or in one statement.
#[derive(Default)]
struct Group<'a> {
    opener: Option<(char, usize)>,
    values: Vec<Value<'a>>,
    rows: Vec<Row>,
    /// Whether the next value is a field's or an argument's, and so is no cell.
    is_named: bool,
    /// Whether a value has come since the last comma.
    has_value: bool,
}

pub fn find(text: &str) -> Result<Found<'_>, MapError> {
    let (mut scanner, mut found) = (Scanner::new(text), Found::default());
    let (mut group, mut outer, mut last_line) = (Group::default(), Vec::new(), 0);
    let mut follows_sign = false;
    loop {
        let (ahead, line) = (scanner.rest_of_line(), scanner.line);
        let is_new_line = mem::replace(&mut last_line, line) != line;
        let is_statement =
            |text: &str| text.contains(['"', '\'', '`', '[', ']', '{', '}', '(', ')', '=']);
        if ahead.is_empty() {
            break;
        } else if outer.is_empty()
            && is_new_line
            && (ahead.starts_with(['#', '%', ';', '.'])
                || ahead.starts_with("```")
                || !is_statement(ahead))
        {
            memory::push(
                &mut found.bare_lines,
                Line { number: line, text: scanner.skip_line().trim_end(), trimmed: 0 },
            )?;
            continue;
        } else if ahead.starts_with('#') {
            if is_row_without_first_quote(scanner.skip_line()) && is_new_line {
                found.damaged(line, "a row has lost its first quote; mend it");
            }
            continue;
        }
        let token = scanner.token(mem::take(&mut follows_sign) && !is_new_line || ahead == "\"")?;
        found.damage = found.damage.or(scanner.damage.take());
        last_line = scanner.line;
        let next = scanner.rest_of_line();
        match token {
            Token::Open(_) if outer.len() == MAX_DEPTH => return Ok(Found::default()),
            Token::Open(mark) => outer.push(mem::replace(
                &mut group,
                Group { opener: Some((mark, line)), ..Group::default() },
            )),
            Token::Close(mark) => match outer
                .pop()
                .filter(|_| group.opener.is_some_and(|opener| opener.0 == mark))
            {
                Some(parent) => mem::replace(&mut group, parent).close(&mut group, &mut found)?,
                None => found.damaged(line, "this bracket closes none; mend the brackets"),
            },
            // What came before was a declaration, or a field's name.
            Token::Sign('=') if outer.is_empty() => {
                group.values.retain(|value| value.line < line);
                group.rows.retain(|row| row.line < line);
                mem::take(&mut group).finish(&mut found)?;
                follows_sign = true;
            }
            Token::Sign(';') if outer.is_empty() => mem::take(&mut group).finish(&mut found)?,
            Token::Sign(':' | '=') => group.is_named = !outer.is_empty(),
            Token::Sign(',') => (group.is_named, group.has_value) = (false, false),
            Token::Sign('+' | '&' | '!' | '\\' | '<' | '>') => {}
            Token::Sign('*' | '.') if next.starts_with(char::is_alphabetic) => {}
            Token::Text(_) | Token::Word(_) if next.starts_with([':', '=']) => {}
            Token::Text(text)
                if text.trim().matches('\n').count() > usize::from(!group.is_named) =>
            {
                let values = alloc::vec![Value { line, text: text.into(), is_quoted: true }];
                Group { values, ..Group::default() }.finish(&mut found)?;
            }
            Token::Text(_) | Token::Word(_) | Token::Sign(_) if group.is_named => {}
            Token::Text(text) => {
                if mem::replace(&mut group.has_value, true)
                    && group.values.last().is_some_and(|last| last.line == line)
                {
                    found.damaged(
                        line,
                        "two strings on one line are joined; write each row as one string",
                    );
                }
                memory::push(
                    &mut group.values,
                    Value { line, text: text.into(), is_quoted: true },
                )?;
            }
            Token::Word(word) => {
                let is_number = !word.starts_with(|mark: char| mark.is_alphabetic() || mark == '_');
                let is_call = next.starts_with(['(', '[', '{', '!', '.', '<'])
                    || next.starts_with(char::is_alphabetic);
                if is_number
                    && (!outer.is_empty() || !group.values.is_empty() || !group.rows.is_empty())
                    || !is_number && !outer.is_empty() && !is_call
                {
                    memory::push(
                        &mut group.values,
                        Value { line, text: word.into(), is_quoted: false },
                    )?;
                }
            }
            // An operator among cells must not pass unseen.
            Token::Sign(_) if !outer.is_empty() => {
                memory::push(
                    &mut group.values,
                    Value { line, text: "?!".into(), is_quoted: false },
                )?;
            }
            Token::Sign(_) => {}
        }
    }
    while let Some(parent) = outer.pop() {
        found.damaged(
            group.opener.map_or(1, |opener| opener.1),
            "this bracket is not closed; paste the whole array",
        );
        mem::replace(&mut group, parent).close(&mut group, &mut found)?;
    }
    group.finish(&mut found)?;
    Ok(found)
}

/// It would pass for one of Python's comments.
fn is_row_without_first_quote(text: &str) -> bool {
    text.split_once(['"', '\'']).is_some_and(|(row, rest)| {
        let rest = rest.trim_start();
        !row.ends_with("# ")
            && row.len() > 1
            && (rest.is_empty() || rest.starts_with([',', '+', ']', '}', ')', '/']))
    })
}

impl Found<'_> {
    fn damaged(&mut self, line: usize, message: &str) {
        self.damage.get_or_insert_with(|| MapError::at(line, message));
    }
}

impl<'a> Group<'a> {
    /// Brackets hold a row of cells, or wrap one value, or else hold a whole array.
    fn close(mut self, parent: &mut Self, found: &mut Found<'_>) -> Result<(), MapError> {
        let is_call = self.opener.is_some_and(|opener| opener.0 == '(');
        let is_cell = |value: &Value<'_>| !value.is_quoted || value.text.chars().nth(1).is_none();
        match &self.values[..] {
            _ if !self.rows.is_empty() => self.finish(found),
            [] => Ok(()),
            [value]
                if is_call && (!value.is_quoted || value.text.trim_matches('\n').is_empty()) =>
            {
                Ok(())
            }
            [value] if !is_cell(value) => {
                Ok(memory::push(&mut parent.values, self.values.remove(0))?)
            }
            values if values.iter().all(is_cell) => {
                // A flat list has a row on each line, and a list among lists is one row.
                let is_flat = parent.opener.is_none() && !is_call && parent.rows.is_empty();
                for cells in values.chunk_by(|one, next| !is_flat || one.line == next.line) {
                    let marks = cells.iter().flat_map(|cell| cell.text.chars().chain([',']));
                    let text =
                        memory::text(marks, cells.iter().map(|cell| cell.text.len() + 1).sum())?;
                    memory::push(
                        &mut parent.rows,
                        Row { line: cells[0].line, text, is_list: true, is_bracketed: true },
                    )?;
                }
                Ok(())
            }
            _ => self.finish(found),
        }
    }

    /// Takes what is here for a whole array.
    fn finish(mut self, found: &mut Found<'_>) -> Result<(), MapError> {
        let has_lists = !self.rows.is_empty();
        let has_rows = has_lists || self.values.iter().any(|value| value.is_quoted);
        for value in &self.values {
            if !value.is_quoted || has_lists {
                if has_rows && !self.is_a_type() {
                    found.damaged(
                        value.line,
                        "rows stand among other values or operators; write each row out in full",
                    );
                }
                continue;
            }
            let text = value.text.strip_suffix('\n').unwrap_or(&value.text);
            for (row, line) in text.split('\n').zip(value.line..) {
                let text = memory::text(row.chars(), row.len())?;
                memory::push(
                    &mut self.rows,
                    Row { line, text, is_list: false, is_bracketed: self.opener.is_some() },
                )?;
            }
        }
        if !self.rows.is_empty() && !self.is_a_type() {
            memory::push(&mut found.arrays, self.rows)?;
        }
        Ok(())
    }

    /// Such as Rust's `[[u8; 7]; 5]`.
    fn is_a_type(&self) -> bool {
        self.rows.first().is_some_and(|row| {
            row.is_list && row.text.starts_with(char::is_alphabetic) && row.text.contains(",?!,")
        })
    }
}
