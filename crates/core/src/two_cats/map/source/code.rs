//! What the code round an array does to it. Nothing is run, so whatever would change it is refused.

use super::terms::{Term, terms};
use super::tokens::{Token, Tokens};
use super::{Array, Line, Result, Source, Trust, format};

const OPERATORS: &str = "+ - * / % & | ^ @ . ++ ** && || ?? << == != .. += *= |= .=";
const JOINED: &str = "an operator joins or slices the array; write the whole level as one array";
const CHANGED: &str = "this changes the array, and source is not run; move the change into it. \
    If it is another variable, or a move of the game, use --map-format source";
const STRAY: &str = "this looks like a row, but is no part of the array; write all alike";

/// The operator, the spread or the `.concat` that joins a value to another.
pub fn joint<'a>(Term { before, tokens, after }: Term<'a>) -> Option<&'a Token<'a>> {
    let is_operator = |sign: &Token<'_>| OPERATORS.split(' ').any(|it| it == sign.source);
    let has_others = before.len() + after.len() > 2;
    match (before, after) {
        ([.., left, sign], _) if left.is_operand() && is_operator(sign) => Some(sign),
        ([.., sign], _) if has_others && matches!(sign.source, "*" | ".." | "...") => Some(sign),
        (_, [sign, right, ..]) if right.is_operand() && is_operator(sign) => Some(sign),
        _ => tokens.iter().find(|token| token.source == ".concat"),
    }
}

/// The subscript of `[...][1:]` or `[...][..2]`.
pub fn slice<'a>(term: Term<'a>) -> Option<&'a Token<'a>> {
    let is_range = |index: &str| index.contains(':') || index.contains("..");
    let mut subscripts = term.tokens.iter().filter(|token| token.is_subscript());
    subscripts.find(|it| is_range(it.source) && it.inner().iter().any(Token::is_operand))
}

pub fn check_is_whole(array: &Array<'_>, file: &Source<'_>, trust: Trust) -> Result<()> {
    // The slice of a block of text only trims its ends.
    let is_block = array.is_lone && !array.has_lists;
    let joint = array.context.joint.filter(|it| !(is_block && it.is_subscript()));
    // With no brackets round the rows, the lines next to them may be rows that are damaged.
    let lines = array.lines();
    let is_loose = !array.is_lone && array.context.brackets.is_none();
    let touches = |line| is_loose && (lines.start() - 1..=lines.end() + 1).contains(&line);
    let is_apart = |it: &Token<'_>| it.starts_line && !lines.contains(&it.line);
    let is_odd = |it: &Token<'_>| it.is_unpaired() || (is_apart(it) && it.source.contains(','));
    let damage = file.tokens.iter().find(|token| touches(token.line) && is_odd(token));
    let is_stray = |row: &&Line<'_>| row.text.len() > 2 && touches(row.number);
    let code = if trust == Trust::Guessed { &file.tokens[..] } else { &[] };
    let error = (joint.map(|token| token.error(JOINED)))
        .or_else(|| Some(damage?.error(STRAY)))
        .or_else(|| Some(file.bare_rows.iter().find(is_stray)?.error(STRAY)))
        .or_else(|| Some(change(array, code, true)?.error(CHANGED)));
    error.map_or(Ok(()), Err)
}

/// A later `map.append(row)`, or in scope a later `map[0][1] = 1`, `map += more` or `map = map + more`.
fn change<'a>(array: &Array<'_>, code: Tokens<'a>, is_in_scope: bool) -> Option<&'a Token<'a>> {
    let name = Some(array.name).filter(|name| !name.is_empty())?;
    let start = array.tokens[0].offset;
    let is_array = |it: &Token<'_>| it.text().trim_matches(['[', ']', '"', '\'']) == name;
    let grows = |it: &Token<'_>| matches!(it.source, ".append" | ".push" | ".concat");
    // Unless it stands at the margin, an index in small letters is a game's own move.
    let is_constant = |index: &str| !index.contains(char::is_lowercase);
    let is_fixed = |it: &Token<'_>| it.is_subscript() && it.source.split(',').any(is_constant);
    let is_joined = |it: Term<'a>| is_array(&it.tokens[0]) && joint(it).is_some();
    let changes = |Term { tokens, after, .. }: Term<'a>| {
        let suffixes = &tokens[tokens.iter().position(is_array)? + 1..];
        let sign = after.first().map_or("", |sign| sign.source);
        let is_compound = matches!(sign, "+=" | "-=" | "*=" | "|=" | "&=" | "^=" | ".=");
        let is_outer = tokens[0].is_at_margin && suffixes.iter().any(Token::is_subscript);
        let is_set = (is_compound || sign == "=") && (is_outer || suffixes.iter().any(is_fixed));
        let mut parts = after.split(|it| it.starts_line || matches!(it.source, "=" | ";"));
        let is_rebuilt = is_compound || (sign == "=" && terms(parts.nth(1)?).any(is_joined));
        let is_assigned = is_in_scope && (is_set || (is_rebuilt && suffixes.is_empty()));
        tokens.first().filter(|it| it.offset > start && (is_assigned || suffixes.iter().any(grows)))
    };
    let has_array = |it: &Token<'_>| (it.offset..it.offset + it.source.len()).contains(&start);
    let within = |group: &'a Token<'a>| change(array, group.inner(), has_array(group));
    terms(code).find_map(changes).or_else(|| code.iter().find_map(within))
}

/// Refuses a declaration such as `maze[5][7]` or `maze[5 * 7]` that has another size in digits.
pub fn check_size(declaration: Tokens<'_>, rows: usize, cols: usize) -> Result<()> {
    // Rust has the type first.
    let fits = |size: &str, len| {
        let factors = size.rsplit(['[', ';']).take(1).flat_map(|product| product.split('*'));
        let mut numbers = factors.map(|factor| factor.trim().parse::<usize>().ok());
        numbers.try_fold(1, |all, it| it?.checked_mul(all)).is_none_or(|declared| declared == len)
    };
    let mut sizes = declaration.iter().rev().filter_map(|token| token.source.strip_suffix(']'));
    let is_right = match (sizes.next(), sizes.next()) {
        (Some(width), Some(height)) => fits(height, rows) && fits(width, cols),
        (len, _) => len.is_none_or(|len| !len.contains('*') || fits(len, rows * cols)),
    };
    let cause = format!("the array as it is written is {rows}x{cols}; correct it, or this size");
    if is_right { Ok(()) } else { Err(declaration[0].error(&cause)) }
}
