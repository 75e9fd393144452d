//! Checks that the literal is the whole level, and that the code round it adds or changes nothing.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::{ptr, slice};

use super::constants::{self, Constant};
use super::find::{Assignment, Found, Literal};
use super::parse::{self, Row};
use super::tokens::{Bracket, Kind, Token, Tokens, last_name, spelling};
use super::{operators, size};
use crate::two_cats::map::error::MapError;
use crate::two_cats::map::few::Few;

/// A pair of numbers beside a level is a place, and not a row.
const FEWEST_IN_STRAY_ROW: usize = 3;
/// How much of a declaration or of an assignment's target is compared.
const MOST_COMPARED: usize = 16;

/// Refuses a literal whose ends are in doubt, or that is an operand.
pub fn check_stands_alone(literal: &Literal<'_, '_>) -> Result<(), MapError> {
    let operator = literal.operator.or(operators::compounding(literal.declaration));
    literal.damage.or(operator).map_or(Ok(()), |token| {
        Err(token.error(
            "an operator joins or slices the array, and operators are not worked out; \
             write the whole level as one array",
        ))
    })
}

/// Refuses a later `map[0][1] = 1` or `map += more`, unless it is in a block of its own.
pub fn check_is_unchanged(
    level: &Literal<'_, '_>,
    found: &Found<'_, '_>,
    constants: &[Constant<'_>],
) -> Result<(), MapError> {
    let declared = level.declaration.iter().rev().take(MOST_COMPARED);
    let names = Vec::from_iter(declared.filter_map(Token::text).map(last_name));
    let is_level =
        |token: &Token<'_>| token.text().is_some_and(|it| names.contains(&last_name(it)));
    let level_line = level.line();
    // Names that are not constants are a game's own moves.
    let is_fixed = |index: Tokens<'_, '_>| {
        let mut words = index.iter().take(MOST_COMPARED).filter_map(Token::text);
        words.all(|word| constants::value_of(word.trim_start_matches('-'), constants).is_some())
    };
    for &Assignment { target, record } in &found.assignments {
        let is_in_scope = ptr::eq(record, level.record) || ptr::eq(record, found.file);
        let is_later = target[0].line >= level_line && !ptr::eq(target, level.declaration);
        let place = assigned_place(target);
        let subscripts = || size::subscripts(place);
        let keys =
            subscripts().filter(|key| !key.iter().any(Token::is_name)).flat_map(<[_]>::first);
        if !(is_in_scope && is_later && place.iter().chain(keys).any(is_level)) {
            continue;
        }
        let mut indices = subscripts().flat_map(|all| all.split(|token| token.is(",")));
        if place.len() == 1 || indices.any(is_fixed) {
            let spelled = String::from_iter(place.iter().map(|token| match &token.kind {
                Kind::Group(_, inner) => format!("[{}]", spelling(inner)),
                _ => spelling(slice::from_ref(token)),
            }));
            return Err(place[0].error(&format!(
                "this changes {}, and source is not run; write the change into the array, and \
                 remove the statement",
                spelled.escape_debug()
            )));
        }
    }
    Ok(())
}

/// The last name of an assignment's target, with the subscripts after it.
fn assigned_place<'t, 'a>(target: Tokens<'t, 'a>) -> Tokens<'t, 'a> {
    let target = &target[..target.len() - usize::from(operators::compounding(target).is_some())];
    let is_subscript = |token: &&Token<'_>| token.bracket() == Some(Bracket::Subscript);
    let subscripts = target.iter().rev().take(MOST_COMPARED).take_while(is_subscript).count();
    &target[target.len().saturating_sub(subscripts + 1)..]
}

/// Refuses a row that stands apart with no name of its own, as in `map.append([1, 1, 1])`. It has
/// the width of the level's `rows`, and at least half its tiles are theirs. Blanks tell nothing.
pub fn check_has_every_row(
    level: &Literal<'_, '_>,
    rows: &[Row],
    literals: &[Literal<'_, '_>],
) -> Result<(), MapError> {
    let widths = Few::from_iter(rows.iter().map(Row::width));
    let marks = Few::from_iter(rows.iter().flat_map(|row| row.text.chars()));
    let is_alike = |row: &Row| {
        let tiles = || row.text.chars().filter(|mark| !matches!(mark, ',' | ' '));
        let shared = tiles().filter(|&tile| marks.has(tile)).count();
        row.width() >= FEWEST_IN_STRAY_ROW
            && widths.has(row.width())
            && 2 * shared >= tiles().count().max(1)
    };
    let is_unnamed = |other: &&Literal<'_, '_>| {
        !ptr::eq(*other, level)
            && (other.declaration.is_empty() || ptr::eq(other.declaration, level.declaration))
    };
    for other in literals.iter().filter(is_unnamed) {
        let alone = |row| parse::rows(&Literal { tokens: slice::from_ref(row), ..*other });
        if let Some(row) = other.rows().find(|row| alone(row).is_ok_and(|it| is_alike(&it[0]))) {
            return Err(MapError::at(
                row.line,
                format_args!(
                    "this looks like another row of the array on line {}. If it is one, write it \
                     in that array. If not, remove it",
                    level.line()
                ),
            ));
        }
    }
    Ok(())
}
