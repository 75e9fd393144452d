//! A place in a text, which only moves on.

pub struct Cursor<'a> {
    text: &'a str,
    pub rest: &'a str,
    /// Counted from 1.
    pub line: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, rest: text, line: 1 }
    }

    pub fn before(&self) -> &'a str {
        &self.text[..self.text.len() - self.rest.len()]
    }

    pub fn rest_of_line(&self) -> &'a str {
        self.rest.split_once('\n').map_or(self.rest, |(line, _)| line)
    }

    pub fn skip_line(&mut self) -> &'a str {
        self.skip(self.rest_of_line().len())
    }

    pub fn skip_past(&mut self, end: &str) {
        self.skip(self.rest.find(end).map_or(self.rest.len(), |at| at + end.len()));
    }

    pub fn skip_white_space(&mut self) {
        self.skip(self.rest.len() - self.rest.trim_start().len());
    }

    pub fn take(&mut self, text: &str) -> bool {
        self.rest.starts_with(text) && !self.skip(text.len()).is_empty()
    }

    /// The next character; a space at the end.
    pub fn mark(&mut self) -> char {
        let mark = self.rest.chars().next();
        self.skip(mark.map_or(0, char::len_utf8));
        mark.unwrap_or(' ')
    }

    pub fn skip(&mut self, len: usize) -> &'a str {
        let skipped;
        (skipped, self.rest) = self.rest.split_at(len);
        self.line += skipped.matches('\n').count();
        skipped
    }
}
