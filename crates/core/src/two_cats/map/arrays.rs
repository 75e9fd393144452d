//! Finds the arrays in source code: lists of quoted rows, or lists of lists of cells.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;
use core::mem;

use super::captions;
use super::error::MapError;
use super::lines::{self, Line};
use super::tokens::{Scanner, Token};
use crate::memory;

/// Deeper brackets than this hold no level.
const MAX_DEPTH: usize = 32;
/// Stands for what only running the source would tell. No format takes it for a cell.
const COMPUTED: &str = "?!";

pub struct Row {
    /// Where it starts.
    pub line: usize,
    pub text: String,
    /// Whether it was a list, whose cells now have commas between them.
    pub is_list: bool,
    pub is_bracketed: bool,
    /// How many of its cells are names, such as `WALL`.
    pub names: usize,
}

impl Row {
    pub fn as_line(&self) -> Line<'_> {
        Line { number: self.line, text: &self.text, trimmed: 0 }
    }

    /// Whether it is a list of several cells, and so no index or length.
    pub fn has_cells(&self) -> bool {
        self.is_list && self.cell_count() > 1
    }

    pub fn cell_count(&self) -> usize {
        self.text.matches(',').count()
    }
}

/// What a text has, as far as it is source.
#[derive(Default)]
pub struct Found<'a> {
    pub arrays: Vec<Vec<Row>>,
    /// What stands before each statement's `=`.
    pub declarations: Vec<Line<'a>>,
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

/// What has come since the last comma.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Item {
    #[default]
    Nothing,
    Text,
    NumberOrList,
}

/// What stands directly within a pair of brackets, or in one statement.
#[derive(Default)]
struct Group<'a> {
    /// The bracket and its line.
    opener: Option<(char, usize)>,
    values: Vec<Value<'a>>,
    rows: Vec<Row>,
    /// Whether the next value is a field's or an argument's, and so is no cell.
    is_named: bool,
    item: Item,
}

#[derive(Default)]
struct Finder<'a> {
    found: Found<'a>,
    group: Group<'a>,
    /// The groups around `group`, from the outermost.
    outer: Vec<Group<'a>>,
    /// How many blocks such as `namespace game {` are open. They only hold more statements.
    blocks: usize,
    awaits_block: bool,
}

pub fn find(text: &str) -> Result<Found<'_>, MapError> {
    let (mut scanner, mut finder) = (Scanner::new(text), Finder::default());
    let (mut last_line, mut follows_equals, mut statement) = (0, false, text);
    while !scanner.ahead().is_empty() {
        let line = scanner.line;
        let starts_line = mem::replace(&mut last_line, line) != line;
        if starts_line {
            statement = scanner.ahead();
        }
        if starts_line && finder.outer.is_empty() && is_bare(scanner.rest_of_line()) {
            let bare = Line { number: line, text: scanner.skip_line().trim_end(), trimmed: 0 };
            memory::push(&mut finder.found.bare_lines, bare)?;
        } else if scanner.ahead().starts_with('#') {
            let comment = scanner.skip_line();
            if starts_line {
                finder.check_comment(comment, line);
            }
        } else {
            // Rust's plain strings may have several lines. Elsewhere that is a lost quote.
            let may_span = (follows_equals && !starts_line) || scanner.ahead().starts_with("\"\n");
            let before = &statement[..statement.len() - scanner.ahead().len()];
            let token = scanner.token(may_span)?;
            finder.found.damage = finder.found.damage.or(scanner.damage.take());
            last_line = scanner.line;
            follows_equals = matches!(token, Token::Sign('=')) && finder.outer.is_empty();
            if follows_equals {
                let declaration = Line { number: line, text: before, trimmed: 0 };
                memory::push(&mut finder.found.declarations, declaration)?;
            }
            if finder.outer.is_empty() && matches!(token, Token::Sign('=' | ';')) {
                (statement, finder.awaits_block) = (scanner.ahead(), false);
            }
            finder.take(token, line, scanner.ahead())?;
            if finder.outer.len() > MAX_DEPTH {
                return Ok(Found::default());
            }
        }
    }
    finder.finish()
}

