//! The header that every baked table starts with, and table files. docs/formats.md describes the bytes.

use core::fmt;

const MAGIC: [u8; 4] = *b"GRDB";
/// Without this mark, a file that was cut between two tables would pass for whole.
const IS_FOLLOWED: u8 = 128;
/// What flash holds where nothing was written.
pub const ERASED_FLASH: u8 = 0xff;

/// A cell map has six `u16`s for each cell: its row, its column, and where each step leads.
pub const CELL_RECORD_LEN: usize = 12;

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
    /// The cats' moves from some starts.
    Book = b'B',
    /// The mouse's packed replies.
    Mouse = b'M',
    /// The cats' ways home, and their moves from there.
    Hunt = b'H',
}

impl Kind {
    /// The format version in which it is baked today. Every earlier one still loads.
    pub const fn version(self) -> u8 {
        if matches!(self, Self::Book | Self::Hunt) { 2 } else { 1 }
    }

    /// Whether even a plain grid has a cell map, which spares this kind's decoder a division.
    pub const fn is_always_mapped(self) -> bool {
        matches!(self, Self::Packed | Self::Book | Self::Mouse | Self::Hunt)
    }
}

/// The fields of a header.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    /// Of the format.
    pub version: u8,
    /// A [`Kind`].
    pub kind: u8,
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
    /// Whether another table comes after this one in a table file.
    pub is_followed: bool,
    /// The length of the table's data, in bytes.
    pub data_len: u32,
}

impl Header {
    /// The length of a header, without its cell map.
    pub const LEN: usize = 18;

    /// The bytes, as a table stores them.
    pub const fn to_bytes(self) -> [u8; Self::LEN] {
        let [m0, m1, m2, m3] = MAGIC;
        let (kind, wraps) = (self.kind, self.wraps as u8);
        let flags = self.mapped as u8 | if self.is_followed { IS_FOLLOWED } else { 0 };
        let [r0, r1] = self.rows.to_le_bytes();
        let [c0, c1] = self.cols.to_le_bytes();
        let [n0, n1] = self.cells.to_le_bytes();
        let [d0, d1, d2, d3] = self.data_len.to_le_bytes();
        [m0, m1, m2, m3, self.version, kind, wraps, flags, r0, r1, c0, c1, n0, n1, d0, d1, d2, d3]
    }

    /// Splits `bytes` into a header and what follows it, given the length of the table's data.
    pub(crate) const fn read(
        bytes: &[u8],
        kind: Kind,
        version: u8,
        data_len: usize,
    ) -> Result<(Self, &[u8]), TableError> {
        let (header, rest) = ok!(Self::read_any(bytes));
        if header.kind != kind as u8 {
            Err(TableError::Kind)
        } else if header.version != version {
            Err(TableError::Version)
        } else if header.data_len as u64 != data_len as u64 {
            Err(TableError::Length)
        } else {
            Ok((header, rest))
        }
    }

    const fn read_any(bytes: &[u8]) -> Result<(Self, &[u8]), TableError> {
        let Some((fixed, rest)) = bytes.split_first_chunk::<{ Self::LEN }>() else {
            return Err(TableError::Length);
        };
        let [m0, m1, m2, m3, version, kind, wraps, flags, sizes @ ..] = *fixed;
        let [r0, r1, c0, c1, n0, n1, d0, d1, d2, d3] = sizes;
        let mapped = flags & !IS_FOLLOWED;
        let header = Self {
            version,
            kind,
            wraps: wraps == 1,
            mapped: mapped == 1,
            is_followed: flags & IS_FOLLOWED != 0,
            rows: u16::from_le_bytes([r0, r1]),
            cols: u16::from_le_bytes([c0, c1]),
            cells: u16::from_le_bytes([n0, n1]),
            data_len: u32::from_le_bytes([d0, d1, d2, d3]),
        };
        if !matches!([m0, m1, m2, m3], MAGIC) {
            Err(TableError::Foreign)
        } else if !matches!(version, 1 | 2) {
            Err(TableError::Version)
        } else if wraps > 1 || mapped > 1 || header.rows == 0 || header.cols == 0 {
            Err(TableError::Header)
        } else {
            Ok((header, rest))
        }
    }

