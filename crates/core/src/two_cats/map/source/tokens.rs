//! The tokens of source code, with each pair of brackets as one.

use super::{MapError, String, Vec};

pub type Tokens<'a> = &'a [Token<'a>];

pub struct Token<'a> {
    /// As it is written, with any quotes or brackets.
    pub source: &'a str,
    pub offset: usize,
    pub line: usize,
    pub starts_line: bool,
    pub is_at_margin: bool,
    pub kind: Kind<'a>,
}

pub enum Kind<'a> {
    /// That of a field or a method starts with its dot.
    Name,
    Number,
    Sign,
    /// A string or a character, with its escapes undone.
    Text(String),
    Group(Bracket, Vec<Token<'a>>),
    /// A quote or a bracket with no partner, and the error if it is in the level's statement.
    Unpaired(&'static str),
    /// What only some languages skip, and the error if it is among the level's rows.
    Doubt(&'static str),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bracket {
    Round,
    Square,
    Curly,
    Call,
    Subscript,
}

impl<'a> Token<'a> {
    pub fn string(&self) -> Option<&str> {
        if let Kind::Text(text) = &self.kind { Some(text) } else { None }
    }

    /// Without a string's quotes, the dot or `$` before a name, or the type in `1_u8` and `1UL`.
    pub fn text(&self) -> &str {
        let untyped = || self.source.split(['u', 'i', 'U', 'L']).next().unwrap_or_default();
        match self.kind {
            Kind::Number => untyped().trim_end_matches('_'),
            _ => self.string().unwrap_or(self.source.trim_start_matches(['.', '$'])),
        }
    }

    pub fn bracket(&self) -> Option<Bracket> {
        if let Kind::Group(bracket, _) = self.kind { Some(bracket) } else { None }
    }

    pub fn inner(&'a self) -> Tokens<'a> {
        if let Kind::Group(_, inner) = &self.kind { inner } else { &[] }
    }

    pub fn is_name(&self) -> bool {
        matches!(self.kind, Kind::Name)
    }

    pub fn is_operand(&self) -> bool {
        matches!(self.kind, Kind::Name | Kind::Number | Kind::Text(_) | Kind::Group(..))
            && !matches!(self.source, "return" | "yield" | "in" | "else" | "move")
    }

    /// Whether it is a number, a character or a name of one letter.
    pub fn is_cell(&self) -> bool {
        let is_word = self.is_name() || self.string().is_some();
        matches!(self.kind, Kind::Number) || (is_word && self.text().chars().nth(1).is_none())
    }

    pub fn last_line(&self) -> usize {
        self.line + self.source.matches('\n').count()
    }

    pub fn is_unpaired(&self) -> bool {
        matches!(self.kind, Kind::Unpaired(_))
    }

    pub fn is_subscript(&self) -> bool {
        self.bracket() == Some(Bracket::Subscript)
    }

    /// Whether it is a string with enough lines to be a level by itself.
    pub fn has_lines(&self) -> bool {
        self.string().is_some_and(|text| text.trim().lines().nth(2).is_some())
    }

    pub fn is_comma(&self) -> bool {
        self.source == ","
    }

    /// An error on its line. A token that is a fault in itself has a truer cause.
    pub fn error(&self, cause: &str) -> MapError {
        let cause = if let Kind::Unpaired(it) | Kind::Doubt(it) = self.kind { it } else { cause };
        MapError::at(self.line, cause)
    }
}

pub fn is_in_name(mark: char) -> bool {
    mark.is_alphanumeric() || matches!(mark, '_' | '$')
}
