//! The user's text that goes into source: a table's name, and its origin in a comment.

use crate::error::Error;

/// The most characters of a file's name that a comment repeats.
const SHOWN: usize = 80;

/// An identifier in both Rust and C.
#[derive(Clone, Debug)]
pub struct Name(String);

impl Name {
    /// Refuses anything but ASCII letters, digits and underscores, and a digit first.
    pub fn new(name: &str) -> Result<Self, Error> {
        let is_identifier = name.chars().all(|mark| mark.is_ascii_alphanumeric() || mark == '_')
            && name.starts_with(|mark: char| !mark.is_ascii_digit())
            && name != "_";
        if !is_identifier {
            return Err(Error::new(format_args!(
                "the name {name:?} is not an identifier: use ASCII letters, digits and _, and no digit first"
            )));
        }
        Ok(Self(name.into()))
    }

    pub fn as_given(&self) -> &str {
        &self.0
    }

    /// In upper case, which no keyword is.
    pub fn constant(&self) -> String {
        self.0.to_ascii_uppercase()
    }
}

/// Keeps only characters that cannot end a comment, continue a line or form a trigraph.
pub fn for_comment(text: &str) -> String {
    let is_safe = |mark: char| mark.is_ascii_alphanumeric() || " .,-+()".contains(mark);
    text.chars().take(SHOWN).map(|mark| if is_safe(mark) { mark } else { '_' }).collect()
}
