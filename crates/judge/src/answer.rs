//! Reads an answer as people have it: bare, in TopCoder's quotes and braces, after a count, or as
//! the JSON that `solve` prints.

use std::borrow::Cow;

use gridbake_core::NO_BREAK_SPACES;

/// What an answer should be, which settles what white space and a count mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A strategy or a word.
    Line,
    /// The drawing of a floor.
    Plan {
        /// Of each row, in characters.
        width: usize,
    },
}

/// More rows than any valid answer has. Past it nothing is collected.
const MAX_ROWS: usize = 1 << 15;

/// The rows of an answer: none for `impossible`, and exactly one for a [`Shape::Line`].
///
/// The error says why the text is in no known form.
pub fn parse(text: &str, shape: Shape) -> Result<Vec<Cow<'_, str>>, String> {
    let text = text.trim_start_matches('\u{feff}');
    let trimmed = text.trim();
    let value = strip_prefix_in_any_case(trimmed, "returns:").map_or(trimmed, str::trim_start);
    let mut rows = if let Some(rows) = from_json(value) {
        rows
    } else if value.starts_with(['{', '[', '(', '"', '\'']) {
        let at = text.trim_end().len() - value.len();
        quoted(value)
            .map_err(|(offset, cause)| format!("line {}: {cause}", line_at(text, at + offset)))?
    } else if value.len() < trimmed.len() {
        bare(value, shape)?
    } else {
        bare(text, shape)?
    };
    for row in rows.iter_mut().filter(|row| row.contains(NO_BREAK_SPACES)) {
        *row = row.replace(NO_BREAK_SPACES, " ").into();
    }
    match (shape, &rows[..]) {
        (Shape::Plan { .. }, [only]) if only.eq_ignore_ascii_case("impossible") => Ok(Vec::new()),
        (Shape::Line, []) => Ok(vec!["".into()]),
        (Shape::Line, [_, _, ..]) => Err(format!(
            "the answer must be one line, and has {}; join its lines, or remove any other output",
            rows.len()
        )),
        _ => Ok(rows),
    }
}

fn strip_prefix_in_any_case<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    text.split_at_checked(prefix.len())
        .filter(|(start, _)| start.eq_ignore_ascii_case(prefix))
        .map(|(_, rest)| rest)
}

fn line_at(text: &str, offset: usize) -> usize {
    text[..offset].matches('\n').count() + 1
}

fn from_json(text: &str) -> Option<Vec<Cow<'static, str>>> {
    // Looked for first, so that a long answer in another form is not parsed twice.
    text.strip_prefix('{')?
        .trim_start()
        .strip_prefix('"')?
        .chars()
        .next()
        .filter(char::is_ascii_lowercase)?;
    let string =
        |value| if let serde_json::Value::String(row) = value { Some(row.into()) } else { None };
    match serde_json::from_str::<serde_json::Value>(text).ok()?.get_mut("answer")?.take() {
        serde_json::Value::Array(rows) => rows.into_iter().map(string).collect(),
        value => Some(vec![string(value)?]),
    }
}

/// Strings in quotes with commas between, in braces or not. An error comes with its byte offset.
fn quoted(text: &str) -> Result<Vec<Cow<'_, str>>, (usize, &'static str)> {
    let closer = [('{', '}'), ('[', ']'), ('(', ')')]
        .into_iter()
        .find(|&(opener, _)| text.starts_with(opener));
    let mut rest = &text[usize::from(closer.is_some())..];
    let mut rows = Vec::new();
    loop {
        rest = rest.trim_start();
        let at = text.len() - rest.len();
        let Some(quote) = rest.chars().next().filter(|mark| matches!(mark, '"' | '\'')) else {
            return match closer {
                Some((_, closer)) if rest.strip_prefix(closer) == Some("") => Ok(rows),
                Some(_) if rest.is_empty() => Err((at, "the closing brace is missing; add it")),
                None if rest.is_empty() => Ok(rows),
                _ => Err((
                    at,
                    "there is text outside the quotes; quote each row, and remove the rest",
                )),
            };
        };
        let row = rest[1..].split_once(quote).filter(|(row, _)| !row.contains('\n'));
        let (row, after) = row.ok_or((at, "a quote is not closed on its line; close it"))?;
        if rows.len() == MAX_ROWS {
            return Err((at, "the answer has far too many rows"));
        }
        rows.push(row.into());
        rest = after.trim_start().strip_prefix(',').unwrap_or(after);
    }
}

fn bare(text: &str, shape: Shape) -> Result<Vec<Cow<'_, str>>, String> {
    let lines = text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r')).zip(1usize..);
    let lines: Vec<(&str, usize)> =
        lines.filter(|(line, _)| !line.trim().is_empty()).take(MAX_ROWS).collect();
    if lines.len() == MAX_ROWS {
        return Err("the answer has far too many lines".into());
    }
    let rows = without_count(&lines, shape)?;
    let Shape::Plan { width } = shape else {
        return Ok(rows.iter().map(|(row, _)| row.trim().into()).collect());
    };
    if let Some(pair) = rows.windows(2).find(|pair| pair[1].1 != pair[0].1 + 1) {
        return Err(format!(
            "line {}: an empty line stands between rows; remove it",
            pair[0].1 + 1
        ));
    }
    let indent = rows.first().map_or("", |(row, _)| &row[..row.len() - row.trim_start().len()]);
    Ok(rows
        .iter()
        .map(|(row, _)| trim_to(row.strip_prefix(indent).unwrap_or(row), width).into())
        .collect())
}

/// A first line that is a number counts the rows after it, or the letters of a single one.
fn without_count<'a, 'b>(
    lines: &'a [(&'b str, usize)],
    shape: Shape,
) -> Result<&'a [(&'b str, usize)], String> {
    let Some((&(first, number), rows)) = lines.split_first() else { return Ok(lines) };
    let Ok(count) = first.trim().parse::<u64>() else { return Ok(lines) };
    let counts_letters =
        matches!((shape, rows), (Shape::Line, [(row, _)]) if row.trim().len() as u64 == count);
    if count == rows.len() as u64 || counts_letters {
        Ok(rows)
    } else {
        Err(format!(
            "line {number}: the count says {count}, but {} rows follow; correct or remove it",
            rows.len()
        ))
    }
}

/// Drops trailing white space, but for the spaces that are a hole in the outer wall.
fn trim_to(row: &str, width: usize) -> &str {
    let trimmed = row.trim_end();
    let missing = width.saturating_sub(trimmed.chars().count());
    let kept = row[trimmed.len()..].bytes().take(missing).take_while(|&byte| byte == b' ').count();
    &row[..trimmed.len() + kept]
}
