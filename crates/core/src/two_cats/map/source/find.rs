//! Finds the literals in source code: the innermost runs of tokens that have rows. It only looks,
//! and leaves it to `parse` to say whether they are well formed.

use alloc::vec::Vec;

use super::tokens::{Bracket, Kind, Token};
use crate::memory::{self, OutOfMemory};

/// The calls that leave a row as it is written.
const WRAPPERS: &str = "add append array Array as_bytes asList bytearray bytes c chars collect echo \
    encode F from into list List log of print printf println PSTR push puts return Seq split String \
    ToCharArray toCharArray toList to_owned to_string to_vec tuple vec Vector";

type Tokens<'t, 'a> = &'t [Token<'a>];

#[derive(Clone, Copy)]
pub struct Literal<'t, 'a> {
    pub tokens: Tokens<'t, 'a>,
    /// What stands before its `=` or `:`, however many brackets are between.
    pub declaration: Tokens<'t, 'a>,
    /// The file or the record that has that declaration.
    pub record: Tokens<'t, 'a>,
    /// Whether no bracket stands between.
    pub is_whole_value: bool,
}

#[derive(Default)]
pub struct Found<'t, 'a> {
    pub literals: Vec<Literal<'t, 'a>>,
    /// Those of the literals, and all that stand outside brackets.
    pub declarations: Vec<Tokens<'t, 'a>>,
}

pub fn find<'t, 'a>(file: Tokens<'t, 'a>) -> Result<Found<'t, 'a>, OutOfMemory> {
    let mut found = Found::default();
    let whole = Literal { tokens: file, declaration: &[], record: file, is_whole_value: true };
    found.search(whole)?;
    Ok(found)
}

impl<'t, 'a> Found<'t, 'a> {
    /// Parts a file or a group at each `;` and each declaration.
    fn search(&mut self, outer: Literal<'t, 'a>) -> Result<(), OutOfMemory> {
        let (tokens, is_file) = (outer.tokens, outer.is_whole_value);
        let mut value = outer;
        let (mut value_start, mut item_start, mut line_start) = (0, 0, 0);
        for (at, token) in tokens.iter().enumerate() {
            if token.line != tokens[line_start].line {
                line_start = at;
            }
            let name_start =
                if is_file || token.is("=") { item_start.max(line_start) } else { item_start };
            if token.is(";") {
                self.add(Literal { tokens: &tokens[value_start..at], ..value }, is_file)?;
                (value, value_start) = (outer, at + 1);
            } else if token.is("=:") && declares(&tokens[name_start..at], &tokens[at..]) {
                self.add(
                    Literal { tokens: &tokens[value_start..name_start.max(value_start)], ..value },
                    is_file,
                )?;
                let declaration = &tokens[name_start..at];
                value = Literal { tokens, declaration, record: tokens, is_whole_value: true };
                value_start = at + 1;
            }
            if token.is(",;=") {
                item_start = at + 1;
            }
        }
        self.add(Literal { tokens: &tokens[value_start..], ..value }, is_file)
    }

    fn add(&mut self, part: Literal<'t, 'a>, is_in_file: bool) -> Result<(), OutOfMemory> {
        let (tokens, known) = (part.tokens, self.literals.len());
        for (at, token) in tokens.iter().enumerate() {
            match &token.kind {
                _ if is_row(tokens, at) => {}
                Kind::Group(Bracket::Subscript, _)
                | Kind::Word(_)
                | Kind::Sign(_)
                | Kind::Fault(_) => {}
                Kind::Group(_, inner) => {
                    self.search(Literal { tokens: inner, is_whole_value: false, ..part })?
                }
                Kind::Text(_) => {
                    let faults = tokens[at + 1..]
                        .iter()
                        .take_while(|next| matches!(next.kind, Kind::Fault(_)));
                    let tokens = &tokens[at..=at + faults.count().min(1)];
                    memory::push(&mut self.literals, Literal { tokens, ..part })?;
                }
            }
        }
        if part.rows().next().is_some() {
            // Without brackets of its own, a literal is the lines of its rows and of damaged ones.
            let is_list = |token: &&Token<'_>| {
                matches!(token.kind, Kind::Group(Bracket::Square | Bracket::Curly, _))
            };
            let lines = || part.rows().chain(tokens.iter().filter(is_list)).map(|row| row.line);
            let (first, last) = (lines().min().unwrap_or(0), lines().max().unwrap_or(0));
            let start = tokens.partition_point(|token| token.line < first);
            let end = tokens.partition_point(|token| token.line <= last);
            let tokens = if part.is_whole_value { &tokens[start..end] } else { tokens };
            memory::push(&mut self.literals, Literal { tokens, ..part })?;
        }
        if part.is_whole_value && (is_in_file || self.literals.len() > known) {
            memory::push(&mut self.declarations, part.declaration)?;
        }
        Ok(())
    }
}

