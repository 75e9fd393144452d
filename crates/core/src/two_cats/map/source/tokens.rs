//! One scanner for C, Rust, Python, JavaScript and JSON. It knows only what a literal needs.

use alloc::string::String;
use alloc::vec::Vec;

use crate::memory::{self, OutOfMemory};
use crate::two_cats::map::error::MapError;
use crate::two_cats::map::lines::Line;

/// Deeper brackets than this hold no level.
const MAX_DEPTH: usize = 32;

pub struct Token<'a> {
    /// Where it starts.
    pub line: usize,
    pub kind: Kind<'a>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bracket {
    Round,
    Square,
    Curly,
    /// Round, and straight after a name.
    Call,
    /// Square, and straight after a name or a value.
    Subscript,
}

pub enum Kind<'a> {
    /// A string's or a character's text, with its escapes undone.
    Text(String),
    /// A number, or a name with its path.
    Word(&'a str),
    /// Any other character.
    Sign(char),
    Group(Bracket, Vec<Token<'a>>),
    /// What no level may have, though the rest of a file may. One about a string follows it.
    Fault(&'static str),
}

impl Token<'_> {
    pub fn is(&self, signs: &str) -> bool {
        matches!(self.kind, Kind::Sign(sign) if signs.contains(sign))
    }
}

#[derive(Default)]
pub struct Source<'a> {
    pub tokens: Vec<Token<'a>>,
    /// The lines outside all brackets that start as no statement does, but as a row might.
    pub bare_lines: Vec<Line<'a>>,
    /// The first quote or bracket that has no partner.
    pub damage: Option<MapError>,
}

pub fn scan(text: &str) -> Result<Source<'_>, OutOfMemory> {
    let mut scanner =
        Scanner { text, rest: text, line: 1, last_line: 0, source: Source::default() };
    let tokens = scanner.tokens(0, None)?;
    Ok(Source { tokens, ..scanner.source })
}

struct Scanner<'a> {
    text: &'a str,
    rest: &'a str,
    line: usize,
    /// Where the last token ended.
    last_line: usize,
    source: Source<'a>,
}

