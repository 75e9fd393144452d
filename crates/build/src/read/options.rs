//! The builder's options for a map.

use gridbake_core::two_cats::map::places::{self, GivenStart};
use gridbake_core::two_cats::map::{Map, MapFormat, MapReader};
use gridbake_core::two_cats::{Edges, Place};

use crate::error::Error;

/// Each is the builder's option of the same name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MapOptions {
    pub wrap: bool,
    pub blocked: Option<String>,
    pub open: Option<String>,
    pub format: Option<MapFormat>,
    pub layer: Option<String>,
    pub width: Option<u16>,
    pub area: Option<Place>,
    pub marks: Option<String>,
}

impl MapOptions {
    pub fn read(&self, text: &str, starts: &[GivenStart]) -> Result<Map, Error> {
        let mut reader =
            MapReader::new().edges(if self.wrap { Edges::Wrapped } else { Edges::Closed });
        reader = match (&self.blocked, &self.open) {
            (Some(_), Some(_)) => return Err(Error::new("name the walls or the floor, not both")),
            (Some(walls), None) => reader.blocked(walls),
            (None, Some(floor)) => reader.open(floor),
            (None, None) => reader,
        };
        if let Some(format) = self.format {
            reader = reader.format(format);
        }
        if let Some(layer) = &self.layer {
            reader = reader.layer(layer);
        }
        if let Some(width) = self.width {
            reader = reader.width(width);
        }
        if let Some(marks) = &self.marks {
            reader = reader.marks(marks);
        }
        if let Some(place) = places::area_to_play(self.area, self.marks.is_some(), starts) {
            reader = reader.area(place);
        }
        Ok(reader.read(text)?)
    }
}
