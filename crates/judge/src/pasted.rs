//! Takes an answer out of what people paste it with: a code fence, or a statement's whole example.

use std::borrow::Cow;

/// The text with all but the answer blanked, so that its lines keep their numbers.
///
/// `input` is the question's numbers. The error says that the example is for others.
pub fn answer_in<'a>(text: &'a str, input: Option<&[u64]>) -> Result<Cow<'a, str>, String> {
    let is_fence =
        |line: &str| ["```", "~~~"].iter().any(|fence| line.trim_start().starts_with(fence));
    let mut part = 0..text.len();
    let fences: Vec<_> = lines(text).filter(|(_, line)| is_fence(line)).take(3).collect();
    if let [(open, line), (close, _)] = fences[..] {
        part = open + line.len()..close;
    }
    let is_returns = |line: &str| {
        line.trim_start().get(..8).is_some_and(|start| start.eq_ignore_ascii_case("returns:"))
    };
    if let Some((at, line)) = lines(&text[part.clone()]).find(|(_, line)| is_returns(line)) {
        let start = part.start + at;
        check_input(&text[part.start..start], input)?;
        let value = start + line.find(':').unwrap_or_default() + 1;
        part = start..value + value_len(&text[value..part.end]);
    }
    Ok(match text[..part.start].matches('\n').count() {
        0 => text[part].into(),
        skipped => ("\n".repeat(skipped) + &text[part]).into(),
    })
}

/// Each line with its end, and where it starts.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.split_inclusive(['\n', '\r'])
        .scan(0, |next, line| Some((std::mem::replace(next, *next + line.len()), line)))
}

/// A statement numbers each example as in `0)`, and then has its input.
fn check_input(above: &str, input: Option<&[u64]>) -> Result<(), String> {
    let words = above.split(|mark: char| mark.is_whitespace() || matches!(mark, ',' | '\u{feff}'));
    let numbers: Vec<u64> = words.filter_map(|word| word.parse().ok()).take(9).collect();
    if numbers.is_empty() || input == Some(&numbers) {
        return Ok(());
    }
    let numbers = Vec::from_iter(numbers.iter().map(u64::to_string)).join(" ");
    Err(format!(
        "the example's input is {numbers}, which is not what was asked; check it with those numbers"
    ))
}

/// A value ends with its closing brace or quote, or else at an empty line.
fn value_len(text: &str) -> usize {
    let start = text.len() - text.trim_start().len();
    let closer = [('{', '}'), ('[', ']'), ('(', ')'), ('"', '"')]
        .into_iter()
        .find(|pair| text[start..].starts_with(pair.0));
    let end = closer.and_then(|(_, closer)| Some(start + 2 + text[start + 1..].find(closer)?));
    // More quotes after it are more rows, and no remark.
    let end = end.filter(|&end| !text[end..].trim_start().starts_with([',', '"']));
    let is_empty = |&(at, line): &(usize, &str)| {
        at > start && line.trim().is_empty() && !(line == "\n" && text[..at].ends_with('\r'))
    };
    end.or(lines(text).find(is_empty).map(|(at, _)| at).filter(|_| closer.is_none()))
        .unwrap_or(text.len())
}
