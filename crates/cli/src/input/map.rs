//! Reads a map, and tells the user what it was read as.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::Result;
use gridbake::two_cats::Map;
use gridbake_build::internal::{MapOptions, read_map, read_map_file};
use gridbake_core::two_cats::map::is_partial;

use super::is_standard_stream;
use crate::args::BoardOptions;
use crate::output;
use crate::picture::{terminal, two_cats};

pub fn read(path: &Path, options: &BoardOptions, start: Option<&str>) -> Result<Map> {
    let options = MapOptions {
        wrap: options.wrap,
        blocked: options.blocked.clone(),
        open: options.open.clone(),
        format: options.map_format.map(Into::into),
        layer: options.layer.clone(),
        area: options.area,
        marks: options.marks.clone(),
    };
    let map = match is_standard_stream(path) {
        true => read_map(io::stdin(), &options, start)?,
        false => read_map_file(path, &options, start)?,
    };
    output::note(&map);
    if is_partial(&map) && io::stderr().is_terminal() {
        terminal::print_to_stderr(&two_cats::level(&map.board().layout()));
    }
    Ok(map)
}
