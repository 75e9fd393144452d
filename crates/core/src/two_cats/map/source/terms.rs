//! A term is a value with the calls round it, such as `list("#.#")`. Some terms are rows.

use super::tokens::{Bracket, Token, Tokens};

/// The calls that leave a row as it is written.
const WRAPPERS: &str = "array Array as_bytes asList bytearray bytes c chars collect encode F from \
    into list List of PSTR Seq split String ToCharArray toCharArray toList to_owned to_string to_vec \
    tuple vec Vector";

#[derive(Clone, Copy)]
pub struct Term<'a> {
    pub before: Tokens<'a>,
    pub tokens: Tokens<'a>,
    pub after: Tokens<'a>,
}

pub fn terms<'a>(all: Tokens<'a>) -> impl Iterator<Item = Term<'a>> {
    let mut end = 0;
    all.chunk_by(continues).map(move |tokens| {
        end += tokens.len();
        Term { before: &all[..end - tokens.len()], tokens, after: &all[end..] }
    })
}

fn continues(last: &Token<'_>, next: &Token<'_>) -> bool {
    let is_suffix = matches!(next.bracket(), Some(Bracket::Call | Bracket::Subscript))
        || (next.is_name() && next.source.starts_with('.'));
    let is_prefix = last.source.ends_with('!') || matches!(last.source, "new" | "[]");
    last.is_operand() && (is_suffix || (is_prefix && !next.starts_line))
}

/// The string or the list of each row.
pub fn rows<'a>(tokens: Tokens<'a>) -> impl Iterator<Item = &'a Token<'a>> {
    terms(tokens).filter_map(Term::row)
}

impl<'a> Term<'a> {
    /// Its string or its list, if it is written as a row, however badly.
    pub fn row(self) -> Option<&'a Token<'a>> {
        let at = self.tokens.iter().position(|token| !is_type(token))?;
        let value = &self.tokens[at];
        let is_wrapped = self.tokens[..at].last().is_some_and(is_wrapper);
        match (value.bracket(), value.inner()) {
            (None, _) => value.string().and(Some(value)),
            (Some(Bracket::Subscript | Bracket::Call), _) if !is_wrapped => None,
            (_, [one] | [one, Token { source: ",", .. }]) if is_long_string(one) => Some(one),
            (Some(Bracket::Round | Bracket::Call), [_]) => None,
            (_, inner) => are_cells(inner).then_some(value),
        }
    }

    /// Whether no method or subscript may change its row.
    pub fn is_plain(self) -> bool {
        let mut suffixes = self.tokens.iter().skip_while(|token| is_type(token)).skip(1);
        suffixes.all(|token| is_wrapper(token) || token.bracket() == Some(Bracket::Call))
    }
}

/// The variable or the key of a declaration, or else nothing. That of `levels[2]` is `2`.
pub fn name<'a>(declaration: Tokens<'a>) -> &'a str {
    let untyped = declaration.split(|token| token.source == ":").next().unwrap_or_default();
    let key = untyped.last().map(Token::inner).filter(|_| terms(untyped).count() == 1);
    let is_word = |it: &&Token<'_>| it.is_operand() && it.bracket().is_none();
    let mut words = untyped.iter().chain(key.unwrap_or_default()).filter(is_word);
    words.rfind(|word| word.source != "PROGMEM").map_or("", Token::text)
}

fn is_type(token: &Token<'_>) -> bool {
    token.is_name() || token.source == "[]"
}

fn is_wrapper(token: &Token<'_>) -> bool {
    let path = token.text().split("::<").next().unwrap_or_default().trim_end_matches('!');
    let name = path.rsplit(':').next().unwrap_or(path);
    // Kotlin has one for each type, such as intArrayOf.
    token.is_name() && (name.ends_with("Of") || WRAPPERS.split(' ').any(|wrapper| wrapper == name))
}

fn is_long_string(token: &Token<'_>) -> bool {
    token.string().is_some() && !token.is_cell()
}

/// Without commas, as numpy prints a row, there must be nothing but cells.
fn are_cells(inner: Tokens<'_>) -> bool {
    let items = || inner.iter().filter(|token| !token.is_comma());
    let cells = items().filter(|token| token.is_cell()).count();
    let is_list = |it: &Token<'_>| matches!(it.bracket(), Some(Bracket::Square | Bracket::Curly));
    let is_data = |it| is_list(it) || is_long_string(it) || matches!(it.source, ";" | ":" | "=");
    let is_flat = 2 * cells > items().count() || items().all(|token| token.inner().is_empty());
    let is_parted = items().count() < inner.len() || cells == inner.len();
    is_parted && is_flat && !items().any(is_data) && !inner.is_empty()
}
