//! Reads a map file, for the builder and the command alike.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use gridbake_core::two_cats::map::{MAX_MAP_BYTES, Map, MapError};

use super::options::MapOptions;
use crate::error::Error;

const PIECE_BYTES: u64 = 1 << 18;

/// Reads and parses a map. An error names the file.
pub fn read_map_file(path: &Path, options: &MapOptions, starts: &[String]) -> Result<Map, Error> {
    File::open(path)
        .map_err(Error::new)
        .and_then(|file| read_map(file, options, starts))
        .map_err(|error| Error::new(format_args!("{path:?}: {error}")))
}

/// Reads no more of a stream than a map may have, and parses it.
pub fn read_map(stream: impl Read, options: &MapOptions, starts: &[String]) -> Result<Map, Error> {
    options.read(&read_text(stream)?, starts)
}

/// Decodes a piece at a time, so that the bytes and the text are never both held.
pub fn read_text(stream: impl Read) -> Result<String, Error> {
    let mut stream = stream.take(MAX_MAP_BYTES as u64 + 1);
    let (mut decoder, mut text, mut piece) =
        (encoding_rs::UTF_8.new_decoder(), String::new(), Vec::new());
    loop {
        piece.clear();
        let is_last = stream.by_ref().take(PIECE_BYTES).read_to_end(&mut piece)? == 0;
        if stream.limit() == 0 || text.len() > MAX_MAP_BYTES {
            return Err(MapError::TooLong.into());
        }
        let room = decoder.max_utf8_buffer_length(piece.len()).unwrap_or(usize::MAX);
        text.try_reserve_exact(room).map_err(|_| MapError::OutOfMemory)?;
        let _ = decoder.decode_to_string(&piece, &mut text, is_last);
        if is_last {
            return Ok(text);
        }
    }
}
