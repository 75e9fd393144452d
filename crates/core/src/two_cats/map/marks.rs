//! The start that `--marks` takes from a map.

use alloc::vec::Vec;

use super::drawing::Marks;
use super::error::MapError;
use crate::two_cats::{Board, Place, Start};

/// Those of cat 1, cat 2 and perhaps the mouse.
pub fn places(marks: &Marks, named: &str) -> Result<Vec<Place>, MapError> {
    if !(2..=3).contains(&named.chars().count()) {
        return Err(MapError::whole(
            "--marks takes a character for cat 1, cat 2 and perhaps the mouse, as in --marks GGP",
        ));
    }
    let place = |(at, mark): (usize, char)| {
        let earlier = named[..at].matches(mark).count();
        marks.places_of(mark).nth(earlier).ok_or_else(|| {
            let found = ["no open cell has", "only one open cell has", "only two open cells have"];
            MapError::whole(format_args!("--marks: {} the mark {mark:?}", found[earlier]))
        })
    };
    named.char_indices().map(place).collect()
}

pub fn start_on(board: &Board, places: &[Place]) -> Result<Start, MapError> {
    const CURE: &str = "If a door stands between them, it should be floor: leave its tile out of \
        --blocked, or add it to --open";

    let cell = |place: &Place| board.layout().cell(place.row, place.col);
    let mouse = places.get(2);
    match (cell(&places[0]), cell(&places[1]), mouse.map(cell)) {
        (None, ..) => Err(MapError::whole(format_args!(
            "--marks: walls part cat 1, at {}, from the area that --area names. {CURE}",
            places[0]
        ))),
        (_, None, _) => Err(MapError::whole(format_args!(
            "--marks: cat 1, at {}, is walled off from cat 2, at {}. {CURE}",
            places[0], places[1]
        ))),
        (_, _, Some(None)) => Err(MapError::whole(format_args!(
            "--marks: the cats, at {} and {}, are walled off from the player's mouse, at {}. {CURE}",
            places[0], places[1], places[2]
        ))),
        (Some(cat1), Some(cat2), mouse) => Ok(Start { cat1, cat2, mouse: mouse.flatten() }),
    }
}
