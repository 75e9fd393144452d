//! Finds the literals in source code: the innermost runs of tokens that have rows. It only looks,
//! and leaves it to `parse` to say whether they are well formed.

use alloc::vec::Vec;
use core::ops::Range;

use super::operators;
use super::tokens::{Bracket, Kind, Token, Tokens, last_name, starts_statement};
use crate::memory::{self, OutOfMemory};

/// The calls that leave a row as it is written.
const WRAPPERS: &str = "add append array Array as_bytes asList bytearray bytes c chars collect echo \
    encode F from into list List log of print printf println PSTR push puts return Seq split String \
    ToCharArray toCharArray toList to_owned to_string to_vec tuple vec Vector";

#[derive(Clone, Copy, Default)]
pub struct Literal<'t, 'a> {
    pub tokens: Tokens<'t, 'a>,
    /// What stands before its `=` or `:`, however many brackets are between.
    pub declaration: Tokens<'t, 'a>,
    /// The file or the record that has that declaration.
    pub record: Tokens<'t, 'a>,
    /// Whether no bracket stands between.
    pub is_whole_value: bool,
    /// Whether the innermost of those brackets are a call's.
    pub is_argument: bool,
    /// Whether that declaration is a key, and not a statement.
    pub is_field: bool,
    /// A quote or a bracket in its statement that has no partner.
    pub damage: Option<&'t Token<'a>>,
    /// One that joins it, or a call that it is in, to another operand.
    pub operator: Option<&'t Token<'a>>,
}

/// One that changes a part of a value, or adds to it.
pub struct Assignment<'t, 'a> {
    /// What stands before the `=`.
    pub target: Tokens<'t, 'a>,
    /// The file or the block that has it.
    pub record: Tokens<'t, 'a>,
}

#[derive(Default)]
pub struct Found<'t, 'a> {
    pub file: Tokens<'t, 'a>,
    pub literals: Vec<Literal<'t, 'a>>,
    pub assignments: Vec<Assignment<'t, 'a>>,
}

pub fn find<'t, 'a>(file: Tokens<'t, 'a>) -> Result<Found<'t, 'a>, OutOfMemory> {
    let mut found = Found { file, ..Found::default() };
    found.search(Literal {
        tokens: file,
        record: file,
        is_whole_value: true,
        ..Literal::default()
    })?;
    Ok(found)
}

impl<'t, 'a> Found<'t, 'a> {
    /// Parts a file or a group at each `;`, each declaration, and the end of each declared value.
    fn search(&mut self, outer: Literal<'t, 'a>) -> Result<(), OutOfMemory> {
        let tokens = outer.tokens;
        let is_file = outer.is_whole_value;
        let has_statements = is_file || tokens.iter().any(|token| token.is(";"));
        let undeclared = Literal { damage: None, ..outer };
        let mut value = outer;
        let mut value_start = 0;
        let mut item_start = 0;
        let mut line_start = 0;
        for (at, token) in tokens.iter().enumerate() {
            if token.line != tokens[line_start].line {
                line_start = at;
            }
            if value.is_whole_value
                && ends_value(value.declaration, &tokens[value_start..], at - value_start)
            {
                self.add(Literal { tokens: &tokens[value_start..at], ..value })?;
                value = undeclared;
                value_start = at;
            }
            let name_start =
                if is_file || token.is("=") { item_start.max(line_start) } else { item_start };
            let declaration = &tokens[name_start..at];
            if token.is(";") {
                self.add(Literal { tokens: &tokens[value_start..at], ..value })?;
                value = undeclared;
                value_start = at + 1;
            } else if token.is("=:") && declares(declaration, &tokens[at..]) {
                let end = name_start.max(value_start);
                self.add(Literal { tokens: &tokens[value_start..end], ..value })?;
                if token.is("=") && changes_value(declaration) {
                    let assignment = Assignment { target: declaration, record: tokens };
                    memory::push(&mut self.assignments, assignment)?;
                }
                let is_bare_name = declaration.iter().filter(|token| !token.is(".")).count() == 1;
                let is_key = token.is(":") && !tokens[at + 1].is("=");
                value = Literal {
                    declaration,
                    record: tokens,
                    is_whole_value: true,
                    is_field: is_key || (is_bare_name && !has_statements),
                    ..Literal::default()
                };
                value_start = at + 1;
            }
            if token.is(",;=") {
                item_start = at + 1;
            }
        }
        self.add(Literal { tokens: &tokens[value_start..], ..value })
    }

