//! How to read a map, for the builder and the command alike.

use gridbake_core::two_cats::map::{self, Map, MapReader, places};
use gridbake_core::two_cats::{Edges, Place};

use crate::error::Error;

/// A way to write a map.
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
    /// Tiled's `.tmx`, which needs the feature `tiled`.
    Tiled,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is the builder's option of the same name")]
pub struct MapOptions {
    pub wrap: bool,
    pub blocked: Option<String>,
    pub open: Option<String>,
    pub format: Option<MapFormat>,
    pub layer: Option<String>,
    pub area: Option<Place>,
    pub marks: Option<String>,
}

impl MapOptions {
    /// Reads a map's text. Unless an area or marks are named, the first start chooses the area.
    pub fn read(&self, text: &str, starts: &[String]) -> Result<Map, Error> {
        let mut reader =
            MapReader::new().edges(if self.wrap { Edges::Wrapped } else { Edges::Closed });
        reader = match (&self.blocked, &self.open) {
            (Some(_), Some(_)) => return Err(Error::new("name the walls or the floor, not both")),
            (Some(walls), None) => reader.blocked(walls),
            (None, Some(floor)) => reader.open(floor),
            (None, None) => reader,
        };
        if let Some(marks) = &self.marks {
            reader = reader.marks(marks);
        }
        let start = starts.first().filter(|_| self.marks.is_none());
        if let Some(place) = self.area.or(start.and_then(|start| places::first_place(start))) {
            reader = reader.area(place);
        }
        let is_xml = map::tmx::is_xml(text);
        let format = match self.format {
            Some(MapFormat::Tiled) => return self.read_tiled(text, reader),
            None if is_xml && (cfg!(feature = "tiled") || self.layer.is_some()) => {
                return self.read_tiled(text, reader);
            }
            _ if self.layer.is_some() => {
                return Err(Error::new("--layer is for a Tiled map, which this is not"));
            }
            None => return Ok(reader.read(text)?),
            Some(MapFormat::MovingAi) => map::MapFormat::MovingAi,
            Some(MapFormat::Drawing) => map::MapFormat::Drawing,
            Some(MapFormat::Matrix) => map::MapFormat::Matrix,
            Some(MapFormat::Tiles) => map::MapFormat::Tiles,
            Some(MapFormat::Source) => map::MapFormat::Source,
        };
        Ok(reader.format(format).read(text)?)
    }

    #[cfg(feature = "tiled")]
    fn read_tiled(&self, text: &str, reader: MapReader<'_>) -> Result<Map, Error> {
        let map = crate::read::tiled_map::with_layer(text, self.layer.as_deref(), |layer| {
            map::read_layer(&reader, layer, self.format.is_some())
        })?;
        Ok(map?)
    }

    #[cfg(not(feature = "tiled"))]
    fn read_tiled(&self, _: &str, _: MapReader<'_>) -> Result<Map, Error> {
        Err(Error::new("this needs the `tiled` feature of gridbake-build"))
    }
}
