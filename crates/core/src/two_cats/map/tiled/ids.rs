//! A layer's data as ids. The feature `tiled` adds base64, with or without compression.

use alloc::vec::Vec;

use super::xml::{Layer, not_read};
use crate::memory;
use crate::two_cats::map::error::MapError;

/// Row by row, with the bits that say how a tile is flipped. It takes at most `most`.
pub fn decode(layer: &Layer<'_>, most: usize) -> Result<Vec<u32>, MapError> {
    match layer.encoding {
        "csv" => from_csv(&layer.data, most),
        #[cfg(feature = "tiled")]
        "base64" => from_base64(layer, most),
        #[cfg(not(feature = "tiled"))]
        "base64" if matches!(layer.compression, "" | "zlib" | "gzip") => {
            Err(not_read("base64 needs the `tiled` feature of gridbake-build"))
        }
        _ => Err(not_read("its tiles are not in CSV, or in base64 with zlib, gzip or neither")),
    }
}

/// Its lines need not be the layer's rows.
fn from_csv(csv: &str, most: usize) -> Result<Vec<u32>, MapError> {
    let mut ids = Vec::new();
    for field in csv.split(',').take(most) {
        let id = field.trim().parse().map_err(|_| not_read("a tile is no number"))?;
        memory::push(&mut ids, id)?;
    }
    Ok(ids)
}

#[cfg(feature = "tiled")]
fn from_base64(layer: &Layer<'_>, most: usize) -> Result<Vec<u32>, MapError> {
    use std::io::Read;

    use base64::prelude::{BASE64_STANDARD, Engine};
    use flate2::read::{GzDecoder, ZlibDecoder};

    const ID_LEN: usize = 4;

    let digits = memory::collected(layer.data.bytes().filter(|byte| !byte.is_ascii_whitespace()))?;
    let packed = BASE64_STANDARD.decode(digits).map_err(not_read)?;
    let stream: &mut dyn Read = match layer.compression {
        "" => &mut &packed[..],
        "zlib" => &mut ZlibDecoder::new(&packed[..]),
        "gzip" => &mut GzDecoder::new(&packed[..]),
        _ => return Err(not_read("its compression is neither zlib nor gzip")),
    };
    let mut bytes = Vec::new();
    stream.take((most * ID_LEN) as u64).read_to_end(&mut bytes).map_err(not_read)?;
    if bytes.len() % ID_LEN != 0 {
        return Err(not_read("a layer ends within a tile"));
    }
    let ids = bytes.chunks_exact(ID_LEN).map(|id| u32::from_le_bytes([id[0], id[1], id[2], id[3]]));
    Ok(memory::collected(ids)?)
}