    /// Adds the literals within a part, and then the part itself if it has rows.
    fn add(&mut self, part: Literal<'t, 'a>) -> Result<(), OutOfMemory> {
        let mut damage_beside_rows = part.damage;
        // A bracket that is never closed holds the rest of the file, but spoils only its statement.
        let mut outer_damage = part.damage;
        for tokens in part.tokens.chunk_by(|last, next| !starts_statement(last, next)) {
            let damage = outer_damage.take().or(tokens.iter().find(|token| token.is_damage()));
            let statement = Literal { tokens, damage, ..part };
            for at in 0..tokens.len() {
                if is_row(tokens, at) {
                    damage_beside_rows = damage_beside_rows.or(damage);
                } else {
                    self.add_within(&statement, at)?;
                }
            }
        }
        let mut literal = Literal { damage: damage_beside_rows, ..part };
        let mut rows = part.row_places();
        let Some(first) = rows.next() else { return Ok(()) };
        if part.is_whole_value {
            literal.operator = part.operator_beside(first..rows.next_back().unwrap_or(first) + 1);
            literal.tokens = part.lines_of_rows();
        }
        memory::push(&mut self.literals, literal)
    }

    fn add_within(&mut self, statement: &Literal<'t, 'a>, at: usize) -> Result<(), OutOfMemory> {
        let within = |tokens| Literal {
            tokens,
            operator: statement.operator_beside(at..at + 1),
            ..*statement
        };
        let next = statement.tokens.get(at + 1);
        match &statement.tokens[at].kind {
            Kind::Group(Bracket::Subscript, _) if !next.is_some_and(Token::is_damage) => Ok(()),
            Kind::Group(bracket, inner) => {
                let is_argument = *bracket == Bracket::Call;
                self.search(Literal { is_whole_value: false, is_argument, ..within(inner) })
            }
            Kind::Text(_) => {
                let has_fault = next.is_some_and(Token::is_fault_of_string);
                let literal = within(&statement.tokens[at..=at + usize::from(has_fault)]);
                memory::push(&mut self.literals, literal)
            }
            _ => Ok(()),
        }
    }
}

impl<'t, 'a> Literal<'t, 'a> {
    pub fn rows(&self) -> impl Iterator<Item = &'t Token<'a>> + use<'t, 'a> {
        let tokens = self.tokens;
        self.row_places().map(move |at| &tokens[at])
    }

    /// Whether it has several rows, and no brackets round them.
    pub fn has_loose_rows(&self) -> bool {
        self.is_whole_value && self.rows().nth(1).is_some()
    }

    /// Where its first row starts.
    pub fn line(&self) -> usize {
        self.rows().next().unwrap_or(&self.tokens[0]).line
    }

    /// The lines of all its strings.
    pub fn lines(&self) -> impl Iterator<Item = &'t str> + use<'t, 'a> {
        self.tokens.iter().filter_map(string).flat_map(str::lines)
    }

    /// The tokens in each of its lists of cells.
    pub fn lists(&self) -> impl Iterator<Item = Tokens<'t, 'a>> + use<'t, 'a> {
        self.rows().filter(|row| string(row).is_none()).map(Token::inner)
    }

    pub fn cells_in_lists(&self) -> usize {
        self.lists().flatten().filter(|token| token.is_cell()).count()
    }

    /// Those of its lists, and the characters of its strings.
    pub fn cell_count(&self) -> usize {
        self.cells_in_lists() + self.lines().map(|line| line.chars().count()).sum::<usize>()
    }

    /// Which of its tokens are rows.
    pub fn row_places(&self) -> impl DoubleEndedIterator<Item = usize> + use<'t, 'a> {
        let tokens = self.tokens;
        (0..tokens.len()).filter(move |&at| is_row(tokens, at))
    }

    fn operator_beside(&self, value: Range<usize>) -> Option<&'t Token<'a>> {
        self.operator.or_else(|| operators::joining(self.tokens, value, !self.is_whole_value))
    }

    /// Without brackets of its own, a literal is the lines of its rows and of damaged ones.
    fn lines_of_rows(&self) -> Tokens<'t, 'a> {
        let is_list = |token: &&Token<'_>| {
            matches!(token.kind, Kind::Group(Bracket::Square | Bracket::Curly, _))
        };
        let lines = || self.rows().chain(self.tokens.iter().filter(is_list)).map(|row| row.line);
        let first = lines().min().unwrap_or(0);
        let last = lines().max().unwrap_or(0);
        let start = self.tokens.partition_point(|token| token.line < first);
        &self.tokens[start..self.tokens.partition_point(|token| token.line <= last)]
    }
}

