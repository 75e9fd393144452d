//! Scans a string, in any of the ways that languages quote one.

use super::{Result, String, memory, tokens::is_in_name};

/// Stands in a string's text for an escape or a placeholder that is not worked out.
pub const UNREAD: char = '\0';
const BLANKS: [char; 2] = [' ', '\t'];

pub struct Quoted {
    /// In the source, with the quotes.
    pub len: usize,
    pub text: String,
    pub is_closed: bool,
}

struct Quotes<'a> {
    /// What follows the opening one.
    body: &'a str,
    closer: String,
    is_raw: bool,
}

/// The string that `rest` starts with, if any.
pub fn read(before: &str, rest: &str) -> Result<Option<Quoted>> {
    let Some(Quotes { mut body, closer, is_raw }) = opening(before, rest) else { return Ok(None) };
    let is_block = matches!(&*closer, "`" | "'''" | "\"\"\"");
    // Rust's plain strings may have several lines. Elsewhere that is a lost quote.
    let may_be_rust = before.trim_end_matches(BLANKS).ends_with('=') || rest.starts_with("\"\n");
    let may_span = is_raw || is_block || may_be_rust;
    // Spaces after the opening quote are no row.
    body = Some(body.trim_start_matches(BLANKS)).filter(|it| it.starts_with('\n')).unwrap_or(body);
    let mut text = String::new();
    while !body.starts_with(&closer) {
        let mut marks = body.chars();
        let mark = match marks.next().filter(|&mark| mark != '\n' || may_span) {
            None => break,
            Some('$') if closer == "`" && body.starts_with("${") => Some(UNREAD),
            Some('\\') if !is_raw => match marks.next() {
                Some('\n') if is_block => text.is_empty().then_some('\n'),
                // Rust drops the next line's indent. The others keep it, but on all rows alike.
                Some('\n') if text.is_empty() || text.ends_with('\n') => {
                    marks = marks.as_str().trim_start().chars();
                    None
                }
                Some('\n' | 'r') => None,
                Some('n') => Some('\n'),
                mark => Some(mark.filter(|&mark| "\\\"'`/".contains(mark)).unwrap_or(UNREAD)),
            },
            mark => mark,
        };
        text.try_reserve(4).map_err(memory::OutOfMemory::from)?;
        text.extend(mark);
        body = marks.as_str();
    }
    let written = &rest[..rest.len() - body.len()];
    let unpadded = written.trim_end_matches(BLANKS);
    if unpadded.ends_with('\n') {
        text = without_indent(text.trim_end_matches(BLANKS), &written[unpadded.len()..])?;
    }
    let is_closed = body.starts_with(&closer);
    let len = written.len() + if is_closed { closer.len() } else { 0 };
    Ok(Some(Quoted { len, text, is_closed }))
}

fn opening<'a>(before: &str, rest: &'a str) -> Option<Quotes<'a>> {
    if let Some(body) = rest.strip_prefix("[[") {
        // Lua's long string starts on a new line, and has nothing of a list in it.
        let is_lua = body.trim_start_matches(BLANKS).starts_with('\n')
            && body.trim_start_matches(|mark| !"[],\"'".contains(mark)).starts_with("]]");
        return is_lua.then(|| Quotes { body, closer: "]]".into(), is_raw: true });
    }
    let unprefixed = rest.trim_start_matches(['b', 'r', 'u', 'R', 'L']);
    let prefix = &rest[..rest.len() - unprefixed.len()];
    let is_raw = prefix.contains(['r', 'R']);
    let quoted = if is_raw { unprefixed.trim_start_matches('#') } else { unprefixed };
    let quote = ["\"\"\"", "'''", "\"", "'", "`"].into_iter().find(|it| quoted.starts_with(it))?;
    let body = &quoted[quote.len()..];
    let tag = &body[..body.len() - body.trim_start_matches(is_in_name).len()];
    let is_bare = quote == "'" && !tag.is_empty() && !body[tag.len()..].starts_with('\'');
    let is_lifetime = is_bare && (before.ends_with(['&', '<']) || tag == "static");
    // C++ puts a tag and brackets inside a raw string's quotes, and Rust hashes outside them.
    let (body, closer) = match body[tag.len()..].strip_prefix('(').filter(|_| prefix == "R") {
        Some(body) => (body, [")", tag, quote].concat()),
        None => (body, [quote, &unprefixed[..unprefixed.len() - quoted.len()]].concat()),
    };
    (prefix.len() <= 2 && !is_lifetime).then_some(Quotes { body, closer, is_raw })
}

/// Drops the closing quote's indent from every line, if even the one after the opening quote has it.
fn without_indent(text: &str, indent: &str) -> Result<String> {
    let len = if text.lines().all(|line| line.starts_with(indent)) { indent.len() } else { 0 };
    Ok(memory::text(text.split_inclusive('\n').flat_map(|line| line[len..].chars()), text.len())?)
}
