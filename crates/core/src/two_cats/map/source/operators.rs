//! Finds the operator that makes a literal only a part of a value.

use core::ops::Range;

use super::tokens::{Bracket, Kind, Token, Tokens, is_in_name, spelling};

const SIGNS: &str = "+-*/%&|^@?.<=!";
const OPERATORS: &str = "+ - * / % & | ^ @ ? . ++ ** && || ?? << == != ..";
/// The words after which a sign has no left operand.
const KEYWORDS: &str = "return yield in else move";
/// How far a chain of calls is followed. The bound keeps the time linear.
const LONGEST_CHAIN: usize = 64;

/// The operator between `tokens[value]`, with any calls round it, and another operand.
pub fn joining<'t, 'a>(
    tokens: Tokens<'t, 'a>,
    value: Range<usize>,
    is_in_brackets: bool,
) -> Option<&'t Token<'a>> {
    // At the start of a line, most signs begin a statement or an item of a list.
    let goes_on = |sign: &&Token<'_>| {
        !sign.starts_line || sign.is("+.") || (is_in_brackets && !sign.is("-@"))
    };
    let start = chain_start(tokens, value.start);
    let rest = after_chain(&tokens[value.end..]);
    (operator_before(tokens, start).filter(goes_on))
        .or_else(|| operator_after(rest).filter(goes_on))
        .or_else(|| spread_among_others(&tokens[..start], rest))
        .or_else(|| slice_of_list(&tokens[value.end - 1..]))
}

/// The slice in `[...][1:]` or `array([...])[1:]`. That of a block of text only trims its ends.
fn slice_of_list<'t, 'a>(tokens: Tokens<'t, 'a>) -> Option<&'t Token<'a>> {
    let [value, slice, ..] = tokens else { return None };
    let is_list = |token: &Token<'_>| token.bracket() == Some(Bracket::Square);
    let range = spelling(slice.inner());
    let has_bound = range.contains(is_in_name) && (range.contains(':') || range.contains(".."));
    let is_slice = slice.bracket() == Some(Bracket::Subscript) && has_bound;
    (is_slice && (is_list(value) || value.inner().first().is_some_and(is_list))).then_some(slice)
}

/// The sign of an assignment such as `+=`, given what stands before the `=`.
pub fn compounding<'t, 'a>(target: Tokens<'t, 'a>) -> Option<&'t Token<'a>> {
    target.last().filter(|sign| sign.is("+-*/%&|^."))
}

/// The `*` or the dots that pour a value's items among other items, as in `[top, ...rows]`.
fn spread_among_others<'t, 'a>(
    before: Tokens<'t, 'a>,
    after: Tokens<'_, '_>,
) -> Option<&'t Token<'a>> {
    let (left, signs) = split_signs(before);
    let has_others = match (left.last(), after) {
        (Some(last), _) => last.is(","),
        (None, [comma, _, ..]) => comma.is(","),
        _ => false,
    };
    signs.first().filter(|_| has_others && matches!(&*spelling(signs), "*" | ".." | "..."))
}

/// Parts the last few signs from what stands before them.
fn split_signs<'t, 'a>(tokens: Tokens<'t, 'a>) -> (Tokens<'t, 'a>, Tokens<'t, 'a>) {
    let len = tokens.iter().rev().take(3).take_while(|sign| sign.is(SIGNS)).count();
    tokens.split_at(tokens.len() - len)
}

fn operator_before<'t, 'a>(tokens: Tokens<'t, 'a>, start: usize) -> Option<&'t Token<'a>> {
    let (left, signs) = split_signs(&tokens[..start]);
    let has_operand = match &left.last()?.kind {
        Kind::Word(word) => !KEYWORDS.split(' ').any(|keyword| keyword == *word),
        Kind::Group(bracket, _) => *bracket != Bracket::Curly,
        kind => matches!(kind, Kind::Text(_)),
    };
    // A function's type may end in a sign, and its body follows that.
    let is_body = tokens[start].bracket() == Some(Bracket::Curly);
    signs.first().filter(|_| has_operand && !is_body && is_operator(signs, &tokens[start]))
}

fn operator_after<'t, 'a>(rest: Tokens<'t, 'a>) -> Option<&'t Token<'a>> {
    let len = rest.iter().take(3).take_while(|sign| sign.is(SIGNS)).count();
    let (signs, right) = rest.split_at(len);
    let operand = right.first()?;
    let is_operand = operand.is("$") || !matches!(operand.kind, Kind::Sign(_) | Kind::Fault(_));
    signs.first().filter(|_| is_operand && is_operator(signs, operand))
}

fn is_operator(signs: Tokens<'_, '_>, right: &Token<'_>) -> bool {
    let spelled = spelling(signs);
    let is_method = spelled == "." && right.is_name();
    !is_method && OPERATORS.split(' ').any(|operator| operator == spelled)
}

/// Where `a.b(c).d` begins, given where one of its parts does.
fn chain_start(tokens: Tokens<'_, '_>, mut start: usize) -> usize {
    for _ in 0..LONGEST_CHAIN {
        start -= match &tokens[..=start] {
            [.., _, Token { kind: Kind::Group(Bracket::Call | Bracket::Subscript, _), .. }] => 1,
            [.., Token { kind: Kind::Word("new"), .. }, _] => 1,
            [.., name, bang, _] if name.is_name() && bang.is("!") => 2,
            [.., value, dot, name] if !value.is(SIGNS) && dot.is(".") && name.is_name() => 2,
            _ => break,
        };
    }
    start
}

/// What follows a value's calls, methods and subscripts.
fn after_chain<'t, 'a>(mut rest: Tokens<'t, 'a>) -> Tokens<'t, 'a> {
    for _ in 0..LONGEST_CHAIN {
        rest = match rest {
            [dot, name, rest @ ..] if dot.is(".") && name.is_name() => rest,
            [next, rest @ ..] => match next.kind {
                Kind::Group(Bracket::Call | Bracket::Subscript, _) | Kind::Fault(_) => rest,
                _ => break,
            },
            [] => break,
        };
    }
    rest
}
