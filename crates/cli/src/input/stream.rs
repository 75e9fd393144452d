//! Standard streams, and their bytes as text.

use std::io::Read;
use std::path::Path;

/// Whether a path is `-`, which stands for standard input or output.
pub fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// A stream as UTF-8: a byte-order mark is honoured, and what cannot be read is replaced.
pub fn decoded(stream: impl Read) -> impl Read {
    encoding_rs_io::DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build(stream)
}
