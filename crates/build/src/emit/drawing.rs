//! A level as lines of a comment.

use gridbake_core::two_cats::{Layout, Move, Start};
use gridbake_tables::source::MAX_COLUMNS;

/// What a comment's own marks leave of a line.
const ROOM: usize = MAX_COLUMNS - " * ".len();
/// The tallest level that has no empty row, with its outer wall.
const MOST_ROWS: u16 = gridbake_core::two_cats::MAX_CELLS + 2;

/// No lines if it does not fit.
pub fn draw(layout: &Layout<'_>, start: Option<Start>) -> Vec<String> {
    let has_thin_walls = has_thin_walls(layout);
    let cols = usize::from(layout.cols());
    let width = if has_thin_walls { 2 * cols + 1 } else { cols };
    if width > ROOM || layout.rows() > MOST_ROWS {
        return Vec::new();
    }
    let mut lines = Vec::new();
    for row in 0..layout.rows() {
        if has_thin_walls {
            lines.push(walls_beside(layout, row, Move::Up));
        }
        let mut line = String::new();
        for col in 0..layout.cols() {
            if has_thin_walls {
                line.push(if is_barred(layout, row, col, Move::Left) { '|' } else { ' ' });
            }
            line.push(mark(layout, row, col, start));
        }
        if has_thin_walls && is_barred(layout, row, layout.cols() - 1, Move::Right) {
            line.push('|');
        }
        lines.push(line);
    }
    if has_thin_walls {
        lines.push(walls_beside(layout, layout.rows() - 1, Move::Down));
    }
    if start.is_some() {
        lines.push("1 and 2 are the cats' start, B is both, and m is the mouse's.".into());
    }
    lines
}

fn mark(layout: &Layout<'_>, row: u16, col: u16, start: Option<Start>) -> char {
    match (layout.cell(row, col), start) {
        (None, _) => '#',
        (Some(cell), Some(start)) if cell == start.cat1 && cell == start.cat2 => 'B',
        (Some(cell), Some(start)) if cell == start.cat1 => '1',
        (Some(cell), Some(start)) if cell == start.cat2 => '2',
        (cell, Some(start)) if cell == start.mouse => 'm',
        _ => '.',
    }
}

fn walls_beside(layout: &Layout<'_>, row: u16, side: Move) -> String {
    let mut line = String::from("+");
    for col in 0..layout.cols() {
        line += if is_barred(layout, row, col, side) { "-+" } else { " +" };
    }
    line
}

fn is_barred(layout: &Layout<'_>, row: u16, col: u16, side: Move) -> bool {
    layout.cell(row, col).is_none_or(|cell| layout.step(cell, side).is_none())
}

/// Whether a wall stands between two open cells.
fn has_thin_walls(layout: &Layout<'_>) -> bool {
    layout.cells().any(|cell| {
        let is_parted = |side| {
            let next = layout.place(cell).and_then(|place| place.step(side));
            next.is_some_and(|next| layout.cell(next.row, next.col).is_some())
                && layout.step(cell, side).is_none()
        };
        is_parted(Move::Down) || is_parted(Move::Right)
    })
}
