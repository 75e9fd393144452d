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
    pub fn marked_tiles(&self) -> Option<String> {
        let rows = self.0.lines().filter(|line| !line.starts_with(';') && !line.is_empty());
        let tiles = Vec::from_iter(rows).join("\n");
        let is_tile = |mark| "#.\n".contains(mark) || MARKS.contains(mark);
        (MARKS.chars().all(|mark| tiles.contains(mark)) && tiles.chars().all(is_tile))
            .then_some(tiles)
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
