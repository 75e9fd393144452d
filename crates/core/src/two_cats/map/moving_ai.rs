//! MovingAI maps: a four-line header, then a character for each cell.

use super::captions;
use super::drawing::Drawing;
use super::error::MapError;
use super::lines::{self, Line};
use super::wall_names::WallNames;

const HEADER_LEN: usize = 4;

/// Which of the lines is the header's first.
pub fn header_start(lines: &[Line<'_>]) -> Option<usize> {
    let has_side = |line| value_of(line, "height").or(value_of(line, "width")).is_some();
    (0..lines.len()).find(|&at| {
        value_of(&lines[at], "type")
            .is_some_and(|kind| is_known(kind) || lines.get(at + 1).is_some_and(has_side))
    })
}

/// The header says how many rows there are, so only what could be one more is no caption.
pub fn guess(lines: &[Line<'_>], names: WallNames<'_>) -> Result<Option<Drawing>, MapError> {
    let Some(start) = header_start(lines) else { return Ok(None) };
    let is_row = |line: &Line<'_>| {
        line.text.trim_start().chars().all(|mark| names.has(mark) || ".@GSOTWgsotw".contains(mark))
    };
    if let Some(line) =
        lines[..start].iter().find(|line| is_row(line) && line.text.contains(['.', '@']))
    {
        return Err(
            line.error("a row stands above the MovingAI header; remove it, or start it with ;")
        );
    }
    let (height, width) = read_header(&lines[start..])?;
    let last = lines.len().min((start + HEADER_LEN).saturating_add(height));
    let is_extra = |line: &Line<'_>| {
        let has_width = line.text.trim_start().chars().count() == width;
        let is_row_like =
            has_width && !captions::is_prose(line.text) && line.text.contains(['.', '@']);
        value_of(line, "type").is_some()
            || (!line.is_marked() && (is_row_like || is_row(line) && has_width))
    };
    let extra = lines[last..].iter().rposition(is_extra).map_or(0, |at| at + 1);
    read(&lines[start..last + extra], names).map(Some)
}

pub fn read(lines: &[Line<'_>], names: WallNames<'_>) -> Result<Drawing, MapError> {
    let (height, width) = read_header(lines)?;
    Drawing::size(height, width)?;
    let (header, rows) = lines.split_at(HEADER_LEN);
    lines::check_rows(rows, "movingai")?;
    if rows.len() != height {
        let found = rows.len();
        let line = rows.get(height).or(rows.last()).unwrap_or(&header[3]);
        return Err(line.error(format_args!(
            "the header says height {height}, but the map has {found} rows; correct one"
        )));
    }

    let mut drawing = Drawing::new("a MovingAI map".into(), lines, height, width)?;
    drawing.has_floor_marks = true;
    let indent = lines::common_indent(rows).len();
    for (row, line) in rows.iter().enumerate() {
        let text = &line.text[indent..];
        let found = text.chars().count();
        if found != width {
            return Err(line.error(format_args!(
                "the header says width {width}, but this row has {found} cells; correct one"
            )));
        }
        if text.contains(' ') && captions::is_prose(text) {
            return Err(
                line.error("a caption stands where the header promises a row; correct the height")
            );
        }
        for (col, mark) in text.chars().enumerate() {
            if !names.is_wall(names.has(mark), !".GSgs".contains(mark)) {
                drawing.open(row, col, Some(mark));
            }
        }
    }
    Ok(drawing)
}

fn is_known(kind: &str) -> bool {
    ["octile", "tile"].iter().any(|known| kind.eq_ignore_ascii_case(known))
}

/// The height and the width, which may come in either order.
fn read_header(lines: &[Line<'_>]) -> Result<(usize, usize), MapError> {
    let header = &lines[..lines.len().min(HEADER_LEN)];
    match value_of(&header[0], "type") {
        Some(kind) if is_known(kind) => {}
        Some(kind) => {
            let kind: alloc::string::String = kind.chars().take(40).collect();
            return Err(header[0].error(format_args!(
                "the MovingAI type {kind:?} is not read; only octile and tile have a character for each cell"
            )));
        }
        None => return Err(header[0].error("a MovingAI map starts with the line `type octile`")),
    }
    let side = |name: &str, usual: usize| {
        let value = header.iter().take(3).find_map(|line| value_of(line, name)?.parse().ok());
        let line = &header[usual.min(header.len() - 1)];
        value.ok_or_else(|| {
            line.error(format_args!("a MovingAI header needs a line such as `{name} 32` here"))
        })
    };
    let size = (side("height", 1)?, side("width", 2)?);
    match header {
        [_, _, _, last] if last.text.trim_start().eq_ignore_ascii_case("map") => Ok(size),
        _ => {
            Err(header[header.len() - 1]
                .error("a MovingAI header ends with the line `map`; add it"))
        }
    }
}

fn value_of<'a>(line: &Line<'a>, name: &str) -> Option<&'a str> {
    let (key, value) = line.text.trim_start().split_once(char::is_whitespace)?;
    key.eq_ignore_ascii_case(name).then(|| value.trim_start())
}
