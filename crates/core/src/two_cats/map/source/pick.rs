//! Picks the level among a file's literals: the only one that has rows.

use super::constants::Constant;
use super::find::{Literal, has_several, is_wrapper};
use super::tokens::{Bracket, Kind, Token, Tokens, starts_statement};
use super::{flat, whole};
use crate::two_cats::map::error::MapError;
use crate::two_cats::map::lines::Line;
use crate::two_cats::map::tile_shape::{self, Likeness};
use crate::two_cats::map::wall_names::WallNames;
use crate::two_cats::map::{captions, matrix};

/// Each search for a width reads a whole record, so only the first few lists get one.
const MOST_SEARCHES: usize = 64;
const LONGEST_TUPLE: usize = 4;

pub fn level<'l, 't, 'a>(
    literals: &'l [Literal<'t, 'a>],
    constants: &[Constant<'_>],
    names: WallNames<'_>,
) -> Result<&'l Literal<'t, 'a>, MapError> {
    let mut searches = 0..MOST_SEARCHES;
    let mut has_width = |literal: &Literal<'_, '_>| {
        let len = literal.lists().flatten().filter(|token| token.is_cell()).count();
        let is_worth_a_search = len >= 4 && !literal.declaration.is_empty();
        is_worth_a_search
            && (searches.next().is_none()
                || flat::width(literal, len, constants).is_some_and(|cols| cols > 1 && cols < len))
    };
    let mut with_rows = literals.iter().filter(|literal| {
        has_rows(literal, names) || (literal.lists().any(has_values) && has_width(literal))
    });
    // Where none has rows, the level may be a single one.
    let mut others = literals.iter().filter(|literal| {
        literals.len() == 1 || literal.lists().any(has_values) || has_lines(literal, names)
    });
    let (first, second) = match with_rows.next() {
        None => (others.next(), others.next()),
        first => (first, with_rows.next()),
    };
    match (first, second) {
        (Some(level), None) => Ok(level),
        (Some(one), Some(other)) => {
            whole::check_stands_alone(one)?;
            whole::check_stands_alone(other)?;
            Err(MapError::at(
                other.line().max(one.line()),
                format_args!(
                    "a second array starts here, after that on line {}; keep only the level's in the file",
                    other.line().min(one.line())
                ),
            ))
        }
        (None, _) => Err(MapError::whole("the source has no quoted rows and no nested lists")),
    }
}

pub fn looks_like_row(text: &str, names: WallNames<'_>, least: Likeness) -> bool {
    let line = Line { number: 0, text, trimmed: 0 };
    tile_shape::likeness(&line, names) >= least
        || matrix::is_numeric(&line)
        || text.trim_start().starts_with(['+', '|'])
}

/// Whether it is written as several rows, however damaged they are.
pub fn has_rows(literal: &Literal<'_, '_>, names: WallNames<'_>) -> bool {
    let has_several_lines = |list: Tokens<'_, '_>| list[0].line != list[list.len() - 1].line;
    let has_a_row = || {
        literal.lists().any(has_values)
            || literal.lines().any(|line| looks_like_row(line, names, Likeness::Marked))
    };
    (has_lines(literal, names) && !has_only_words(literal, names))
        || has_lists_in_a_series(literal)
        || literal.lists().any(|list| has_values(list) && has_several_lines(list))
        || (literal.damage.is_some() && has_a_row())
}

/// A lone string is a name or the like, and lines of prose are docs.
fn has_lines(literal: &Literal<'_, '_>, names: WallNames<'_>) -> bool {
    let lines = || literal.lines().filter(|line| !line.trim().is_empty());
    let is_prose = lines().next().is_some_and(captions::is_prose)
        && lines().all(|line| !looks_like_row(line, names, Likeness::Possible));
    literal.lines().nth(1).is_some() && !is_prose
}

/// Whether its strings are names or messages. Rows may spell words too, but then they are equally long.
fn has_only_words(literal: &Literal<'_, '_>, names: WallNames<'_>) -> bool {
    let lines = || literal.lines().filter(|line| !line.trim().is_empty());
    let width = lines().next().map(|line| line.chars().count());
    let is_grid = lines().nth(1).is_some()
        && lines().all(|line| Some(line.chars().count()) == width)
        && lines().any(|line| looks_like_row(line, names, Likeness::Loose));
    let is_wordless =
        |line: &&str| !captions::has_word(line, |mark| names.has(mark) || !mark.is_alphabetic());
    !is_grid && lines().filter(is_wordless).nth(1).is_none()
}

/// Whether two lists of one kind follow each other as rows do, and not as the brackets of code.
fn has_lists_in_a_series(literal: &Literal<'_, '_>) -> bool {
    let tokens = literal.tokens;
    let are_linked = |(one, next): (usize, usize)| {
        let between = &tokens[one + 1..next];
        let is_parted = tokens[one..=next].windows(2).any(|two| starts_statement(&two[0], &two[1]));
        let is_glue =
            |token: &Token<'_>| is_wrapper(token) || token.is("&*@!-+;") || token.is_fault();
        (tokens[one].bracket() == tokens[next].bracket() && between.iter().all(is_glue))
            || (between.iter().any(|token| token.is(",")) && !is_parted)
    };
    // A call's short tuples are places, colours and the like.
    let is_tuple = |at: usize| match &tokens[at].kind {
        Kind::Group(Bracket::Round, items) => items.split(|it| it.is(",")).count() <= LONGEST_TUPLE,
        _ => false,
    };
    let lists = || literal.list_places().filter(|&at| !(literal.is_argument && is_tuple(at)));
    lists().zip(lists().skip(1)).any(are_linked)
}

/// Whether a list is data. One of names alone is an enum, and one with few commas is a block of code.
fn has_values(list: Tokens<'_, '_>) -> bool {
    let cells = || list.iter().filter(|token| token.is_cell());
    let commas = list.iter().filter(|token| token.is(",")).count();
    has_several(list)
        && cells().any(|cell| !cell.is_name())
        && (2 * commas >= cells().count() || list.iter().all(|it| it.is_cell() && !it.is_name()))
}
