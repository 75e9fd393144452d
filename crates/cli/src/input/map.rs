//! Reads a map, and tells the user what it was read as.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::Result;
use gridbake_build::internal::{Level, MapOptions, read_map, read_map_file};
use gridbake_core::two_cats::map::is_partial;

use super::stream::is_standard_stream;
use crate::args::BoardOptions;
use crate::output;
use crate::picture::{terminal, two_cats};

pub fn read(path: &Path, options: &BoardOptions, starts: &[String]) -> Result<Level> {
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
    output::note(&map);
    if is_partial(&map) && io::stderr().is_terminal() {
        terminal::print_to_stderr(&two_cats::level(&map.board().layout()));
    }
    Ok(Level::of_map(map, file))
}