/// Whether a line starts as no statement does, or has nothing of one.
fn is_bare(line: &str) -> bool {
    line.starts_with(['#', '%', ';', '.'])
        || line.starts_with("```")
        || !line.contains(['"', '\'', '`', '[', ']', '{', '}', '(', ')', '='])
}

impl<'a> Finder<'a> {
    /// `next` is the text after the token.
    fn take(&mut self, token: Token<'a>, line: usize, next: &str) -> Result<(), MapError> {
        match token {
            Token::Word("namespace" | "extern" | "mod") if self.outer.is_empty() => {
                self.awaits_block = true;
                Ok(())
            }
            Token::Open('{') if mem::take(&mut self.awaits_block) => {
                self.blocks += 1;
                self.end_statement()
            }
            Token::Close('{') if self.outer.is_empty() && self.blocks > 0 => {
                self.blocks -= 1;
                self.end_statement()
            }
            Token::Open(mark) => {
                let inner = Group { opener: Some((mark, line)), ..Group::default() };
                self.outer.push(mem::replace(&mut self.group, inner));
                Ok(())
            }
            Token::Close(mark) if self.group.is_in(mark) => self.close_group(),
            Token::Close(_) => {
                self.found.damaged(line, "this bracket closes none; mend the brackets");
                Ok(())
            }
            Token::Sign(sign) => self.take_sign(sign, line, next),
            // The name of a field or a variable.
            Token::Text(_) | Token::Word(_) if next.starts_with([':', '=']) => Ok(()),
            Token::Text(text) => self.take_text(text, line),
            Token::Word(word) => self.take_word(word, line, next),
        }
    }

    fn take_sign(&mut self, sign: char, line: usize, next: &str) -> Result<(), MapError> {
        let is_enclosed = !self.outer.is_empty();
        match sign {
            '=' if !is_enclosed => {
                // What stands before it on its line is no part of an array.
                self.group.values.retain(|value| value.line < line);
                self.group.rows.retain(|row| row.line < line);
                self.end_statement()?;
            }
            ';' if !is_enclosed => self.end_statement()?,
            ':' | '=' => self.group.is_named = is_enclosed,
            ',' => (self.group.is_named, self.group.item) = (false, Item::Nothing),
            // These join strings, or belong to types and macros. After a number they compute.
            '+' | '&' | '!' | '\\' | '<' | '>' if self.group.item != Item::NumberOrList => {}
            '*' | '.' if next.starts_with(char::is_alphabetic) => {}
            _ if is_enclosed && !self.group.is_named => self.group.push_unquoted(COMPUTED, line)?,
            _ => {}
        }
        Ok(())
    }

    fn take_text(&mut self, text: String, line: usize) -> Result<(), MapError> {
        let line_breaks = text.trim().matches('\n').count();
        let value = Value { line, text: text.into(), is_quoted: true };
        // A string of several lines is a whole array. Among others, two lines may be two rows.
        if line_breaks > usize::from(!self.group.is_named) {
            return Group { values: alloc::vec![value], ..Group::default() }
                .finish(&mut self.found);
        } else if self.group.is_named {
            return Ok(());
        }
        // numpy prints single characters with no commas between them.
        let is_joined =
            |last: &Value<'_>| last.line == line && !(last.is_cell() && value.is_cell());
        if self.group.item == Item::Text && self.group.values.last().is_some_and(is_joined) {
            let cause = "two strings on one line are joined; write each row as one string";
            self.found.damaged(line, cause);
        }
        self.group.item = Item::Text;
        Ok(memory::push(&mut self.group.values, value)?)
    }