impl<'a> Scanner<'a> {
    /// Up to the bracket that is awaited, which comes with the line of its opener.
    fn tokens(
        &mut self,
        depth: usize,
        awaited: Option<(char, usize)>,
    ) -> Result<Vec<Token<'a>>, OutOfMemory> {
        let mut tokens: Vec<Token<'a>> = Vec::new();
        while let Some(mark) = self.next_mark() {
            let line = self.line;
            let starts_line = line != self.last_line;
            if starts_line && depth == 0 && is_bare(self.rest_of_line()) {
                let bare = Line { number: line, text: self.skip_line().trim_end(), trimmed: 0 };
                memory::push(&mut self.source.bare_lines, bare)?;
            } else if mark == '#' {
                let fault = fault_in_comment(self.skip_line()).filter(|_| starts_line);
                fault.map_or(Ok(()), |fault| {
                    memory::push(&mut tokens, Token { line, kind: Kind::Fault(fault) })
                })?;
            } else if awaited.is_some_and(|(closer, _)| closer == mark) {
                self.skip(1);
                self.last_line = line;
                return Ok(tokens);
            } else if let Some(quotes) = self.open_quotes() {
                // Rust's plain strings may have several lines. Elsewhere that is a lost quote.
                let follows_equals = !starts_line && tokens.last().is_some_and(|last| last.is("="));
                self.string(&quotes, follows_equals, &mut tokens)?;
            } else {
                let kind = self.token(mark, depth)?;
                memory::push(&mut tokens, Token { line, kind })?;
            }
            self.last_line = self.line;
        }
        if let Some((_, line)) = awaited {
            self.damaged(line, "this bracket is not closed; paste the whole array");
        }
        Ok(tokens)
    }

    fn token(&mut self, mark: char, depth: usize) -> Result<Kind<'a>, OutOfMemory> {
        let before = &self.text[..self.text.len() - self.rest.len()];
        let follows_name = before.ends_with(is_in_name);
        let (bracket, closer) = match mark {
            '(' if follows_name || before.ends_with('>') => (Bracket::Call, ')'),
            '(' => (Bracket::Round, ')'),
            '[' if follows_name || before.ends_with([']', ')', '"', '\'']) => {
                (Bracket::Subscript, ']')
            }
            '[' => (Bracket::Square, ']'),
            '{' => (Bracket::Curly, '}'),
            _ => return Ok(self.word_or_sign(mark)),
        };
        self.skip(1);
        self.last_line = self.line;
        if depth == MAX_DEPTH {
            self.damaged(self.line, "the limit for source is 32 brackets within each other");
            return Ok(Kind::Sign(mark));
        }
        Ok(Kind::Group(bracket, self.tokens(depth + 1, Some((closer, self.line)))?))
    }

    fn word_or_sign(&mut self, mark: char) -> Kind<'a> {
        let unsigned = self.rest.strip_prefix('-').unwrap_or(self.rest);
        let is_number = unsigned.starts_with(|mark: char| mark.is_ascii_digit());
        let goes_on = |&(at, mark): &(usize, char)| match mark {
            '+' | '-' => is_number && (at == 0 || self.rest[..at].ends_with('e')),
            '.' => is_number || (at > 0 && self.rest[at + 1..].starts_with(is_in_name)),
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
        } else if matches!(mark, ')' | ']' | '}') {
            self.damaged(self.line, "this bracket closes none; mend the brackets");
        }
        self.skip(mark.len_utf8());
        Kind::Sign(mark)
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
        if prefix.len() > 2 || self.rest.starts_with("'static") {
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

    fn string(
        &mut self,
        quotes: &Quotes,
        may_span: bool,
        tokens: &mut Vec<Token<'a>>,
    ) -> Result<(), OutOfMemory> {
        let (mut text, line) = (String::new(), self.line);
        let mut fault = None;
        let mut note =
            |line, cause| _ = fault.get_or_insert(Token { line, kind: Kind::Fault(cause) });
        while !self.take(&quotes.end) {
            let is_cut = self.rest.starts_with('\n') && !may_span && !quotes.may_span;
            if is_cut || self.rest.is_empty() {
                self.damaged(line, "a string is not closed; mend its quotes");
                break;
            } else if quotes.end == "`" && self.rest.starts_with("${") {
                note(self.line, "a string has a ${placeholder}; write each tile as itself");
            }
            let mark = match self.mark() {
                '\\' if !quotes.is_raw => match self.mark() {
                    'n' => '\n',
                    'r' => continue,
                    // Rust drops the next line's indent. The others keep it, as all rows have it.
                    '\n' if quotes.end.len() < 3 && (text.is_empty() || text.ends_with('\n')) => {
                        self.skip_white_space();
                        continue;
                    }
                    '\n' => continue,
                    mark @ ('\\' | '"' | '\'' | '`' | '/') => mark,
                    mark => {
                        note(
                            self.line,
                            "a string has an escape other than \\n; write each tile as itself",
                        );
                        mark
                    }
                },
                mark => mark,
            };
            text.try_reserve(mark.len_utf8())?;
            text.push(mark);
        }
        memory::push(tokens, Token { line, kind: Kind::Text(text) })?;
        fault.map_or(Ok(()), |fault| memory::push(tokens, fault))
    }

    /// Passes white space and comments, and tells what follows them.
    fn next_mark(&mut self) -> Option<char> {
        loop {
            self.skip_white_space();
            if self.rest.starts_with("/*") {
                self.skip(self.rest.find("*/").map_or(self.rest.len(), |end| end + 2));
            } else if self.rest.starts_with("//") {
                self.skip_line();
            } else {
                return self.rest.chars().next();
            }
        }
    }

    fn damaged(&mut self, line: usize, message: &str) {
        self.source.damage.get_or_insert_with(|| MapError::at(line, message));
    }

    fn rest_of_line(&self) -> &'a str {
        self.rest.split_once('\n').map_or(self.rest, |(line, _)| line)
    }

    fn skip_line(&mut self) -> &'a str {
        self.skip(self.rest_of_line().len())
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
fn fault_in_comment(comment: &str) -> Option<&'static str> {
    if comment.starts_with("#if") || comment.starts_with("#el") {
        return Some("#if chooses among the rows; keep only those of the level");
    }
    let (row, rest) = comment.split_once(['"', '\''])?;
    let rest = rest.trim_start();
    let is_call = rest.strip_prefix('.').is_some_and(|name| name.starts_with(char::is_alphabetic));
    let ends_string =
        rest.is_empty() || is_call || rest.starts_with([',', '+', ']', '}', ')', '/']);
    (ends_string && row.len() > 1 && !row.ends_with("# "))
        .then_some("a row has lost its first quote; mend it")
}
