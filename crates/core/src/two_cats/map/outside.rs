//! Signs that the cats would walk round the level, and not in it. They hold for a format's usual
//! walls, so each cure names the walls or the floor.

use alloc::string::String;
use alloc::vec::Vec;

use super::drawing::{Drawing, SIDES};
use super::error::MapError;
use super::few::Few;
use crate::memory::{self, OutOfMemory};
use crate::two_cats::{Board, Move, Place};

/// Whether the whole rim is open, and the walls are one piece that is no solid block. Then they are
/// more likely a level's corridors.
pub fn has_walls_like_corridors(drawing: &Drawing) -> Result<bool, OutOfMemory> {
    let walls = || drawing.places().filter(|&place| !drawing.is_open(place));
    let Some(first) = walls().next() else { return Ok(false) };
    if walls().any(|place| drawing.is_on_edge(place)) {
        return Ok(false);
    }
    let mut is_reached = memory::filled(false, drawing.places().count())?;
    is_reached[drawing.index(first)] = true;
    let mut waiting = Vec::from([first]);
    let mut left = first.col;
    let mut far_corner = first;
    let mut reached = 0;
    while let Some(place) = waiting.pop() {
        reached += 1;
        left = left.min(place.col);
        far_corner = Place::new(far_corner.row.max(place.row), far_corner.col.max(place.col));
        for next in drawing.neighbours(place).filter(|&next| !drawing.is_open(next)) {
            if !core::mem::replace(&mut is_reached[drawing.index(next)], true) {
                memory::push(&mut waiting, next)?;
            }
        }
    }
    let block =
        usize::from(far_corner.row - first.row + 1) * usize::from(far_corner.col - left + 1);
    Ok(reached == walls().count() && reached < block)
}

/// The ids of a Tiled layer that never touch an empty cell or the edge, if empty cells run along it.
pub fn enclosed_ids(drawing: &Drawing, ids: &[u32]) -> Few<i64> {
    if first_along_edge(drawing, &|place| drawing.is_open(place)).is_none() {
        return Few::default();
    }
    let mut exposed = Few::default();
    let tiles = || drawing.places().zip(ids).filter(|&(place, _)| !drawing.is_open(place));
    for (place, &id) in tiles() {
        if drawing.is_on_edge(place) || drawing.neighbours(place).any(|next| drawing.is_open(next))
        {
            exposed.insert(i64::from(id));
        }
    }
    tiles().map(|(_, &id)| i64::from(id)).filter(|&id| !exposed.has(id)).collect()
}

/// Refuses tiles whose played area has `.` for floor, and blanks that run along the edge as well.
pub fn check_margin(drawing: &Drawing, board: &Board) -> Result<(), MapError> {
    let layout = board.layout();
    let is_played = |place: Place| layout.cell(place.row, place.col).is_some();
    let mut played = layout.cells().filter_map(|cell| layout.place(cell));
    if !played.any(|place| drawing.mark(place) == Some('.')) {
        return Ok(());
    }
    let is_margin = |place| drawing.is_blank(place) && is_played(place);
    let Some(margin) = first_along_edge(drawing, &is_margin) else { return Ok(()) };
    let is_floor = |&mark: &char| Some(mark) != drawing.mark(margin) && !mark.is_whitespace();
    let floor = Few::from_iter(drawing.marks.all().filter(is_floor));
    let floor = String::from_iter(floor.items()).replace('\'', r"'\''");
    Err(MapError::at(
        drawing.row_lines[usize::from(margin.row)],
        format_args!(
            "blanks along the edge are joined to the floor, so the cats could walk round the \
             level. If they are outside it, fill them with #, or use --open '{floor}' if no blank \
             is floor. If they are floor, use --blocked '#%'"
        ),
    ))
}

/// Whether most of the rim is closed, and the played area has a gap in it that faces another.
pub fn has_gaps_to_join(drawing: &Drawing, board: &Board) -> bool {
    let layout = board.layout();
    let is_gap = |place, side| drawing.is_open(place) && !drawing.has_wall(place, side);
    let mut gaps = 0;
    let mut is_facing = false;
    for place in layout.cells().filter_map(|cell| layout.place(cell)) {
        for side in SIDES.into_iter().filter(|&side| is_gap(place, side)) {
            let (across, back) = match side {
                _ if drawing.neighbour(place, side).is_some() => continue,
                Move::Up => (Place::new(layout.rows() - 1, place.col), Move::Down),
                Move::Down => (Place::new(0, place.col), Move::Up),
                Move::Left => (Place::new(place.row, layout.cols() - 1), Move::Right),
                _ => (Place::new(place.row, 0), Move::Left),
            };
            gaps += 1;
            is_facing |= across != place && is_gap(across, back);
        }
    }
    is_facing && gaps < u32::from(layout.rows()) + u32::from(layout.cols())
}

/// The first of two wanted places that are neighbours on the edge.
fn first_along_edge(drawing: &Drawing, is_wanted: &dyn Fn(Place) -> bool) -> Option<Place> {
    let fits = |place| drawing.is_on_edge(place) && is_wanted(place);
    drawing.places().find(|&place| fits(place) && drawing.neighbours(place).any(fits))
}
