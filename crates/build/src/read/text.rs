//! A map's bytes as text.

use std::io::Read;

use gridbake_core::two_cats::map::{MAX_MAP_BYTES, MapError};

use crate::error::Error;

/// It is decoded a piece at a time, so that the bytes and the text are never both held.
const PIECE_BYTES: u64 = 1 << 18;

/// A map's text, from any stream, as [`Bake::map_file`](crate::Bake::map_file) reads a file: UTF-8,
/// or UTF-16 with a byte-order mark.
///
/// # Errors
/// If the stream fails or has over 16 MiB, or memory runs out.
pub fn read_text(stream: impl Read) -> Result<String, Error> {
    let mut stream = stream.take(MAX_MAP_BYTES as u64 + 1);
    let mut decoder = encoding_rs::UTF_8.new_decoder();
    let mut text = String::new();
    let mut piece = Vec::new();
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
