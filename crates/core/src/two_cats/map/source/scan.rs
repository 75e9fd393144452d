//! One scanner for C, Rust, Python, JavaScript and JSON. It knows only what a literal needs.

use alloc::vec::Vec;

use super::cursor::Cursor;
use super::strings;
use super::tokens::{Bracket, Fault, Kind, Token, is_in_name, starts_name};
use crate::memory::{self, OutOfMemory};
use crate::two_cats::map::lines::Line;

/// Deeper brackets than this hold no level.
const MAX_DEPTH: usize = 32;
/// How many characters of a line can show it to be code. The bound keeps the time linear.
const LONGEST_CODE: usize = 200;

pub struct Source<'a> {
    pub tokens: Vec<Token<'a>>,
    /// The lines outside all brackets that start as no statement does, but as a row might.
    pub bare_lines: Vec<Line<'a>>,
}

pub fn scan(text: &str) -> Result<Source<'_>, OutOfMemory> {
    let mut scanner = Scanner { cursor: Cursor::new(text), last_line: 0, bare_lines: Vec::new() };
    let tokens = scanner.tokens(0, None)?;
    Ok(Source { tokens, bare_lines: scanner.bare_lines })
}

struct Scanner<'a> {
    cursor: Cursor<'a>,
    /// Where the last token ended.
    last_line: usize,
    bare_lines: Vec<Line<'a>>,
}