    fn take_word(&mut self, word: &'a str, line: usize, next: &str) -> Result<(), MapError> {
        let is_enclosed = !self.outer.is_empty();
        if self.group.is_named {
            Ok(())
        } else if word.starts_with(starts_name) {
            let is_call_or_keyword = next.starts_with(['(', '[', '{', '!', '.', '<'])
                || next.starts_with(char::is_alphabetic);
            if is_enclosed && !is_call_or_keyword {
                self.group.push_unquoted(word, line)?;
            }
            Ok(())
        } else if is_enclosed || self.group.has_items() {
            self.group.item = Item::NumberOrList;
            self.group.push_unquoted(without_type_suffix(word), line)
        } else {
            Ok(())
        }
    }

    fn end_statement(&mut self) -> Result<(), MapError> {
        mem::take(&mut self.group).finish(&mut self.found)
    }

    /// Looks at a line that starts with `#` within brackets.
    fn check_comment(&mut self, comment: &str, line: usize) {
        let is_condition = comment.starts_with("#if") || comment.starts_with("#el");
        if is_condition && self.group.has_items() {
            self.found.damaged(line, "#if chooses among the rows; keep only those of the level");
        } else if is_row_without_first_quote(comment) {
            self.found.damaged(line, "a row has lost its first quote; mend it");
        }
    }

    fn close_group(&mut self) -> Result<(), MapError> {
        let parent = self.outer.pop().unwrap_or_default();
        mem::replace(&mut self.group, parent).close(&mut self.group, &mut self.found)
    }

    fn finish(mut self) -> Result<Found<'a>, MapError> {
        while let Some((_, line)) = self.group.opener {
            self.found.damaged(line, "this bracket is not closed; paste the whole array");
            self.close_group()?;
        }
        self.group.finish(&mut self.found)?;
        Ok(self.found)
    }
}

pub fn starts_name(mark: char) -> bool {
    mark.is_alphabetic() || mark == '_'
}

/// `1` for Rust's `1_u8` and C's `1UL`.
fn without_type_suffix(number: &str) -> &str {
    number.find(['u', 'i', 'U', 'L']).map_or(number, |at| number[..at].trim_end_matches('_'))
}

/// It would pass for one of Python's comments.
fn is_row_without_first_quote(text: &str) -> bool {
    text.split_once(['"', '\'']).is_some_and(|(row, rest)| {
        let rest = rest.trim_start();
        let is_call =
            rest.strip_prefix('.').is_some_and(|name| name.starts_with(char::is_alphabetic));
        let ends_string =
            rest.is_empty() || is_call || rest.starts_with([',', '+', ']', '}', ')', '/']);
        ends_string && row.len() > 1 && !row.ends_with("# ")
    })
}

impl Found<'_> {
    fn damaged(&mut self, line: usize, message: &str) {
        self.damage.get_or_insert_with(|| MapError::at(line, message));
    }
}

impl Value<'_> {
    fn is_cell(&self) -> bool {
        !self.is_quoted || self.text.chars().nth(1).is_none()
    }
}

impl<'a> Group<'a> {
    fn is_in(&self, bracket: char) -> bool {
        self.opener.is_some_and(|(mark, _)| mark == bracket)
    }

    fn has_items(&self) -> bool {
        !self.values.is_empty() || !self.rows.is_empty()
    }

    fn push_unquoted(&mut self, text: &'a str, line: usize) -> Result<(), MapError> {
        Ok(memory::push(&mut self.values, Value { line, text: text.into(), is_quoted: false })?)
    }

