//! The ways to write a map, and their names.

use core::str::FromStr;

use super::error::MapError;

/// A way to write a map. It parses from its name in lower case, as `--map-format` takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MapFormat {
    /// A MovingAI header, and then a character for each cell.
    MovingAi,
    /// Posts such as `+`, with walls between the cells.
    Drawing,
    /// A number for each cell.
    Matrix,
    /// A character for each cell.
    Tiles,
    /// Quoted rows or nested lists, from C, Rust, Python, JavaScript or JSON.
    Source,
    /// Tiled's `.tmx`. Layers in base64 need the feature `tiled` of `gridbake-build`.
    Tiled,
}

/// What `--map-format` calls each.
pub const FORMAT_NAMES: [(&str, MapFormat); 6] = [
    ("movingai", MapFormat::MovingAi),
    ("drawing", MapFormat::Drawing),
    ("matrix", MapFormat::Matrix),
    ("tiles", MapFormat::Tiles),
    ("source", MapFormat::Source),
    ("tiled", MapFormat::Tiled),
];

impl FromStr for MapFormat {
    type Err = MapError;

    fn from_str(text: &str) -> Result<Self, MapError> {
        let found = FORMAT_NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
        found.map(|&(_, format)| format).ok_or_else(|| {
            let names = FORMAT_NAMES.map(|(name, _)| name).join(", ");
            MapError::whole(format_args!("the map formats are {names}"))
        })
    }
}