/// Whether a declared value that begins with `tokens` ends after `len` of them, though no `;` says so.
fn ends_value(declaration: Tokens<'_, '_>, tokens: Tokens<'_, '_>, len: usize) -> bool {
    let (Some(name), ([.., last], [next, rest @ ..])) = (declaration.last(), tokens.split_at(len))
    else {
        return false;
    };
    // `rows.append(row)` goes on with `rows`, and one `print(row)` with another.
    let adds_row = || {
        let receiver = next.text().and_then(|path| Some(path.rsplit_once('.')?.0));
        is_wrapper(next)
            && (next.text() == tokens[0].text()
                || receiver.is_some_and(|it| Some(it) == name.text()))
    };
    let is_text = |token: &Token<'_>| matches!(token.kind, Kind::Text(_));
    let is_macro_among_strings = is_text(last) && rest.first().is_some_and(is_text);
    starts_statement(last, next) && !is_macro_among_strings && !adds_row()
}

fn changes_value(target: Tokens<'_, '_>) -> bool {
    matches!(target, [.., Token { kind: Kind::Group(Bracket::Subscript, _), .. }])
        || operators::compounding(target).is_some()
}

/// Whether some tokens are a key before its `:`, or what a statement has before its `=`. A row is neither.
fn declares(name: Tokens<'_, '_>, rest: Tokens<'_, '_>) -> bool {
    let is_data = |token: &Token<'_>| match &token.kind {
        Kind::Group(Bracket::Square | Bracket::Curly, inner) => has_cells(inner, 2),
        kind => matches!(kind, Kind::Text(_) | Kind::Fault(_)),
    };
    match (name, rest) {
        ([], _) | (_, [_]) => false,
        (_, [_, next, ..]) if next.is(",+") => false,
        ([.., last], [sign, next, ..]) if sign.is("=") && (next.is("=") || last.is("!")) => false,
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
            // Code has round brackets too, but those of a row hold commas, or nothing but values.
            (None, Bracket::Round) => {
                has_cells(inner, 2)
                    && (inner.iter().any(|it| it.is(",")) || inner.iter().all(is_value))
            }
            (None, _) => has_cells(inner, 1),
        },
        _ => false,
    }
}

/// The text of a string, or of brackets that hold only one.
pub fn string<'t>(token: &'t Token<'_>) -> Option<&'t str> {
    match &token.kind {
        Kind::Text(text) => Some(text),
        _ => wrapped_string(token.inner()),
    }
}

fn wrapped_string<'t>(inner: Tokens<'t, '_>) -> Option<&'t str> {
    let (Token { kind: Kind::Text(text), .. }, rest) = inner.split_first()? else { return None };
    let is_alone = rest.iter().all(|next| next.is(",") || next.is_fault());
    (is_alone && !inner[0].is_cell()).then_some(text)
}

pub fn is_wrapper(token: &Token<'_>) -> bool {
    let Kind::Word(path) = token.kind else { return false };
    let name = last_name(path);
    // Kotlin has one for each type, such as intArrayOf.
    name.ends_with("Of") || WRAPPERS.split(' ').any(|wrapper| wrapper == name)
}

/// Whether a token is a number or a character.
pub fn is_value(token: &Token<'_>) -> bool {
    token.is_cell() && !token.is_name()
}

pub fn has_several(tokens: Tokens<'_, '_>) -> bool {
    tokens.iter().filter(|token| token.is_cell()).nth(1).is_some()
}

/// Whether some tokens are at least `least` cells, perhaps among operators, and hold no row.
fn has_cells(tokens: Tokens<'_, '_>, least: usize) -> bool {
    let is_plain = |token: &Token<'_>| match token.kind {
        Kind::Sign(_) | Kind::Fault(_) => !token.is(";:="),
        _ => token.is_cell(),
    };
    let fits = |(at, token): (usize, &Token<'_>)| match &token.kind {
        Kind::Group(_, inner) => inner.iter().all(is_plain) && !is_row(tokens, at),
        _ => is_plain(token),
    };
    tokens.iter().enumerate().all(fits)
        && tokens.iter().filter(|token| token.is_cell()).count() >= least
}
