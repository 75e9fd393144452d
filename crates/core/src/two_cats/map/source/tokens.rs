//! The tokens of source code, with each pair of brackets as one.

use alloc::string::String;
use alloc::vec::Vec;

use crate::two_cats::map::error::MapError;

pub type Tokens<'t, 'a> = &'t [Token<'a>];

pub struct Token<'a> {
    /// Where it starts.
    pub line: usize,
    /// Whether nothing ends on that line before it.
    pub starts_line: bool,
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
    /// One about a string or a group follows it.
    Fault(Fault),
}

/// What no level may have, though the rest of a file may.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    UnclosedBracket,
    UnopenedBracket,
    TooDeep,
    UnclosedString,
    UnopenedString,
    Placeholder,
    Escape,
    Condition,
    Dashes,
}

impl Fault {
    fn message(self) -> &'static str {
        match self {
            Self::UnclosedBracket => "this bracket is not closed; paste the whole array",
            Self::UnopenedBracket => "this bracket closes none; mend the brackets",
            Self::TooDeep => "the limit for source is 32 brackets within each other",
            Self::UnclosedString => "a string is not closed; mend its quotes",
            Self::UnopenedString => "a row has lost its first quote; mend it",
            Self::Placeholder => "a string has a ${placeholder}; write each tile as itself",
            Self::Escape => "a string has an escape other than \\n; write each tile as itself",
            Self::Condition => "#if chooses among the rows; keep only those of the level",
            Self::Dashes => "-- is a comment in some languages only; remove it and its comment",
        }
    }
}

impl<'a> Token<'a> {
    pub fn is(&self, signs: &str) -> bool {
        matches!(self.kind, Kind::Sign(sign) if signs.contains(sign))
    }

    pub fn is_fault(&self) -> bool {
        matches!(self.kind, Kind::Fault(_))
    }

    pub fn is_fault_of_string(&self) -> bool {
        matches!(self.kind, Kind::Fault(Fault::Placeholder | Fault::Escape))
    }

    /// Whether it leaves in doubt where a literal next to it begins and ends.
    pub fn is_damage(&self) -> bool {
        use Fault::{TooDeep, UnclosedBracket, UnclosedString, UnopenedBracket};
        matches!(
            self.kind,
            Kind::Fault(UnclosedBracket | UnopenedBracket | TooDeep | UnclosedString)
        )
    }

    pub fn is_name(&self) -> bool {
        matches!(self.kind, Kind::Word(word) if word.starts_with(starts_name))
    }

    pub fn is_cell(&self) -> bool {
        match &self.kind {
            Kind::Text(text) => text.chars().nth(1).is_none(),
            kind => matches!(kind, Kind::Word(_)),
        }
    }

    pub fn bracket(&self) -> Option<Bracket> {
        match self.kind {
            Kind::Group(bracket, _) => Some(bracket),
            _ => None,
        }
    }

    /// What stands within its brackets, if it has any.
    pub fn inner(&self) -> Tokens<'_, 'a> {
        match &self.kind {
            Kind::Group(_, inner) => inner,
            _ => &[],
        }
    }

    /// That of a word or a string.
    pub fn text(&self) -> Option<&str> {
        match &self.kind {
            Kind::Word(word) => Some(word),
            Kind::Text(text) => Some(text),
            _ => None,
        }
    }

    /// An error on its line. A fault has a truer cause of its own.
    pub fn error(&self, cause: &str) -> MapError {
        match self.kind {
            Kind::Fault(fault) => MapError::at(self.line, fault.message()),
            _ => MapError::at(self.line, cause),
        }
    }
}

pub fn starts_name(mark: char) -> bool {
    mark.is_alphabetic() || mark == '_'
}

pub fn is_in_name(mark: char) -> bool {
    mark.is_alphanumeric() || mark == '_'
}

/// What follows the last dot of a name such as `self.map`.
pub fn last_name(path: &str) -> &str {
    path.trim_end_matches(':').rsplit(['.', ':']).next().unwrap_or(path)
}

/// Whether `next` begins a statement, in a language that needs no `;`.
pub fn starts_statement(last: &Token<'_>, next: &Token<'_>) -> bool {
    let is_comment = matches!(next.kind, Kind::Fault(Fault::Dashes));
    next.starts_line && (next.is_name() || next.is("$@") || is_comment) && !last.is(",=+-/&|.")
}

/// The first few words and signs, with no spaces.
pub fn spelling(tokens: Tokens<'_, '_>) -> String {
    let mut spelling = String::new();
    for token in tokens.iter().take(16) {
        match token.kind {
            Kind::Sign(sign) => spelling.push(sign),
            _ => spelling.extend(token.text().unwrap_or("_").chars().take(80)),
        }
    }
    spelling
}
