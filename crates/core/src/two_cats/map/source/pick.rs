//! Names the arrays, and picks the level among them.

use core::ptr;

use super::{Array, Likeness, MapError, Options, Result, Row, String, Vec, format};

const MOST_CHOICES: usize = 100;

/// The first few arrays that could be the level, or if none could, those that are left.
pub fn choices<'a>(arrays: &'a [Array<'a>], options: Options<'_>) -> Vec<&'a Array<'a>> {
    let Options { names, width, .. } = options;
    let with_rows = arrays.iter().filter(|array| array.shows_rows(names));
    let sizes = with_rows.map(|array| array.rows.saturating_mul(array.cols));
    let largest = sizes.chain(width).max().unwrap_or(0);
    let could_be_level = |array: &Array<'_>| match array.only_row {
        None => width.is_none() && (array.shows_rows(names) || array.is_block_over(largest)),
        Some(_) if array.cols <= largest => array.shows_rows(names),
        Some(Row::List(_)) => !array.is_minor(),
        Some(text) => width.is_some() && text.has_tiles(names, Likeness::Marked),
    };
    let those = |is_wanted: &dyn Fn(&Array<'_>) -> bool| {
        let found = Vec::from_iter(arrays.iter().filter(|it| is_wanted(it)).take(MOST_CHOICES));
        (!found.is_empty()).then_some(found)
    };
    let likely = those(&could_be_level).or_else(|| those(&|array| array.shows_rows(names)));
    likely.or_else(|| those(&|it| !it.is_minor())).or(those(&|it| it.cols > 1)).unwrap_or_default()
}

pub fn level<'a>(arrays: &'a [Array<'a>], options: Options<'_>) -> Result<&'a Array<'a>> {
    if let Some(array) = options.layer.and_then(|wanted| labelled(arrays, wanted)) {
        return Ok(array);
    }
    let choices = choices(arrays, options);
    let cause = match (&choices[..], options.layer) {
        ([], _) => return Err(MapError::whole("the source has no quoted rows and no lists")),
        ([level], None) => return Ok(level),
        (_, None) => "the source has several arrays that could be the level",
        (_, Some(_)) => "--layer names no single array of the source",
    };
    let listed = Vec::from_iter(choices.iter().map(|array| {
        let Array { rows, cols, .. } = **array;
        let size = if rows == 1 { format!("{cols} cells") } else { format!("{rows}x{cols}") };
        format!("{:?} (line {}, {size})", label(arrays, array), array.lines().start())
    }));
    Err(MapError::whole(format_args!("{cause}; give --layer one of {}", listed.join(", "))))
}

/// What `--layer` calls an array: its name, with a number if it shares that or has none.
pub fn label(arrays: &[Array<'_>], array: &Array<'_>) -> String {
    let name = array.name;
    let number = namesakes(arrays, name).position(|other| ptr::eq(other, array)).unwrap_or(0);
    let rival = namesakes(arrays, name).nth(1).filter(|it| array.is_minor() || !it.is_minor());
    if rival.is_some() || name.is_empty() { format!("{name}[{number}]") } else { name.into() }
}

fn labelled<'a>(arrays: &'a [Array<'a>], wanted: &str) -> Option<&'a Array<'a>> {
    namesakes(arrays, wanted).next().filter(|it| label(arrays, it) == wanted).or_else(|| {
        let (name, number) = wanted.strip_suffix(']')?.rsplit_once('[')?;
        namesakes(arrays, name).nth(number.parse().ok()?)
    })
}

/// The minor ones come last, so that they change no level's number.
fn namesakes<'a>(arrays: &'a [Array<'a>], name: &str) -> impl Iterator<Item = &'a Array<'a>> {
    let all = arrays.iter().filter(move |array| array.name == name);
    all.clone().filter(|array| !array.is_minor()).chain(all.filter(|array| array.is_minor()))
}