    /// Brackets hold a row of cells, or wrap one value, or else hold a whole array.
    fn close(mut self, parent: &mut Self, found: &mut Found<'_>) -> Result<(), MapError> {
        let is_call = self.is_in('(');
        let line = self.opener.map_or(1, |(_, line)| line);
        // In a list, a call such as `.repeat(3)` or `border()` makes a row, but `.into()` does not.
        let is_in_list = parent.is_in('[') && !parent.is_named;
        match &self.values[..] {
            _ if !self.rows.is_empty() => self.finish(found),
            [] if is_call && is_in_list && parent.item == Item::Nothing => {
                parent.push_unquoted(COMPUTED, line)
            }
            [value] if is_call && is_in_list && !value.is_quoted => {
                parent.push_unquoted(COMPUTED, line)
            }
            [] => Ok(()),
            [value]
                if is_call && (!value.is_quoted || value.text.trim_matches('\n').is_empty()) =>
            {
                Ok(())
            }
            [value] if !value.is_cell() => {
                parent.item = Item::Text;
                Ok(memory::push(&mut parent.values, self.values.remove(0))?)
            }
            values if values.iter().all(Value::is_cell) => {
                // A flat list has a row on each line, and a list among lists is one row.
                let stands_alone = parent.opener.is_none() || parent.is_named;
                let is_flat = stands_alone && !is_call && parent.rows.is_empty();
                parent.item = Item::NumberOrList;
                let mut rows = values.chunk_by(|one, next| !is_flat || one.line == next.line);
                rows.try_for_each(|cells| parent.push_list(cells))
            }
            _ => self.finish(found),
        }
    }

    fn push_list(&mut self, cells: &[Value<'_>]) -> Result<(), MapError> {
        lines::check_count(self.rows.len())?;
        let marks = cells.iter().flat_map(|cell| cell.text.chars().chain([',']));
        let text = memory::text(marks, cells.iter().map(|cell| cell.text.len() + 1).sum())?;
        let is_name = |cell: &&Value<'_>| !cell.is_quoted && cell.text.starts_with(starts_name);
        let names = cells.iter().filter(is_name).count();
        let row = Row { line: cells[0].line, text, is_list: true, is_bracketed: true, names };
        Ok(memory::push(&mut self.rows, row)?)
    }

    /// Takes what is here for a whole array.
    fn finish(mut self, found: &mut Found<'_>) -> Result<(), MapError> {
        if self.is_a_type() {
            return Ok(());
        }
        let has_lists = !self.rows.is_empty();
        let has_rows = has_lists || self.values.iter().any(|value| value.is_quoted);
        for value in mem::take(&mut self.values) {
            if value.is_quoted && !has_lists {
                self.push_lines(&value, found)?;
            } else if has_rows {
                let cause =
                    "rows stand among other values or operators; write each row out in full";
                found.damaged(value.line, cause);
            }
        }
        if has_rows {
            memory::push(&mut found.arrays, self.rows)?;
        }
        Ok(())
    }

    /// A row for each line of a string.
    fn push_lines(&mut self, string: &Value<'_>, found: &mut Found<'_>) -> Result<(), MapError> {
        let text = string.text.strip_suffix('\n').unwrap_or(&string.text);
        if has_hanging_indent(text) {
            let cause = "only the later rows have the source's indent; start the first on a line of its own";
            found.damaged(string.line, cause);
        }
        for (row, line) in text.split('\n').zip(string.line..) {
            lines::check_count(self.rows.len())?;
            let text = memory::text(row.chars(), row.len())?;
            let row =
                Row { line, text, is_list: false, is_bracketed: self.opener.is_some(), names: 0 };
            memory::push(&mut self.rows, row)?;
        }
        Ok(())
    }

    /// Such as Rust's `[[u8; 7]; 5]`.
    fn is_a_type(&self) -> bool {
        self.rows.first().is_some_and(|row| {
            row.is_list && row.text.starts_with(char::is_alphabetic) && row.text.contains(COMPUTED)
        })
    }
}

/// Whether a string's first row follows its quotes, and the others are indented to stand below it.
fn has_hanging_indent(text: &str) -> bool {
    let indent = |row: &str| row.len() - row.trim_start().len();
    let Some((first, rest)) = text.split_once('\n') else { return false };
    let least = rest.lines().filter(|row| !row.trim().is_empty()).map(indent).min();
    let has_tiles = !first.trim().is_empty() && !captions::is_prose(first);
    has_tiles && least.is_some_and(|least| least >= indent(first) + "\"\"\"".len())
}