    /// The length of the cell map that follows.
    pub(crate) const fn cell_map_len(&self) -> u32 {
        self.mapped as u32 * self.cells as u32 * CELL_RECORD_LEN as u32
    }
}

/// The header, with its cell map, and the data of one kind of table in a whole table file.
pub(crate) const fn find(mut file: &[u8], kind: Kind) -> Result<(&[u8], &[u8]), TableError> {
    let mut found = Err(TableError::Kind);
    loop {
        let (header, _) = ok!(Header::read_any(file));
        let (header_bytes, rest) = ok!(split(file, Header::LEN as u32 + header.cell_map_len()));
        let (data, rest) = ok!(split(rest, header.data_len));
        if header.kind == kind as u8 {
            found = Ok((header_bytes, data));
        }
        file = rest;
        if !header.is_followed {
            break;
        }
    }
    while let [ERASED_FLASH, rest @ ..] = file {
        file = rest;
    }
    if file.is_empty() { found } else { Err(TableError::Length) }
}

/// The format version of a header that [`find`] gave.
pub(crate) const fn version_of(header: &[u8]) -> u8 {
    if let [_, _, _, _, version, ..] = *header { version } else { 0 }
}

const fn split(bytes: &[u8], len: u32) -> Result<(&[u8], &[u8]), TableError> {
    if len as u64 <= bytes.len() as u64 {
        Ok(bytes.split_at(len as usize))
    } else {
        Err(TableError::Length)
    }
}

/// The data of a strategy or a floor. One of the two fields is empty.
#[derive(Clone, Copy)]
pub(crate) struct Text<'a> {
    /// In a `static`. A constant that pointed at the literal itself would bring a copy of it into
    /// each crate that uses the constant.
    shared: &'a &'a str,
    direct: &'a str,
}

impl<'a> Text<'a> {
    pub const fn direct(text: &'a str) -> Self {
        Self { shared: &"", direct: text }
    }

    pub const fn shared(text: &'a &'a str) -> Self {
        Self { shared: text, direct: "" }
    }

    pub const fn from_bytes(data: &'a [u8]) -> Result<Self, TableError> {
        match core::str::from_utf8(data) {
            Ok(text) => Ok(Self::direct(text)),
            Err(_) => Err(TableError::Data),
        }
    }

    #[inline(always)]
    pub const fn get(self) -> &'a str {
        if self.direct.is_empty() { self.shared } else { self.direct }
    }

    /// The bounds check also picks the field, which an enum would take another branch for.
    #[inline(always)]
    pub const fn byte(&self, index: usize) -> Option<u8> {
        if index < self.shared.len() {
            Some(self.shared.as_bytes()[index])
        } else if index < self.direct.len() {
            Some(self.direct.as_bytes()[index])
        } else {
            None
        }
    }
}

impl PartialEq for Text<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.get() == other.get()
    }
}

impl Eq for Text<'_> {}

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    /// The data has a byte that no table has there.
    Data,
}

impl TableError {
    /// The message, for a `panic!` in a constant.
    #[must_use]
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Foreign => "these bytes are not a gridbake table",
            Self::Version => {
                "this gridbake table is in another format version: update gridbake, or bake it again"
            }
            Self::Kind => {
                "this gridbake table is for another type of handle: load it as the kind that was baked, such as Hunt for --hunt"
            }
            Self::Header => "this gridbake table's header is damaged: bake it again",
            Self::Length => "this gridbake table is truncated or has extra bytes: bake it again",
            Self::Data => "this gridbake table's data is damaged: bake it again",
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
