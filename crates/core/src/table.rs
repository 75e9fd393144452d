//! The header that every baked table starts with. docs/formats.md describes the bytes.

use core::fmt;

const MAGIC: [u8; 4] = *b"GRDB";
const VERSION: u8 = 1;

/// What a table holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Kind {
    /// A letter for each position.
    Strategy = b'S',
    /// A distance for each position.
    Distances = b'D',
    /// A packed strategy.
    Packed = b'P',
    /// The plans of one floor.
    Floor = b'F',
}

/// The fields of a header.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    /// What the table holds.
    pub kind: Kind,
    /// Whether opposite edges are joined.
    pub wraps: bool,
    /// Rows as drawn.
    pub rows: u16,
    /// Columns as drawn.
    pub cols: u16,
    /// Open cells; 0 for a floor.
    pub cells: u16,
    /// Whether a cell map follows.
    pub mapped: bool,
    /// The length of the table's data, in bytes.
    pub data_len: u32,
}

impl Header {
    /// The length of a header, without its cell map.
    pub const LEN: usize = 18;

    /// The bytes, as a table stores them.
    pub const fn to_bytes(self) -> [u8; Self::LEN] {
        let [m0, m1, m2, m3] = MAGIC;
        let (kind, wraps, mapped) = (self.kind as u8, self.wraps as u8, self.mapped as u8);
        let [r0, r1] = self.rows.to_le_bytes();
        let [c0, c1] = self.cols.to_le_bytes();
        let [n0, n1] = self.cells.to_le_bytes();
        let [d0, d1, d2, d3] = self.data_len.to_le_bytes();
        [m0, m1, m2, m3, VERSION, kind, wraps, mapped, r0, r1, c0, c1, n0, n1, d0, d1, d2, d3]
    }

    /// Splits `bytes` into a header and what follows it, given the length of the table's data.
    pub(crate) const fn read(
        bytes: &[u8],
        kind: Kind,
        data_len: usize,
    ) -> Result<(Self, &[u8]), TableError> {
        let Some((fixed, rest)) = bytes.split_first_chunk::<{ Self::LEN }>() else {
            return Err(TableError::Length);
        };
        let [m0, m1, m2, m3, version, found_kind, wraps, mapped, sizes @ ..] = *fixed;
        let [r0, r1, c0, c1, n0, n1, d0, d1, d2, d3] = sizes;
        let header = Self {
            kind,
            wraps: wraps == 1,
            mapped: mapped == 1,
            rows: u16::from_le_bytes([r0, r1]),
            cols: u16::from_le_bytes([c0, c1]),
            cells: u16::from_le_bytes([n0, n1]),
            data_len: u32::from_le_bytes([d0, d1, d2, d3]),
        };
        if !matches!([m0, m1, m2, m3], MAGIC) {
            Err(TableError::Foreign)
        } else if version != VERSION {
            Err(TableError::Version)
        } else if found_kind != kind as u8 {
            Err(TableError::Kind)
        } else if wraps > 1 || mapped > 1 || header.rows == 0 || header.cols == 0 {
            Err(TableError::Header)
        } else if header.data_len as u64 != data_len as u64 {
            Err(TableError::Length)
        } else {
            Ok((header, rest))
        }
    }
}

/// The little-endian number at a byte offset, if the bytes reach that far.
#[inline(always)]
pub(crate) const fn read_u16(bytes: &[u8], at: usize) -> Option<u16> {
    if at < bytes.len() && at + 1 < bytes.len() {
        Some(bytes[at] as u16 | (bytes[at + 1] as u16) << 8)
    } else {
        None
    }
}

/// Why baked bytes do not load.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TableError {
    /// The bytes are not a gridbake table.
    Foreign,
    /// The table is in another format version than the constructor reads.
    Version,
    /// The table is for another type of handle.
    Kind,
    /// The header describes no possible board.
    Header,
    /// The header or the data is not as long as it should be.
    Length,
}

impl TableError {
    /// The message, for a `panic!` in a constant.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Foreign => "these bytes are not a gridbake table",
            Self::Version => "this gridbake table is in another format version",
            Self::Kind => "this gridbake table is for another type of handle",
            Self::Header => "this gridbake table's header is damaged: bake it again",
            Self::Length => "this gridbake table is truncated or has extra bytes: bake it again",
        }
    }
}

impl fmt::Display for TableError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl core::error::Error for TableError {}

/// A grid size as the key of a phf map: an integer of fixed width, which hashes alike on any host.
#[inline]
pub const fn size_key(rows: u16, cols: u16) -> u32 {
    (rows as u32) << 16 | cols as u32
}
