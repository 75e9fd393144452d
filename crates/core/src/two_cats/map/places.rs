//! Reads a start as people write it, for `--start` and the builder.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::two_cats::board::layout::Layout;
use crate::two_cats::board::pieces::{Cell, Place};
use crate::two_cats::board::start::{Start, first_positions};

const FORMS: &str = "give a row and a column for cat 1, cat 2 and the mouse, as in '0,0 0,1 2,2', \
    or three cell ids; leave out the mouse if it may start anywhere";

/// A start as a user gave it.
#[derive(Clone, Debug)]
pub enum GivenStart {
    /// A row and a column for each animal, or an id for each. The mouse may be left out.
    Text(String),
    /// Cells, which may not be on the board.
    Cells(Start),
}

/// The start that a map's marks gave, and then the given ones.
pub fn read_starts(
    layout: &Layout<'_>,
    marked: Option<Start>,
    given: &[GivenStart],
) -> Result<Vec<Start>, String> {
    let mut starts = Vec::from_iter(marked);
    for start in given {
        let number = starts.len() + 1;
        starts.push(read_start(layout, start).map_err(|cause| format!("start {number}: {cause}"))?);
    }
    Ok(starts)
}

fn read_start(layout: &Layout<'_>, given: &GivenStart) -> Result<Start, String> {
    let start = match given {
        GivenStart::Text(text) => parse(layout, text)?,
        &GivenStart::Cells(start) => start,
    };
    for cell in [start.cat1, start.cat2].into_iter().chain(start.mouse) {
        by_id(layout, cell.index() as u64)?;
    }
    match (first_positions(layout, start).next(), start.mouse) {
        (Some(_), _) => Ok(start),
        (None, Some(_)) => Err("the mouse cannot start on a cat".into()),
        (None, None) => Err("the cats stand on every cell, which leaves none for a mouse".into()),
    }
}

fn parse(layout: &Layout<'_>, text: &str) -> Result<Start, String> {
    let cells: Result<Vec<Cell>, String> = match split(text).1.as_deref().ok_or(FORMS)? {
        // Those could be one place, or two ids.
        [_, _] if !could_be_ids(text) => return Err(FORMS.into()),
        ids @ ([_, _] | [_, _, _]) => ids.iter().map(|&id| by_id(layout, id)).collect(),
        places if matches!(places.len(), 4 | 6) => {
            places.chunks(2).map(|place| by_place(layout, place[0], place[1])).collect()
        }
        _ => return Err(FORMS.into()),
    };
    let cells = cells?;
    Ok(Start { cat1: cells[0], cat2: cells[1], mouse: cells.get(2).copied() })
}

/// A place in the area to play: the named one, or else that of the first start, unless marks choose.
pub fn area_to_play(named: Option<Place>, has_marks: bool, starts: &[GivenStart]) -> Option<Place> {
    named.or_else(|| first_place(starts.first().filter(|_| !has_marks)?))
}

/// Cat 1's place, if the start gives places and not ids.
fn first_place(start: &GivenStart) -> Option<Place> {
    let GivenStart::Text(text) = start else { return None };
    match split(text).1?[..] {
        [row, col, _, _] | [row, col, _, _, _, _] => {
            Some(Place::new(row.try_into().ok()?, col.try_into().ok()?))
        }
        _ => None,
    }
}

/// Whether some texts are pieces of one start, such as a place each, and not several starts.
pub fn are_one_start(pieces: &[String]) -> bool {
    let count = |piece: &String| split(piece).0.len();
    // Two numbers may be a place, or the cats' ids. Beside the cats' places, a comma must tell.
    let is_a_place = |piece: &String| count(piece) == 2 && !could_be_ids(piece);
    match pieces {
        [_] => true,
        [one, other] if count(one) == 4 => is_a_place(other),
        [one, other] if count(other) == 4 => is_a_place(one),
        _ => pieces.iter().all(|piece| count(piece) <= 2),
    }
}

fn could_be_ids(text: &str) -> bool {
    text.split_whitespace().eq(split(text).0)
}

/// The words, but for any past the seventh, and their numbers if all are.
fn split(text: &str) -> (Vec<&str>, Option<Vec<u64>>) {
    let is_separator = |mark: char| mark.is_whitespace() || ",;()xX\u{d7}".contains(mark);
    let words: Vec<&str> =
        text.split(is_separator).filter(|word| !word.is_empty()).take(7).collect();
    let numbers = words.iter().map(|word| word.parse().ok()).collect();
    (words, numbers)
}

fn by_place(layout: &Layout<'_>, row: u64, col: u64) -> Result<Cell, String> {
    let place = u16::try_from(row).ok().zip(u16::try_from(col).ok());
    place
        .and_then(|(row, col)| layout.cell(row, col))
        .ok_or_else(|| format!("({row}, {col}) is not an open cell of the area that is played; rows and columns count from 0"))
}

fn by_id(layout: &Layout<'_>, id: u64) -> Result<Cell, String> {
    let last = layout.cell_count() - 1;
    (id <= last.into())
        .then(|| Cell::new(id as u16))
        .ok_or_else(|| format!("there is no cell {id}; ids run from 0 to {last}"))
}