impl<'a> Scanner<'a> {
    /// Up to the `closer` that is awaited, or else to the end.
    fn tokens(
        &mut self,
        depth: usize,
        closer: Option<char>,
    ) -> Result<Vec<Token<'a>>, OutOfMemory> {
        let mut tokens: Vec<Token<'a>> = Vec::new();
        while let Some(mark) =
            self.next_mark(tokens.last(), closer).filter(|&it| Some(it) != closer)
        {
            let line = self.cursor.line;
            let starts_line = line != self.last_line;
            let last = tokens.last();
            if starts_line && depth == 0 && self.skips_bare_line(last)? {
                continue;
            }
            // Rust's plain strings may have several lines. Elsewhere that is a lost quote.
            let follows_equals = !starts_line && last.is_some_and(|last| last.is("="));
            let mut add = |line, kind| memory::push(&mut tokens, Token { line, starts_line, kind });
            if mark == '#' && !self.is_at_length(closer) {
                let may_be_row = starts_line || self.cursor.before().ends_with(['"', '\'']);
                let comment = self.cursor.skip_line();
                if let Some(fault) = fault_in_comment(comment).filter(|_| may_be_row) {
                    add(line, Kind::Fault(fault))?;
                }
            } else if let Some(quotes) = strings::open_quotes(&mut self.cursor) {
                let string = strings::read(&mut self.cursor, &quotes, follows_equals)?;
                add(line, Kind::Text(string.text))?;
                if let Some((line, fault)) = string.fault {
                    add(line, Kind::Fault(fault))?;
                }
            } else if let Some((bracket, closer)) = self.open_bracket(mark) {
                if depth == MAX_DEPTH {
                    add(line, Kind::Fault(Fault::TooDeep))?;
                    continue;
                }
                add(line, Kind::Group(bracket, self.tokens(depth + 1, Some(closer))?))?;
                if self.cursor.mark() != closer {
                    add(line, Kind::Fault(Fault::UnclosedBracket))?;
                }
            } else {
                add(line, self.word_or_sign(mark))?;
            }
            self.last_line = self.cursor.line;
        }
        Ok(tokens)
    }

    /// Notes a bare line, and passes it unless it may be code that bears on a literal.
    fn skips_bare_line(&mut self, last: Option<&Token<'_>>) -> Result<bool, OutOfMemory> {
        let text = self.cursor.rest_of_line().trim_end();
        if !is_bare(text) {
            return Ok(false);
        }
        memory::push(&mut self.bare_lines, Line { number: self.cursor.line, text, trimmed: 0 })?;
        let follows_value =
            last.is_some_and(|last| matches!(last.kind, Kind::Text(_) | Kind::Group(..)));
        let starts_with_operator = ["+ ", ". ", ".. "].iter().any(|sign| text.starts_with(sign));
        let is_code = text.starts_with(|mark| starts_name(mark) || mark == '$')
            || (follows_value && starts_with_operator);
        let is_skipped = !is_code || text.len() > LONGEST_CODE;
        if is_skipped {
            self.cursor.skip_line();
        }
        Ok(is_skipped)
    }

    /// Passes an opening bracket, if one is here, and tells its closer.
    fn open_bracket(&mut self, mark: char) -> Option<(Bracket, char)> {
        let before = self.cursor.before();
        let follows_name = before.ends_with(is_in_name);
        let opened = match mark {
            '(' if follows_name || before.ends_with('>') => (Bracket::Call, ')'),
            '(' => (Bracket::Round, ')'),
            '[' if follows_name || before.ends_with([']', ')', '"', '\'']) => {
                (Bracket::Subscript, ']')
            }
            '[' => (Bracket::Square, ']'),
            '{' => (Bracket::Curly, '}'),
            _ => return None,
        };
        self.cursor.skip(1);
        self.last_line = self.cursor.line;
        Some(opened)
    }

    fn word_or_sign(&mut self, mark: char) -> Kind<'a> {
        let rest = self.cursor.rest;
        if rest.starts_with("--") {
            self.skip_dashes();
            return Kind::Fault(Fault::Dashes);
        }
        let unsigned = rest.strip_prefix('-').unwrap_or(rest);
        let is_number = unsigned.starts_with(|mark: char| mark.is_ascii_digit());
        // A name's dot may part a path or end a sentence.
        let may_be_prose = !self.cursor.before().ends_with('$');
        let follows_dot = |next: char| is_in_name(next) || (next == '\n' && may_be_prose);
        let goes_on = |&(at, mark): &(usize, char)| match mark {
            '+' | '-' => is_number && (at == 0 || rest[..at].ends_with('e')),
            '.' => is_number || (at > 0 && rest[at + 1..].starts_with(follows_dot)),
            '\'' => is_number && rest[at + 1..].starts_with(|it: char| it.is_ascii_digit()),
            ':' => at > 0 && (rest[at..].starts_with("::") || rest[..at].ends_with(':')),
            _ => is_in_name(mark),
        };
        let len = rest.char_indices().find(|next| !goes_on(next)).map_or(rest.len(), |end| end.0);
        if len > 0 {
            return Kind::Word(self.cursor.skip(len));
        }
        self.cursor.skip(mark.len_utf8());
        if matches!(mark, ')' | ']' | '}') {
            Kind::Fault(Fault::UnopenedBracket)
        } else {
            Kind::Sign(mark)
        }
    }

    /// Passes `--`, and the comment after it where it cannot be C's operator.
    fn skip_dashes(&mut self) {
        let follows_name = self.cursor.before().ends_with(is_in_name);
        self.cursor.skip(2);
        if self.cursor.rest.starts_with("[[") {
            self.cursor.skip_past("]]");
        } else if self.cursor.rest.starts_with([' ', '-']) && !follows_name {
            self.cursor.skip_line();
        }
    }

    /// Passes white space and comments, and tells what follows them.
    fn next_mark(&mut self, last: Option<&Token<'_>>, closer: Option<char>) -> Option<char> {
        loop {
            self.cursor.skip_white_space();
            if self.cursor.rest.starts_with("/*") {
                self.cursor.skip_past("*/");
            } else if self.cursor.rest.starts_with("//") && !self.is_at_division(last, closer) {
                self.cursor.skip_line();
            } else if self.cursor.take("\\\n") {
                self.last_line = self.cursor.line;
            } else {
                return self.cursor.rest.chars().next();
            }
        }
    }

    /// Whether `//` is Python's: it follows an operand, and the rest of its line closes the bracket.
    fn is_at_division(&self, last: Option<&Token<'_>>, closer: Option<char>) -> bool {
        let is_operand = |last: &Token<'_>| match last.kind {
            Kind::Group(bracket, _) => !matches!(bracket, Bracket::Square | Bracket::Curly),
            _ => matches!(last.kind, Kind::Word(_)),
        };
        last.is_some_and(is_operand) && self.hides_closer(closer)
    }

    /// Whether `#` is Lua's, as in `list[#list + 1]`.
    fn is_at_length(&self, closer: Option<char>) -> bool {
        self.cursor.rest[1..].starts_with(starts_name) && self.hides_closer(closer)
    }

    /// Whether a comment from here, in the middle of a line, would hide the bracket that is awaited.
    fn hides_closer(&self, closer: Option<char>) -> bool {
        let mut depth = 0;
        let is_unopened = |&mark: &char| {
            depth += i32::from("([{".contains(mark)) - i32::from(")]}".contains(mark));
            depth < 0
        };
        let mut line = self.cursor.rest.chars().take(LONGEST_CODE).take_while(|&mark| mark != '\n');
        closer.is_some() && self.last_line == self.cursor.line && line.find(is_unopened) == closer
    }
}

/// Whether a line starts as no statement does, or has nothing of one.
fn is_bare(line: &str) -> bool {
    line.starts_with(['#', '%', ';', '.'])
        || line.starts_with("```")
        || !line.contains(['"', '\'', '`', '[', ']', '{', '}', '(', ')', '='])
}

/// A line that starts with `#` is one of Python's comments, unless it is C's or a damaged row.
fn fault_in_comment(comment: &str) -> Option<Fault> {
    if comment.starts_with("#if") || comment.starts_with("#el") {
        return Some(Fault::Condition);
    }
    let (row, rest) = comment.split_once(['"', '\''])?;
    let rest = rest.trim_start();
    let is_call = rest.strip_prefix('.').is_some_and(|name| name.starts_with(char::is_alphabetic));
    let ends_string =
        rest.is_empty() || is_call || rest.starts_with([',', ';', '+', ']', '}', ')', '/']);
    (ends_string && row.len() > 1 && !row.ends_with("# ")).then_some(Fault::UnopenedString)
}
