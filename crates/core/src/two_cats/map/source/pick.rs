//! Picks the level among a file's literals: the only one that has rows.

use super::constants::{self, Constant};
use super::find::{Literal, has_several, is_value, is_wrapper, string};
use super::tokens::{Bracket, Token, Tokens, starts_statement};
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
        let len = literal.cells_in_lists();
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
        Some(level) => (Some(level), with_rows.next().or_else(|| larger_matrix(level, literals))),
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

/// A flat list with 0s and 1s, and more cells than `level`, which then may be only a sprite.
fn larger_matrix<'l, 't, 'a>(
    level: &Literal<'t, 'a>,
    literals: &'l [Literal<'t, 'a>],
) -> Option<&'l Literal<'t, 'a>> {
    let has = |list: Tokens<'_, '_>, value| {
        list.iter().any(|cell| cell.text().and_then(constants::number) == Some(value))
    };
    let size = level.cell_count();
    literals.iter().find(|other| {
        other.cell_count() > size && other.lists().any(|list| has(list, 0) && has(list, 1))
    })
}

pub fn looks_like_row(text: &str, names: WallNames<'_>, least: Likeness) -> bool {
    let line = Line { number: 0, text, trimmed: 0 };
    tile_shape::likeness(&line, names) >= least
        || matrix::is_numeric(&line)
        || text.trim_start().starts_with(['+', '|'])
}

/// Whether it is written as several rows, however damaged they are.
pub fn has_rows(literal: &Literal<'_, '_>, names: WallNames<'_>) -> bool {
    let has_lines_of_cells = |list: Tokens<'_, '_>| {
        let lines = || list.chunk_by(|one, next| one.line == next.line);
        lines().nth(1).is_some() && lines().any(has_several)
    };
    let has_a_row = || {
        literal.lists().any(has_values)
            || literal.lines().any(|line| looks_like_row(line, names, Likeness::Marked))
    };
    // As in `[[1, 0, 1]] * 3`.
    let is_computed = literal.operator.is_some() && !literal.is_whole_value && !literal.is_argument;
    let has_two_rows = |text: &str| {
        let lines = || text.lines().filter(|line| !line.trim().is_empty());
        lines().zip(lines().skip(1)).any(|(one, next)| are_rows(one, next, names))
    };
    (has_lines(literal, names) && literal.tokens.iter().filter_map(string).any(has_two_rows))
        || has_rows_in_a_series(literal, names)
        || literal.lists().any(|list| has_values(list) && has_lines_of_cells(list))
        || ((literal.damage.is_some() || is_computed) && has_a_row())
}

/// A lone string is a name or the like, and lines of prose are docs.
fn has_lines(literal: &Literal<'_, '_>, names: WallNames<'_>) -> bool {
    let lines = || literal.lines().filter(|line| !line.trim().is_empty());
    let is_prose = lines().next().is_some_and(captions::is_prose)
        && lines().all(|line| !looks_like_row(line, names, Likeness::Possible));
    literal.lines().nth(1).is_some() && !is_prose
}

/// Whether two lines could be rows of one level. Those that spell words must be equally long.
fn are_rows(one: &str, next: &str, names: WallNames<'_>) -> bool {
    let is_either =
        |least| [one, next].iter().any(|it| it.len() > 1 && looks_like_row(it, names, least));
    let has_word =
        |line| captions::has_word(line, &|mark| names.has(mark) || !mark.is_alphabetic());
    let have_one_width = one.len() > 1 && one.chars().count() == next.chars().count();
    match has_word(one) || has_word(next) {
        true => have_one_width && is_either(Likeness::Loose),
        false => have_one_width || is_either(Likeness::Marked),
    }
}

/// Whether two of its strings, or two of its lists, follow each other as rows do.
fn has_rows_in_a_series(literal: &Literal<'_, '_>, names: WallNames<'_>) -> bool {
    let tokens = literal.tokens;
    // A call's short tuples are places and colours, and its operands are no cells.
    let is_code = |token: &Token<'_>| match token.bracket() {
        _ if string(token).is_some() => false,
        Some(Bracket::Round) => {
            literal.is_argument && token.inner().split(|it| it.is(",")).count() <= LONGEST_TUPLE
        }
        Some(Bracket::Call) => !token.inner().iter().all(|it| it.is(",") || is_value(it)),
        _ => false,
    };
    let are_alike = |one: &Token<'_>, next: &Token<'_>| match (string(one), string(next)) {
        (Some(one), Some(next)) if literal.is_argument && one.len() != next.len() => false,
        (Some(one), Some(next)) => are_rows(one.trim_matches('\n'), next.trim_matches('\n'), names),
        _ => one.bracket() == next.bracket(),
    };
    let rows = || literal.row_places().filter(|&at| !is_code(&tokens[at]));
    let mut pairs = rows().zip(rows().skip(1));
    pairs.any(|(one, next)| {
        are_alike(&tokens[one], &tokens[next]) && are_linked(&tokens[one..=next])
    })
}

/// Whether only what parts or wraps rows stands between the first token and the last, or else a
/// comma within one statement.
fn are_linked(tokens: Tokens<'_, '_>) -> bool {
    let between = &tokens[1..tokens.len() - 1];
    let is_glue = |token: &Token<'_>| {
        is_wrapper(token)
            || token.is("&*@!-+.")
            || token.is_fault()
            || token.bracket() == Some(Bracket::Call)
    };
    let is_parted = tokens.windows(2).any(|two| starts_statement(&two[0], &two[1]));
    between.iter().all(is_glue) || (between.iter().any(|token| token.is(",")) && !is_parted)
}

/// Whether a list is data. One of names alone is an enum, and one with few commas is a block of code.
fn has_values(list: Tokens<'_, '_>) -> bool {
    let cells = || list.iter().filter(|token| token.is_cell());
    let commas = list.iter().filter(|token| token.is(",")).count();
    has_several(list)
        && cells().any(|cell| !cell.is_name())
        && (2 * commas >= cells().count() || list.iter().all(is_value))
}
