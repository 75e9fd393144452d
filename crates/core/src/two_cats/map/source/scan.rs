//! One scanner for C, Rust, Python, JavaScript and JSON. It knows only what a literal needs.

use alloc::string::String;
use alloc::vec::Vec;

use super::tokens::{Bracket, Fault, Kind, Token, starts_name};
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
    let mut scanner = Scanner { text, rest: text, line: 1, last_line: 0, bare_lines: Vec::new() };
    let tokens = scanner.tokens(0, None)?;
    Ok(Source { tokens, bare_lines: scanner.bare_lines })
}

struct Scanner<'a> {
    text: &'a str,
    rest: &'a str,
    line: usize,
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
            let line = self.line;
            let starts_line = line != self.last_line;
            let last = tokens.last();
            if starts_line && depth == 0 && self.skips_bare_line(last)? {
                continue;
            }
            // Rust's plain strings may have several lines. Elsewhere that is a lost quote.
            let follows_equals = !starts_line && last.is_some_and(|last| last.is("="));
            let mut add = |line, kind| memory::push(&mut tokens, Token { line, starts_line, kind });
            if mark == '#' {
                if let Some(fault) = fault_in_comment(self.skip_line()).filter(|_| starts_line) {
                    add(line, Kind::Fault(fault))?;
                }
            } else if let Some(quotes) = self.open_quotes() {
                let string = self.string(&quotes, follows_equals)?;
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
                if self.mark() != closer {
                    add(line, Kind::Fault(Fault::UnclosedBracket))?;
                }
            } else {
                add(line, self.word_or_sign(mark))?;
            }
            self.last_line = self.line;
        }
        Ok(tokens)
    }

    /// Notes a bare line, and passes it unless it may be code that bears on a literal.
    fn skips_bare_line(&mut self, last: Option<&Token<'_>>) -> Result<bool, OutOfMemory> {
        let text = self.rest_of_line().trim_end();
        if !is_bare(text) {
            return Ok(false);
        }
        memory::push(&mut self.bare_lines, Line { number: self.line, text, trimmed: 0 })?;
        let follows_value =
            last.is_some_and(|last| matches!(last.kind, Kind::Text(_) | Kind::Group(..)));
        let starts_with_operator = ["+ ", ". ", ".. "].iter().any(|sign| text.starts_with(sign));
        let is_code = text.starts_with(|mark| starts_name(mark) || mark == '$')
            || (follows_value && starts_with_operator);
        let is_skipped = !is_code || text.len() > LONGEST_CODE;
        if is_skipped {
            self.skip_line();
        }
        Ok(is_skipped)
    }

    /// Passes an opening bracket, if one is here, and tells its closer.
    fn open_bracket(&mut self, mark: char) -> Option<(Bracket, char)> {
        let before = self.before();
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
        self.skip(1);
        self.last_line = self.line;
        Some(opened)
    }

    fn word_or_sign(&mut self, mark: char) -> Kind<'a> {
        if self.rest.starts_with("--") {
            self.skip_dashes();
            return Kind::Fault(Fault::Dashes);
        }
        let unsigned = self.rest.strip_prefix('-').unwrap_or(self.rest);
        let is_number = unsigned.starts_with(|mark: char| mark.is_ascii_digit());
        // A name's dot may part a path or end a sentence.
        let may_be_prose = !self.before().ends_with('$');
        let follows_dot = |next: char| is_in_name(next) || (next == '\n' && may_be_prose);
        let goes_on = |&(at, mark): &(usize, char)| match mark {
            '+' | '-' => is_number && (at == 0 || self.rest[..at].ends_with('e')),
            '.' => is_number || (at > 0 && self.rest[at + 1..].starts_with(follows_dot)),
            ':' => at > 0 && (self.rest[at..].starts_with("::") || self.rest[..at].ends_with(':')),
            _ => is_in_name(mark),
        };
        let len = self
            .rest
            .char_indices()
            .find(|next| !goes_on(next))
            .map_or(self.rest.len(), |end| end.0);
        if len > 0 {
            return Kind::Word(self.skip(len));
        }
        self.skip(mark.len_utf8());
        if matches!(mark, ')' | ']' | '}') {
            Kind::Fault(Fault::UnopenedBracket)
        } else {
            Kind::Sign(mark)
        }
    }

    /// Passes `--`, and the comment after it where it cannot be C's operator.
    fn skip_dashes(&mut self) {
        let follows_name = self.before().ends_with(is_in_name);
        self.skip(2);
        if self.rest.starts_with("[[") {
            self.skip_past("]]");
        } else if self.rest.starts_with([' ', '-']) && !follows_name {
            self.skip_line();
        }
    }

    /// Whether Rust's `&'a` or `<'a` is here.
    fn is_at_lifetime(&self) -> bool {
        let name = self.rest.strip_prefix('\'').filter(|name| name.starts_with(starts_name));
        self.before().ends_with(['&', '<'])
            && name.is_some_and(|name| !name.trim_start_matches(is_in_name).starts_with('\''))
    }

    /// Passes the start of a string, if one starts here.
    fn open_quotes(&mut self) -> Option<Quotes> {
        let unprefixed = self.rest.trim_start_matches(['b', 'r', 'u', 'R', 'L']);
        let prefix = &self.rest[..self.rest.len() - unprefixed.len()];
        let is_raw = prefix.contains(['r', 'R']);
        let quoted = if is_raw { unprefixed.trim_start_matches('#') } else { unprefixed };
        let quote = ["\"\"\"", "'''", "\"", "'", "`"]
            .into_iter()
            .find(|quote| quoted.starts_with(quote))?;
        if prefix.len() > 2 || self.is_at_lifetime() {
            return None;
        }
        // C++ puts brackets inside a raw string's quotes, and Rust hashes outside them.
        let bracket = if prefix == "R" && quoted.starts_with("\"(") { ")" } else { "" };
        let hashes = &unprefixed[..unprefixed.len() - quoted.len()];
        self.skip(self.rest.len() - quoted.len() + quote.len() + bracket.len());
        let may_span = is_raw
            || quote.len() == 3
            || quote == "`"
            || (prefix.is_empty() && quoted.starts_with("\"\n"));
        Some(Quotes { end: [bracket, quote, hashes].concat(), is_raw, may_span })
    }

    fn string(&mut self, quotes: &Quotes, may_span: bool) -> Result<Quoted, OutOfMemory> {
        let first_line = self.line;
        let mut text = String::new();
        let mut fault = None;
        let mut note = |line, found| _ = fault.get_or_insert((line, found));
        let may_span = may_span || quotes.may_span;
        let is_block = quotes.end.len() == 3 || quotes.end == "`";
        // Spaces after the opening quotes, and before the closing ones, are no row.
        if may_span && self.rest.trim_start_matches([' ', '\t']).starts_with('\n') {
            self.skip_line();
        }
        while !self.take(&quotes.end) {
            if self.rest.is_empty() || (self.rest.starts_with('\n') && !may_span) {
                fault = Some((first_line, Fault::UnclosedString));
                break;
            } else if quotes.end == "`" && self.rest.starts_with("${") {
                note(self.line, Fault::Placeholder);
            }
            let mark = match self.mark() {
                '\\' if !quotes.is_raw => match self.mark() {
                    'n' => '\n',
                    'r' => continue,
                    // The first row still starts on a line of its own.
                    '\n' if is_block && text.is_empty() => '\n',
                    // Rust drops the next line's indent. The others keep it, as all rows have it.
                    '\n' if !is_block && (text.is_empty() || text.ends_with('\n')) => {
                        self.skip_white_space();
                        continue;
                    }
                    '\n' => continue,
                    mark @ ('\\' | '"' | '\'' | '`' | '/') => mark,
                    mark => {
                        note(self.line, Fault::Escape);
                        mark
                    }
                },
                mark => mark,
            };
            text.try_reserve(mark.len_utf8())?;
            text.push(mark);
            if self.before().ends_with('\n') {
                let unindented = self.rest.trim_start_matches([' ', '\t']);
                if unindented.starts_with(&quotes.end) {
                    self.rest = unindented;
                }
            }
        }
        Ok(Quoted { text, fault })
    }

    /// Passes white space and comments, and tells what follows them.
    fn next_mark(&mut self, last: Option<&Token<'_>>, closer: Option<char>) -> Option<char> {
        loop {
            self.skip_white_space();
            if self.rest.starts_with("/*") {
                self.skip_past("*/");
            } else if self.rest.starts_with("//") && !self.is_at_division(last, closer) {
                self.skip_line();
            } else if self.take("\\\n") {
                self.last_line = self.line;
            } else {
                return self.rest.chars().next();
            }
        }
    }

    /// Whether `//` is Python's: it follows an operand, and the rest of its line closes the bracket.
    fn is_at_division(&self, last: Option<&Token<'_>>, closer: Option<char>) -> bool {
        let is_operand = |last: &Token<'_>| match last.kind {
            Kind::Group(bracket, _) => !matches!(bracket, Bracket::Square | Bracket::Curly),
            _ => matches!(last.kind, Kind::Word(_)),
        };
        closer.is_some()
            && self.last_line == self.line
            && last.is_some_and(is_operand)
            && first_unopened_bracket(self.rest) == closer
    }

    fn before(&self) -> &'a str {
        &self.text[..self.text.len() - self.rest.len()]
    }

    fn rest_of_line(&self) -> &'a str {
        self.rest.split_once('\n').map_or(self.rest, |(line, _)| line)
    }

    fn skip_line(&mut self) -> &'a str {
        self.skip(self.rest_of_line().len())
    }

    fn skip_past(&mut self, end: &str) {
        self.skip(self.rest.find(end).map_or(self.rest.len(), |at| at + end.len()));
    }

    fn skip_white_space(&mut self) {
        self.skip(self.rest.len() - self.rest.trim_start().len());
    }

    fn take(&mut self, text: &str) -> bool {
        self.rest.starts_with(text) && !self.skip(text.len()).is_empty()
    }

    /// The next character; a space at the end.
    fn mark(&mut self) -> char {
        let mark = self.rest.chars().next();
        self.skip(mark.map_or(0, char::len_utf8));
        mark.unwrap_or(' ')
    }

    fn skip(&mut self, len: usize) -> &'a str {
        let skipped;
        (skipped, self.rest) = self.rest.split_at(len);
        self.line += skipped.matches('\n').count();
        skipped
    }
}

/// How a string is written.
struct Quotes {
    end: String,
    is_raw: bool,
    may_span: bool,
}

/// A string as it was scanned.
struct Quoted {
    text: String,
    /// The first, with its line.
    fault: Option<(usize, Fault)>,
}

/// On the first line of the text.
fn first_unopened_bracket(text: &str) -> Option<char> {
    let mut depth = 0;
    text.chars().take(LONGEST_CODE).take_while(|&mark| mark != '\n').find(|&mark| {
        depth += i32::from("([{".contains(mark)) - i32::from(")]}".contains(mark));
        depth < 0
    })
}

fn is_in_name(mark: char) -> bool {
    mark.is_alphanumeric() || mark == '_'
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
        rest.is_empty() || is_call || rest.starts_with([',', '+', ']', '}', ')', '/']);
    (ends_string && row.len() > 1 && !row.ends_with("# ")).then_some(Fault::UnopenedString)
}
