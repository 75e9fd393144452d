//! The size that source code declares for an array, as in C's `maze[ROWS][7] =`.

use alloc::collections::BTreeMap;

use super::error::MapError;
use super::lines::Line;

/// A source with more named numbers than this has the rest left unknown.
const MOST_CONSTANTS: usize = 1024;

/// Refuses a declaration that contradicts the array as it is written. Each is the text before an `=`.
pub fn check_size(
    declarations: &[Line<'_>],
    source: &str,
    (rows, cols): (usize, usize),
) -> Result<(), MapError> {
    let constants = BTreeMap::from_iter(source.lines().filter_map(constant).take(MOST_CONSTANTS));
    let fits = |side: &str, len: usize| {
        let side = side.trim();
        side.parse().ok().or(constants.get(side).copied()).is_none_or(|side| side == len)
    };
    for declaration in declarations {
        let mut subscripts = declaration.text.rsplit('[').filter_map(|rest| rest.split_once(']'));
        let (size, is_right) = match (subscripts.next(), subscripts.next()) {
            (Some((width, _)), Some((height, _))) => {
                (alloc::format!("[{height}][{width}]"), fits(height, rows) && fits(width, cols))
            }
            (Some((length, _)), None) => {
                // Rust has the type first.
                let product = length.rsplit(';').next().and_then(|length| length.split_once('*'));
                let Some((one, other)) = product else { continue };
                let fits_as = |rows, cols| fits(one, rows) && fits(other, cols);
                (alloc::format!("[{length}]"), fits_as(rows, cols) || fits_as(cols, rows))
            }
            _ => continue,
        };
        if !is_right {
            return Err(declaration.error(format_args!(
                "{} is not the size of the array as it is written, {rows}x{cols}; write out every \
                 cell in the array itself, with a line for each row",
                size.escape_debug()
            )));
        }
    }
    Ok(())
}

/// The name and the number of a line such as `#define ROWS 5` or `const ROWS: usize = 5;`.
fn constant(line: &str) -> Option<(&str, usize)> {
    let code = line.split("//").next()?.split("/*").next()?;
    let (name, value) = match code.trim().strip_prefix("#define") {
        Some(rest) => rest.trim_start().split_once(char::is_whitespace)?,
        None => code.split_once('=')?,
    };
    let name = name.split(':').next()?.split_whitespace().next_back()?;
    Some((name, value.trim_matches([' ', '\t', '(', ')', ';']).parse().ok()?))
}
