//! One scanner for all languages. It knows only what an array needs, and no other code stops it.

use super::tokens::{Bracket, Kind, Token, is_in_name};
use super::{Likeness, Line, Result, Row, Vec, WallNames, matrix, memory, strings, tile_shape};

/// Brackets round more than these stay unpaired.
const MOST_DEPTH: usize = 64;
const LONG_SIGNS: &str = "... .. == != <= => := += -= *= |= &= ^= .= << <- -> |> ++ ** && || ??";
const DASHES: &str = "-- is a comment in some languages only; remove it and its comment";
const UNPAIRED: &str = "this bracket is not closed, or closes none; paste the whole array";
const UNCLOSED: &str = "a string is not closed; mend its quotes";

#[derive(Default)]
pub struct Source<'a> {
    pub tokens: Vec<Token<'a>>,
    /// The lines outside all brackets that look like the rows of a text or of a spreadsheet.
    pub bare_rows: Vec<Line<'a>>,
    /// The tokens of the brackets that await their partners.
    open: Vec<usize>,
}

pub fn scan<'a>(text: &'a str, names: WallNames<'_>) -> Result<Source<'a>> {
    let mut file = Source::default();
    let mut line = 1;
    let mut starts_line = true;
    let mut offset = 0;
    while offset < text.len() {
        let (before, rest) = text.split_at(offset);
        let mut len = skipped_len(rest);
        if starts_line && len == 0 && file.open.is_empty() {
            len = file.pass_text(Line { number: line, text: line_of(rest), trimmed: 0 }, names)?;
        }
        // A string that is never closed is two tokens: its text, and its fault.
        let mut kinds = [None, None];
        if len > 0 {
            starts_line |= rest[..len].contains('\n') && !rest.starts_with('\\');
        } else if let Some(string) = strings::read(before, rest)? {
            len = string.len;
            let fault = (!string.is_closed).then_some(Kind::Unpaired(UNCLOSED));
            kinds = [Some(Kind::Text(string.text)), fault];
        } else {
            (len, kinds[0]) = lexeme(rest, starts_line);
        }
        let source = &rest[..len];
        let is_at_margin = before.ends_with('\n');
        for kind in kinds.into_iter().flatten() {
            file.add(Token { source, offset, line, starts_line, is_at_margin, kind }, text)?;
            starts_line = false;
        }
        line += source.matches('\n').count();
        offset += len;
    }
    Ok(file)
}

impl<'a> Source<'a> {
    /// Notes a bare row, and tells how much of the line is no code.
    fn pass_text(&mut self, line: Line<'a>, names: WallNames<'_>) -> Result<usize> {
        let mut fields = line.text.split([',', ';', '\t']).map(tile_shape::field_text);
        let is_sheet = fields.clone().take(2).filter(|field| !field.is_empty()).count() == 2
            && fields.all(|it| it.chars().nth(1).is_none() || matrix::number(it).is_some());
        let is_bare = is_sheet || !line.text.contains(|mark| "\"'`[]{}()=".contains(mark));
        if is_bare && (is_sheet || Row::Text(line.text).has_tiles(names, Likeness::Marked)) {
            memory::push(&mut self.bare_rows, line)?;
        }
        let follows_operand = self.tokens.last().is_some_and(|last| last.is_operand());
        let is_joined = ["+ ", ". ", ".. "].iter().any(|sign| line.text.starts_with(sign));
        let is_code = line.text.starts_with(starts_name) || (follows_operand && is_joined);
        let is_caption = line.text.starts_with([';', '%']) || line.text.starts_with("```");
        Ok(if is_caption || (is_bare && !is_code) { line.text.len() } else { 0 })
    }

    /// A bracket stays unpaired until its partner comes, and then the two become a group.
    fn add(&mut self, token: Token<'a>, text: &'a str) -> Result<()> {
        let pair = |open: usize| (self.tokens[open].source, token.source);
        let is_partner = |&open: &usize| matches!(pair(open), ("(", ")") | ("[", "]") | ("{", "}"));
        if let Some(depth) = self.open.iter().rposition(is_partner) {
            let inner = memory::collected(self.tokens.drain(self.open[depth] + 1..))?;
            let group = &mut self.tokens[self.open[depth]];
            group.kind = Kind::Group(bracket_after(&text[..group.offset], group.source), inner);
            group.source = &text[group.offset..=token.offset];
            self.open.truncate(depth);
            return Ok(());
        } else if matches!(token.source, "(" | "[" | "{") {
            self.open.drain(..self.open.len() / MOST_DEPTH);
            self.open.push(self.tokens.len());
        }
        Ok(memory::push(&mut self.tokens, token)?)
    }
}