impl<'t, 'a> Literal<'t, 'a> {
    pub fn rows(&self) -> impl Iterator<Item = &'t Token<'a>> + use<'t, 'a> {
        let tokens = self.tokens;
        (0..tokens.len()).filter(move |&at| is_row(tokens, at)).map(move |at| &tokens[at])
    }

    /// Its strings, each perhaps of several lines.
    pub fn strings(&self) -> impl Iterator<Item = &'t str> + use<'t, 'a> {
        self.tokens.iter().filter_map(|token| match &token.kind {
            Kind::Text(text) => Some(text.as_str()),
            Kind::Group(_, inner) => wrapped_string(inner),
            _ => None,
        })
    }

    /// The tokens in each of its lists of cells.
    pub fn lists(&self) -> impl Iterator<Item = Tokens<'t, 'a>> + use<'t, 'a> {
        self.rows().filter_map(|row| match &row.kind {
            Kind::Group(_, inner) if wrapped_string(inner).is_none() => Some(&inner[..]),
            _ => None,
        })
    }
}

/// Whether some tokens are a key before its `:`, or what a statement has before its `=`. A row is neither.
fn declares(name: Tokens<'_, '_>, rest: Tokens<'_, '_>) -> bool {
    let is_data = |token: &Token<'_>| match &token.kind {
        Kind::Group(Bracket::Square | Bracket::Curly, inner) => has_cells(inner, 2),
        kind => matches!(kind, Kind::Text(_)),
    };
    match (name, rest) {
        ([], _) | (_, [_]) => false,
        (_, [_, next, ..]) if next.is(",+") => false,
        ([Token { kind: Kind::Text(_) | Kind::Word(_), .. }], _) => true,
        _ => rest[0].is("=") && !name.iter().any(is_data),
    }
}

/// Whether a token is a string, or a list that has cells or wraps a string. A string of over two
/// lines is a whole literal instead.
fn is_row(tokens: Tokens<'_, '_>, at: usize) -> bool {
    let is_short = |text: &str| text.trim().matches('\n').nth(1).is_none();
    match &tokens[at].kind {
        Kind::Text(text) => is_short(text),
        Kind::Group(Bracket::Subscript, _) => false,
        Kind::Group(bracket, inner) => match (wrapped_string(inner), bracket) {
            (Some(text), _) => is_short(text),
            (None, Bracket::Call) => at > 0 && is_wrapper(&tokens[at - 1]) && has_cells(inner, 2),
            (None, _) => has_cells(inner, if *bracket == Bracket::Round { 2 } else { 1 }),
        },
        _ => false,
    }
}

pub fn wrapped_string<'t>(inner: Tokens<'t, '_>) -> Option<&'t str> {
    let (Token { kind: Kind::Text(text), .. }, rest) = inner.split_first()? else { return None };
    let is_alone = rest.iter().all(|next| next.is(",") || matches!(next.kind, Kind::Fault(_)));
    (is_alone && !is_cell(&inner[0])).then_some(text)
}

pub fn is_wrapper(token: &Token<'_>) -> bool {
    let Kind::Word(path) = token.kind else { return false };
    let name = path.trim_end_matches(':').rsplit(['.', ':']).next().unwrap_or(path);
    // Kotlin has one for each type, such as intArrayOf.
    name.ends_with("Of") || WRAPPERS.split(' ').any(|wrapper| wrapper == name)
}

pub fn is_cell(token: &Token<'_>) -> bool {
    match &token.kind {
        Kind::Text(text) => text.chars().nth(1).is_none(),
        kind => matches!(kind, Kind::Word(_)),
    }
}

/// Whether some tokens are at least `least` cells, perhaps among operators, and hold no row.
fn has_cells(tokens: Tokens<'_, '_>, least: usize) -> bool {
    let is_plain = |token: &Token<'_>| match token.kind {
        Kind::Sign(_) | Kind::Fault(_) => !token.is(";:="),
        _ => is_cell(token),
    };
    let fits = |(at, token): (usize, &Token<'_>)| match &token.kind {
        Kind::Group(_, inner) => inner.iter().all(is_plain) && !is_row(tokens, at),
        _ => is_plain(token),
    };
    tokens.iter().enumerate().all(fits)
        && tokens.iter().filter(|token| is_cell(token)).count() >= least
}
