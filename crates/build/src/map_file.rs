//! Reads a map file, for the builder and the command alike.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use gridbake_core::two_cats::{Edges, MAX_MAP_BYTES, Map, MapError};

use crate::Error;

/// Reads and parses a map. An error names the file.
pub fn read_map_file(path: &Path, edges: Edges, blocked: Option<&str>) -> Result<Map, Error> {
    File::open(path)
        .map_err(Error::new)
        .and_then(|file| read_map(file, edges, blocked))
        .map_err(|error| Error::new(format_args!("{path:?}: {error}")))
}

/// Reads no more of a stream than a map may have, and parses it.
pub fn read_map(stream: impl Read, edges: Edges, blocked: Option<&str>) -> Result<Map, Error> {
    let mut bytes = Vec::new();
    stream.take(MAX_MAP_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(Error::new)?;
    if bytes.len() > MAX_MAP_BYTES {
        return Err(Error::new(MapError::TooLong));
    }
    let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
    Map::parse(&text, edges, blocked).map_err(Error::new)
}