fn bracket_after(before: &str, opener: &str) -> Bracket {
    let follows = |marks: &str| before.ends_with(|mark| is_in_name(mark) || marks.contains(mark));
    match opener {
        "(" if follows("!>") => Bracket::Call,
        "(" => Bracket::Round,
        "[" if follows("])\"'") => Bracket::Subscript,
        "[" => Bracket::Square,
        _ => Bracket::Curly,
    }
}

/// That of the white space, the comment or the joined line end at the start of `rest`.
fn skipped_len(rest: &str) -> usize {
    match rest.as_bytes() {
        [b'/', b'*', ..] => len_through(rest, "*/"),
        [b'/', b'/', ..] => line_of(rest).len(),
        [b'\\', b'\n', ..] => 2,
        _ => rest.len() - rest.trim_start().len(),
    }
}

/// The length and the kind of what `rest` starts with, if that is no string. A comment has no kind.
fn lexeme(rest: &str, starts_line: bool) -> (usize, Option<Kind<'static>>) {
    let doubt = Some(Kind::Doubt(DASHES));
    let first = rest.split_inclusive(|_| true).next().unwrap_or(rest);
    let long_sign = || LONG_SIGNS.split(' ').find(|sign| rest.starts_with(sign));
    let is_name = rest.strip_prefix('.').unwrap_or(rest).starts_with(starts_name);
    match rest.as_bytes() {
        [b'#', ..] => (line_of(rest).len(), fault_in(line_of(rest))),
        [b'-', b'-', b'[', b'[', ..] => (len_through(rest, "]]"), doubt),
        [b'-', b'-', ..] if starts_line || rest.starts_with("-- ") => (line_of(rest).len(), doubt),
        [b'(' | b'[' | b'{' | b')' | b']' | b'}', ..] => (1, Some(Kind::Unpaired(UNPAIRED))),
        [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..] => (number_len(rest), Some(Kind::Number)),
        _ if is_name => (name_len(rest), Some(Kind::Name)),
        _ => (long_sign().unwrap_or(first).len(), Some(Kind::Sign)),
    }
}

/// `#` starts a comment, unless it is C's or a row that lacks its first quote.
fn fault_in(comment: &str) -> Option<Kind<'static>> {
    if comment.starts_with("#if") || comment.starts_with("#el") {
        return Some(Kind::Doubt("#if chooses among the rows; keep only those of the level"));
    }
    let (row, rest) = comment.split_once(['"', '\''])?;
    let is_odd = comment.matches(&comment[row.len()..=row.len()]).count() % 2 == 1;
    let ends_row = rest.trim_start().chars().next().is_none_or(|mark| ",;+.]})/".contains(mark));
    (is_odd && ends_row).then_some(Kind::Unpaired("a row has lost its first quote; mend it"))
}

/// C++ may part its digits, as in `1'000`.
fn number_len(rest: &str) -> usize {
    let after = rest[1..].trim_start_matches(|mark| is_in_name(mark) || ".'".contains(mark));
    rest[..rest.len() - after.len()].trim_end_matches('\'').len()
}

/// With its path, a macro's `!`, the types of `collect::<Vec<_>>`, or a caption's dot or apostrophe.
fn name_len(rest: &str) -> usize {
    let mut after = rest.strip_prefix('.').unwrap_or(rest).trim_start_matches(is_in_name);
    while let Some(path) = after.strip_prefix("::") {
        let is_typed = path.starts_with('<');
        after = path.trim_start_matches(|it| is_in_name(it) || (is_typed && "<>".contains(it)));
    }
    let is_macro = after.starts_with('!') && !after.starts_with("!=");
    let is_prose = (after.starts_with(".\n") && !rest.starts_with('$')) || after.starts_with("'s");
    rest.len() - after.len() + usize::from(is_macro || is_prose)
}

fn starts_name(mark: char) -> bool {
    is_in_name(mark) && !mark.is_ascii_digit()
}

fn line_of(rest: &str) -> &str {
    rest.split('\n').next().unwrap_or(rest).trim_end()
}

fn len_through(rest: &str, end: &str) -> usize {
    rest.find(end).map_or(rest.len(), |at| at + end.len())
}
