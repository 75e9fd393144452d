//! Finds a file's arrays, well formed or not, and what stands round each.

use super::array::{Array, Context};
use super::terms::{self, Term, terms};
use super::tokens::{Bracket, Kind, Token, Tokens};
use super::{Result, Vec, code, memory};

/// A statement, or a field of a record.
struct Statement<'a> {
    /// What stands before its `=` or `:`.
    declaration: Tokens<'a>,
    value: Tokens<'a>,
}

pub fn arrays<'a>(file: Tokens<'a>) -> Result<Vec<Array<'a>>> {
    // A flat list that is never closed is no array, and would pass for rows of text.
    let is_cells = |rest: Tokens<'_>| rest.iter().all(|token| token.is_cell() || token.is_comma());
    let is_cut = |list: &Tokens<'_>| matches!(list[0].source, "[" | "{") && is_cells(&list[1..]);
    let mut found = Vec::new();
    search(file, Context::default(), &mut found)?;
    file.windows(8).find(is_cut).map_or(Ok(found), |list| Err(list[0].error("")))
}

/// Searches the file, or the context's brackets.
fn search<'a>(tokens: Tokens<'a>, outer: Context<'a>, found: &mut Vec<Array<'a>>) -> Result<()> {
    let all = statements(tokens, outer.brackets.and_then(Token::bracket))?;
    let sides = [side(&all, ["width", "Width"]), side(&all, ["height", "Height"])];
    for (index, &Statement { declaration, value }) in all.iter().enumerate() {
        let mut context = match declaration {
            [] if index == 0 => outer,
            [] => Context { brackets: None, joint: None, ..outer },
            _ => Context { declaration, sides, ..Context::default() },
        };
        let are_separate = has_separate_items(value, context.brackets);
        context.brackets.take_if(|_| are_separate);
        for item in value.split(|token| are_separate && token.is_comma()) {
            add(item, context, found)?;
        }
    }
    Ok(())
}

/// Adds a value's own rows, and searches its other brackets.
fn add<'a>(value: Tokens<'a>, outer: Context<'a>, found: &mut Vec<Array<'a>>) -> Result<()> {
    let damage = value.iter().find(|token| token.is_unpaired());
    let joint = |span| damage.or(code::joint(span)).or(outer.joint).or(code::slice(span));
    let mut rows = terms(value).filter(|term| term.row().is_some());
    if let Some(first) = rows.next() {
        let after = rows.last().unwrap_or(first).after;
        let tokens = &value[first.before.len()..value.len() - after.len()];
        let span = Term { tokens, after, ..first };
        let own = if outer.brackets.is_some() { value } else { whole_lines(span, value) };
        memory::push(found, Array::new(own, Context { joint: joint(span), ..outer }))?;
    }
    for term in terms(value) {
        let is_row = term.row().is_some() && term.tokens[0].string().is_none();
        let groups = term.tokens.iter().filter(|token| !token.inner().is_empty());
        let context = Context { joint: joint(term), ..outer };
        for group in groups.skip(is_row.into()).filter(|it| !it.is_subscript()) {
            search(group.inner(), Context { brackets: Some(group), ..context }, found)?;
        }
    }
    Ok(())
}

/// Rows with no brackets round them take in the rest of their lines.
fn whole_lines<'a>(span: Term<'a>, value: Tokens<'a>) -> Tokens<'a> {
    let start = value[..=span.before.len()].iter().rposition(|token| token.starts_line);
    let later = span.after.iter().skip_while(|token| !token.starts_line).count();
    &value[start.unwrap_or(0)..value.len() - later]
}

/// Whether commas part values and not rows: among whole levels in strings, or among a call's
/// arguments, unless most of those are rows. Its tuples are places and colours.
fn has_separate_items<'a>(value: Tokens<'a>, brackets: Option<&Token<'_>>) -> bool {
    let rows = terms::rows(value).filter(|row| row.bracket() != Some(Bracket::Round)).count();
    let is_call = brackets.and_then(Token::bracket) == Some(Bracket::Call);
    terms::rows(value).any(Token::has_lines)
        || (is_call && 2 * rows <= value.split(Token::is_comma).count())
}

/// Parts tokens at each declaration. In a block of code, `;` and a new line end a statement too.
fn statements<'a>(all: Tokens<'a>, within: Option<Bracket>) -> Result<Vec<Statement<'a>>> {
    let is_list = within.is_some() && terms(all).next().and_then(Term::row).is_some();
    let may_be_block = matches!(within, None | Some(Bracket::Curly));
    let mut found = Vec::new();
    let mut declaration = &all[..0];
    let mut value_start = 0;
    let mut item_start = 0;
    for (at, token) in all.iter().enumerate() {
        let is_key = at == item_start + 1 && matches!(token.source, ":" | "=>");
        let is_assigned = at > item_start && matches!(token.source, "=" | ":=");
        let declares = is_assigned || (is_key && all[item_start].bracket().is_none());
        let is_block = may_be_block && !(is_list && found.is_empty());
        if declares || (is_block && (token.source == ";" || starts_statement(all, at))) {
            let end = if declares { item_start.max(value_start) } else { at };
            memory::push(&mut found, Statement { declaration, value: &all[value_start..end] })?;
            declaration = if declares { &all[item_start..at] } else { &[] };
            value_start = at + usize::from(declares || token.source == ";");
        }
        if matches!(token.source, "," | ";" | "=") || token.bracket() == Some(Bracket::Curly) {
            item_start = at + 1;
        } else if token.starts_line && !declares {
            item_start = at;
        }
    }
    memory::push(&mut found, Statement { declaration, value: &all[value_start..] })?;
    Ok(found)
}

fn starts_statement(all: Tokens<'_>, at: usize) -> bool {
    let ([.., last], [next, rest @ ..]) = all.split_at(at) else { return false };
    let is_macro_among_strings = last.string().and(rest.first().and_then(Token::string)).is_some();
    let is_block = |token: &Token<'_>| token.string().is_some() && token.source.contains('\n');
    let begins = match next.kind {
        Kind::Name | Kind::Number => !next.source.starts_with('.') && !is_macro_among_strings,
        Kind::Sign => matches!(next.source, "@" | "*" | "&"),
        _ => (is_block(next) && last.source != ":") || is_block(last),
    };
    let goes_on = matches!(last.source, "," | "=" | "+" | "-" | "*" | "&" | "." | ".." | "[" | "(");
    next.starts_line && begins && !goes_on
}

/// The number that a record gives to one of `keys`, if it gives just one.
fn side(record: &[Statement<'_>], keys: [&str; 2]) -> Option<usize> {
    let fields = record.iter().filter(|field| keys.contains(&terms::name(field.declaration)));
    let mut sides = fields.map(|field| match field.value {
        [number] | [number, Token { source: ",", .. }] => number.source.parse().ok(),
        _ => None,
    });
    sides.next()?.filter(|&first| sides.all(|other| other == Some(first)))
}
