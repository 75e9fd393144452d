//! What a `level.txt` says besides its walls. web/marks.js writes it.

use gridbake::two_cats::Map;

use crate::level::{Animals, RowAndCol};

/// For cat 1, cat 2 and the mouse.
pub const MARKS: &str = "12M";
/// The line that has what marks cannot say goes on with the command's flags.
const FLAGS_LINE: &str = "; gridbake ";

pub struct LevelFile<'a>(pub &'a str);

impl<'a> LevelFile<'a> {
    pub fn wraps(&self) -> bool {
        self.flags().is_some_and(|flags| flags.split_whitespace().any(|flag| flag == "--wrap"))
    }

    /// From `--start` if the file has one, or else from the marks if it has each once.
    pub fn animals(&self, map: &Map) -> Option<Animals> {
        let only_place = |mark| match Vec::from_iter(map.places_of(mark))[..] {
            [place] => Some(place.into()),
            _ => None,
        };
        let places: Option<Vec<RowAndCol>> = match self.start() {
            Some(start) => start.split_whitespace().map(row_and_col).collect(),
            None => MARKS.chars().map(only_place).collect(),
        };
        <[RowAndCol; 3]>::try_from(places?).ok().map(|places| places.map(Some))
    }

    /// Its rows, if they are marked tiles and nothing else. Guessing could take `12M` for a caption.
    pub fn marked_tiles(&self) -> Option<&'a str> {
        let after_flags = self.0.strip_prefix(FLAGS_LINE).and_then(|rest| rest.split_once('\n'));
        let tiles = after_flags.map_or(self.0, |(_, rest)| rest).trim_end();
        let is_tile = |mark| "#.".contains(mark) || MARKS.contains(mark);
        let is_row = |line: &str| !line.is_empty() && line.chars().all(is_tile);
        let has_each_mark = MARKS.chars().all(|mark| tiles.contains(mark));
        (has_each_mark && tiles.lines().all(is_row)).then_some(tiles)
    }

    /// Cat 1's place by `--start`, which tells the area.
    pub fn first_place(&self) -> Option<RowAndCol> {
        row_and_col(self.start()?.split_whitespace().next()?)
    }

    fn flags(&self) -> Option<&'a str> {
        self.0.lines().find_map(|line| line.strip_prefix(FLAGS_LINE))
    }

    fn start(&self) -> Option<&'a str> {
        self.flags()?.split_once("--start '")?.1.split('\'').next()
    }
}

/// As in `2,5`.
pub fn row_and_col(text: &str) -> Option<RowAndCol> {
    let (row, col) = text.split_once(',')?;
    Some((row.trim().parse().ok()?, col.trim().parse().ok()?))
}
