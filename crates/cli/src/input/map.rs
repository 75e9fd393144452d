//! Reads a map, and tells the user what it was read as.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Result, anyhow};
use gridbake::two_cats::{Edges, Map, MapReader};
use gridbake_build::read_text;
use gridbake_core::two_cats::map::places::{self, GivenStart};
use gridbake_core::two_cats::map::{floor_marks, is_partial};

use super::stream::is_standard_stream;
use crate::args::BoardOptions;
use crate::output;
use crate::picture::{terminal, two_cats};

/// When a terminal shows the level as it was read. It always does if anything was left out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Preview {
    IfItFits,
    IfPartial,
}

/// `number` is that of a `--map`, from 0.
pub fn read(
    options: &BoardOptions,
    number: usize,
    starts: &[GivenStart],
    preview: Preview,
) -> Result<Map> {
    let path = &options.maps[number];
    let label = if options.maps.len() > 1 { format!("{path:?}: ") } else { String::new() };
    let reader = reader(options, number, starts);
    let map = if is_standard_stream(path) {
        reader.read(&read_text(io::stdin())?)?
    } else {
        read_file(path, reader).map_err(|error| anyhow!("{path:?}: {error}"))?
    };
    let floor = floor_marks(&map);
    let floor = if floor.is_empty() { floor } else { format!("; the floor is {floor:?}") };
    output::note(format_args!("{label}{map}{floor}"));
    if io::stderr().is_terminal() {
        let picture = two_cats::level(&map.board().layout());
        if is_partial(&map) || (preview == Preview::IfItFits && terminal::fits_stderr(&picture)) {
            terminal::print_to_stderr(&picture);
        }
    }
    Ok(map)
}

fn read_file(path: &Path, reader: MapReader<'_>) -> Result<Map> {
    Ok(reader.read(&read_text(File::open(path)?)?)?)
}

fn reader<'a>(options: &'a BoardOptions, number: usize, starts: &[GivenStart]) -> MapReader<'a> {
    let mut reader =
        MapReader::new().edges(if options.wrap { Edges::Wrapped } else { Edges::Closed });
    if let Some(walls) = &options.blocked {
        reader = reader.blocked(walls);
    }
    if let Some(floor) = &options.open {
        reader = reader.open(floor);
    }
    if let Some(format) = options.map_format {
        reader = reader.format(format);
    }
    if let Some(layer) = options.layer_of(number) {
        reader = reader.layer(layer);
    }
    if let Some(width) = options.width {
        reader = reader.width(width);
    }
    if let Some(marks) = &options.marks {
        reader = reader.marks(marks);
    }
    let area = places::area_to_play(options.area, options.marks.is_some(), starts);
    area.map_or(reader, |place| reader.area(place))
}
