//! One scanner for C, Rust, Python, JavaScript and JSON. It knows only what an array's literal needs.

use alloc::string::String;

use super::error::MapError;

pub enum Token<'a> {
    Open(char),
    Close(char),
    /// A string's or a character's text, with its escapes undone.
    Text(String),
    /// A number or a name.
    Word(&'a str),
    /// Any other character.
    Sign(char),
}

pub struct Scanner<'a> {
    rest: &'a str,
    /// Counted from 1.
    pub line: usize,
    /// The first fault in a string.
    pub damage: Option<MapError>,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1, damage: None }
    }

    /// Passes white space and comments, and returns all the text after them.
    pub fn ahead(&mut self) -> &'a str {
        loop {
            self.skip(self.rest.len() - self.rest.trim_start().len());
            if self.rest.starts_with("/*") {
                self.skip(self.rest.find("*/").map_or(self.rest.len(), |end| end + 2));
            } else if self.rest.starts_with("//") {
                self.skip_line();
            } else {
                return self.rest;
            }
        }
    }

    pub fn rest_of_line(&self) -> &'a str {
        self.rest.split_once('\n').map_or(self.rest, |(line, _)| line)
    }

    pub fn skip_line(&mut self) -> &'a str {
        self.skip(self.rest_of_line().len())
    }

    /// A string may have several lines if `may_span`, or if its kind of quote says so.
    pub fn token(&mut self, may_span: bool) -> Result<Token<'a>, MapError> {
        let unprefixed = self.rest.trim_start_matches(['b', 'r', 'u', 'R', 'L']);
        let prefix = &self.rest[..self.rest.len() - unprefixed.len()];
        let is_raw = prefix.contains(['r', 'R']);
        let quoted = if is_raw { unprefixed.trim_start_matches('#') } else { unprefixed };
        let quotes = ["\"\"\"", "'''", "\"", "'", "`"];
        let is_lifetime = self.rest.starts_with("'static");
        if let Some(quote) = quotes
            .into_iter()
            .find(|quote| quoted.starts_with(quote) && prefix.len() < 3 && !is_lifetime)
        {
            // C++ puts brackets inside a raw string's quotes, and Rust hashes outside them.
            let has_brackets = prefix == "R" && quoted.starts_with("\"(");
            let hashes = &unprefixed[..unprefixed.len() - quoted.len()];
            let end = [if has_brackets { ")" } else { "" }, quote, hashes].concat();
            self.skip(self.rest.len() - quoted.len() + quote.len() + usize::from(has_brackets));
            return self.text(&end, is_raw, may_span || is_raw || quote.len() == 3 || quote == "`");
        }
        let is_number = self
            .rest
            .strip_prefix('-')
            .unwrap_or(self.rest)
            .starts_with(|mark: char| mark.is_ascii_digit());
        let mut marks = self.rest.char_indices().peekable();
        let mut before = ' ';
        let end = marks.find(|&(at, mark)| {
            let is_signed = is_number && "+-".contains(mark) && (at == 0 || before == 'e');
            before = mark;
            !(mark.is_alphanumeric() || mark == '_' || is_signed || (is_number && mark == '.'))
        });
        Ok(match end {
            Some((0, mark)) => {
                self.skip(mark.len_utf8());
                match mark {
                    '[' | '{' | '(' => Token::Open(mark),
                    ']' => Token::Close('['),
                    '}' => Token::Close('{'),
                    ')' => Token::Close('('),
                    _ => Token::Sign(mark),
                }
            }
            _ => Token::Word(self.skip(end.map_or(self.rest.len(), |(at, _)| at))),
        })
    }

    fn text(&mut self, end: &str, is_raw: bool, may_span: bool) -> Result<Token<'a>, MapError> {
        let (mut text, line) = (String::new(), self.line);
        while !self.rest.starts_with(end) {
            if self.rest.is_empty() || (self.rest.starts_with('\n') && !may_span) {
                self.damaged(line, "a string is not closed; mend its quotes");
                return Ok(Token::Text(text));
            }
            if end == "`" && self.rest.starts_with("${") {
                self.damaged(self.line, "a string has a ${placeholder}; write each tile as itself");
            }
            let mark = match self.mark() {
                '\\' if !is_raw => match self.mark() {
                    'n' => '\n',
                    'r' => continue,
                    // Rust drops the next line's indent. The others keep it, as all rows have it.
                    '\n' if end.len() == 3 || !(text.is_empty() || text.ends_with('\n')) => {
                        continue;
                    }
                    '\n' => {
                        self.skip(self.rest.len() - self.rest.trim_start().len());
                        continue;
                    }
                    mark @ ('\\' | '"' | '\'' | '`' | '/') => mark,
                    mark => {
                        self.damaged(
                            self.line,
                            "a string has an escape other than \\n; write each tile as itself",
                        );
                        mark
                    }
                },
                mark => mark,
            };
            text.try_reserve(mark.len_utf8()).map_err(|_| MapError::OutOfMemory)?;
            text.push(mark);
        }
        self.skip(end.len());
        Ok(Token::Text(text))
    }

    fn damaged(&mut self, line: usize, message: &str) {
        self.damage.get_or_insert_with(|| MapError::at(line, message));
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
