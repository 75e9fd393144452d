//! Reads a map, and tells the user what it was read as.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::Result;
use gridbake_build::internal::{Level, MapOptions, read_map, read_map_file};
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

pub fn read(
    path: &Path,
    options: &BoardOptions,
    starts: &[String],
    preview: Preview,
) -> Result<Level> {
    let label = if options.maps.len() > 1 { format!("{path:?}: ") } else { String::new() };
    let options = MapOptions {
        wrap: options.wrap,
        blocked: options.blocked.clone(),
        open: options.open.clone(),
        format: options.map_format.map(Into::into),
        layer: options.layer.clone(),
        area: options.area,
        marks: options.marks.clone(),
    };
    let file = Some(path).filter(|path| !is_standard_stream(path));
    let map = match file {
        Some(path) => read_map_file(path, &options, starts)?,
        None => read_map(io::stdin(), &options, starts)?,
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
    Ok(Level::of_map(map, file))
}
