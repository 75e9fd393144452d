//! Signs that the cats would walk round the level, and not in it. Each cure names the walls or
//! the floor.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::drawing::{Drawing, SIDES};
use super::error::MapError;
use super::few::Few;
use super::wall_names::WallNames;
use crate::memory::{self, OutOfMemory};
use crate::two_cats::{Board, Move, Place};

/// Whether most of the rim is open, and one piece that is no solid block has most of the walls. Then
/// they are more likely a level's corridors.
pub fn has_walls_like_corridors(drawing: &Drawing) -> Result<bool, OutOfMemory> {
    let rim = || drawing.places().filter(|&place| drawing.is_on_edge(place));
    if 2 * rim().filter(|&place| drawing.is_open(place)).count() <= rim().count() {
        return Ok(false);
    }
    let walls = || drawing.places().filter(|&place| !drawing.is_open(place));
    let all = walls().count();
    let mut is_reached = memory::filled(false, drawing.places().count())?;
    for wall in walls() {
        if !is_reached[drawing.index(wall)] {
            let piece = Piece::flood(drawing, wall, &mut is_reached)?;
            if 2 * piece.cells > all {
                return Ok(!piece.is_block);
            }
        }
    }
    Ok(false)
}

/// Walls that are joined to each other.
struct Piece {
    cells: usize,
    /// Whether they fill a rectangle.
    is_block: bool,
}

impl Piece {
    /// `first` is its first wall in reading order.
    fn flood(
        drawing: &Drawing,
        first: Place,
        is_reached: &mut [bool],
    ) -> Result<Self, OutOfMemory> {
        is_reached[drawing.index(first)] = true;
        let mut waiting = Vec::from([first]);
        let mut left = first.col;
        let mut far_corner = first;
        let mut cells = 0;
        while let Some(place) = waiting.pop() {
            cells += 1;
            left = left.min(place.col);
            far_corner = Place::new(far_corner.row.max(place.row), far_corner.col.max(place.col));
            for next in drawing.neighbours(place).filter(|&next| !drawing.is_open(next)) {
                if !core::mem::replace(&mut is_reached[drawing.index(next)], true) {
                    memory::push(&mut waiting, next)?;
                }
            }
        }
        let rows = usize::from(far_corner.row - first.row + 1);
        Ok(Self { cells, is_block: cells == rows * usize::from(far_corner.col - left + 1) })
    }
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

/// Refuses tiles whose played area has blanks that run along the edge, and also floor of another
/// kind that is no animal's mark. Naming the floor settles it, and so does naming the usual walls.
pub fn check_margin(
    drawing: &Drawing,
    board: &Board,
    names: WallNames<'_>,
    animals: &str,
) -> Result<(), MapError> {
    let layout = board.layout();
    let mut played = layout.cells().filter_map(|cell| layout.place(cell));
    let is_other_floor = |place| {
        !drawing.is_blank(place) && drawing.mark(place).is_some_and(|mark| !animals.contains(mark))
    };
    let is_settled = matches!(names, WallNames::Open(_) | WallNames::Blocked("#%" | "%#"));
    if is_settled || !played.any(is_other_floor) {
        return Ok(());
    }
    let is_margin =
        |place: Place| drawing.is_blank(place) && layout.cell(place.row, place.col).is_some();
    let Some(margin) = first_along_edge(drawing, &is_margin) else { return Ok(()) };
    let all_floor = Few::from_iter(drawing.marks.all());
    let quoted = |is_wanted: &dyn Fn(char) -> bool| {
        let marks = all_floor.items().iter().filter(|&&mark| is_wanted(mark));
        format!("'{}'", String::from_iter(marks).replace('\'', r"'\''"))
    };
    let inside = quoted(&|mark| Some(mark) != drawing.mark(margin) && !mark.is_whitespace());
    let (wall, as_it_is) = match names {
        WallNames::Usual => ("#", "--blocked '#%'".into()),
        _ => ("a wall", format!("--open {}", quoted(&|_| true))),
    };
    Err(MapError::at(
        drawing.row_lines[usize::from(margin.row)],
        format_args!(
            "blanks along the edge are joined to the floor, so the cats could walk round the \
             level. If they are outside it, fill them with {wall}, or use --open {inside} if no blank \
             is floor. If they are floor, use {as_it_is}"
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
