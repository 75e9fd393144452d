//! MovingAI maps: a four-line header, then a character for each cell.

use super::drawing::Drawing;
use super::error::MapError;
use super::lines::{self, Line};

pub fn read(lines: &[Line<'_>], blocked: Option<&str>) -> Result<Option<Drawing>, MapError> {
    let is_type = |line: &Line<'_>| {
        value_of(line, "type").is_some_and(|kind| {
            ["octile", "tile"].iter().any(|known| kind.eq_ignore_ascii_case(known))
        })
    };
    let Some(start) = lines.iter().position(is_type) else { return Ok(None) };
    let (header, rest) = lines[start..].split_at(4.min(lines.len() - start));
    let (height, width) = read_header(header)?;
    Drawing::size(height, width)?;

    let is_caption = |line: &Line<'_>| {
        let is_tile = |mark: char| blocked.is_some_and(|walls| walls.contains(mark));
        let text = line.text.trim_start();
        // A row may start with a letter too, so only letters that no map uses make a caption.
        line.is_caption(is_tile)
            && !text.chars().all(|mark| is_tile(mark) || ".@GSOTWgsotw".contains(mark))
    };
    let is_size =
        |line: &Line<'_>| line.numbers().is_some_and(|size| lines::is_size(&size, height, width));
    if let Some(line) = lines[..start].iter().find(|line| !is_caption(line) && !is_size(line)) {
        return Err(line.stray());
    }
    let end = rest.iter().rposition(|line| !is_caption(line)).map_or(0, |last| last + 1);
    let rows = &rest[..end];
    lines::check_rows(rows, is_caption)?;
    if rows.len() != height {
        let found = rows.len();
        let line = rows.get(height).or(rows.last()).unwrap_or(&header[3]);
        return Err(line.error(format_args!(
            "the header says height {height}, but the map has {found} rows; correct one"
        )));
    }

    let mut drawing =
        Drawing::new("a MovingAI map".into(), &lines[start..start + 4 + end], height, width)?;
    let indent = lines::common_indent(rows).len();
    for (row, line) in rows.iter().enumerate() {
        let text = &line.text[indent..];
        let found = text.chars().count();
        if found != width {
            return Err(line.error(format_args!(
                "the header says width {width}, but this row has {found} cells; correct one"
            )));
        }
        for (col, mark) in text.chars().enumerate() {
            if blocked.map_or(".GSgs".contains(mark), |walls| !walls.contains(mark)) {
                drawing.open(row, col);
            }
        }
    }
    Ok(Some(drawing))
}

/// The height and the width, which may come in either order.
fn read_header(header: &[Line<'_>]) -> Result<(usize, usize), MapError> {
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
