//! A level in source code, which is read and never run.
//!
//! `scan` makes `tokens`, and `find` finds each `array` among their `terms`. `pick` picks one, `code`
//! checks that nothing changes it, `parse` reads its rows, and `draw` draws them.

mod array;
mod code;
mod draw;
mod find;
mod parse;
mod pick;
mod scan;
mod strings;
mod terms;
mod tokens;

use alloc::{format, string::String, vec::Vec};

use super::lines::{self, Line};
use super::tile_shape::{self, Likeness};
use super::wall_names::{Trust, WallNames};
use super::{Drawing, MapError, captions, matrix, tiles, walls};
use crate::memory;
use array::{Array, Row};
pub use draw::NO_WALLS;
use scan::Source;

type Result<T> = core::result::Result<T, MapError>;

#[derive(Clone, Copy, Default)]
pub struct Options<'a> {
    pub names: WallNames<'a>,
    pub layer: Option<&'a str>,
    pub width: Option<usize>,
}

/// `None` if the format is guessed, and the text is no source.
pub fn read(text: &str, options: Options<'_>, trust: Trust) -> Result<Option<Drawing>> {
    let file = scan::scan(text, options.names)?;
    let arrays = find::arrays(&file.tokens)?;
    if trust == Trust::Guessed && !is_source(&file, &arrays, options.names) {
        return Ok(None);
    }
    let level = pick::level(&arrays, options)?;
    code::check_is_whole(level, &file, trust)?;
    let mut drawing = draw::array(level, options, trust)?;
    let name = pick::label(&arrays, level);
    drawing.format = format!("the array {name:?}, which holds {}", drawing.format);
    drawing.lines = level.lines();
    Ok(Some(drawing))
}

/// What picks each array that could be the level.
pub fn layers(text: &str) -> Result<Vec<String>> {
    let file = scan::scan(text, WallNames::Usual)?;
    let arrays = find::arrays(&file.tokens)?;
    let arrays = if is_source(&file, &arrays, WallNames::Usual) { &arrays[..] } else { &[] };
    Ok(pick::choices(arrays, Options::default()).iter().map(|it| pick::label(arrays, it)).collect())
}

/// Captions have quotes and brackets too, so the arrays must have more rows than any level of plain text.
fn is_source(file: &Source<'_>, arrays: &[Array<'_>], names: WallNames<'_>) -> bool {
    let is_row = |row: &Row<'_>| row.width() > 1 && row.has_tiles(names, Likeness::Loose);
    let rows_of = |array: &Array<'_>| {
        let rows = array::rows(array.tokens).filter(is_row).count();
        let is_sure = array.shows_rows(names) || (array.has_lists && !array.is_lone);
        rows.max(is_sure.into()) + array.line_widths().skip(1).count()
    };
    let runs = file.bare_rows.chunk_by(|one, next| one.number + 1 == next.number);
    arrays.iter().map(rows_of).sum::<usize>() > runs.map(<[_]>::len).max().unwrap_or(0)
}
