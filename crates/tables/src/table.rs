//! A table's bytes, before they become source or a file.

use gridbake_core::table::{Header, Kind};
use gridbake_core::two_cats::{self, Board};
use siphasher::sip::SipHasher13;

use crate::error::Error;

/// One table, as docs/formats.md describes it.
#[derive(Clone)]
pub struct Table {
    kind: Kind,
    /// Its size and its kind.
    pub header: Header,
    /// Empty for a floor, and for most tables of a grid with no walls.
    pub cell_map: Vec<u8>,
    /// The answers.
    pub data: Vec<u8>,
}

impl Table {
    /// A table of two cats.
    pub fn of_board(kind: Kind, board: &Board, data: Vec<u8>) -> Result<Self, Error> {
        let layout = board.layout();
        let mapped = kind.is_always_mapped() || !two_cats::is_plain(board);
        let cell_map = if mapped { two_cats::cell_map(board).to_vec() } else { Vec::new() };
        let (cells, wraps) = (layout.cell_count(), layout.wraps());
        let bare = Self::bare(kind, layout.rows(), layout.cols(), data)?;
        Ok(Self { header: Header { cells, wraps, mapped, ..bare.header }, cell_map, ..bare })
    }

    /// A table with no cells.
    pub fn bare(kind: Kind, rows: u16, cols: u16, data: Vec<u8>) -> Result<Self, Error> {
        let data_len =
            u32::try_from(data.len()).map_err(|_| Error::new("the limit for a table is 4 GiB"))?;
        let header = Header {
            version: kind.version(),
            kind: kind as u8,
            wraps: false,
            rows,
            cols,
            cells: 0,
            mapped: false,
            is_followed: false,
            data_len,
        };
        Ok(Self { kind, header, cell_map: Vec::new(), data })
    }

    /// Which handle reads it.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// What it holds, for a comment.
    pub fn contents(&self) -> &'static str {
        match self.kind {
            Kind::Strategy => "The cats' best moves in every position",
            Kind::Packed => "The cats' best moves in every position, packed",
            Kind::Book => "The cats' best moves in the positions that follow from some starts",
            Kind::Hunt => "The cats' ways home, and their best moves from there against any mouse",
            Kind::Mouse => "The mouse's best reply in every position, packed",
            Kind::Distances => "How long the chase lasts from every position",
            Kind::Floor => "A plan for every number of adjacent pairs",
        }
    }

    /// The header and the cell map: what a versioned constructor takes before the data.
    pub fn header_bytes(&self) -> Vec<u8> {
        [&self.header.to_bytes()[..], &self.cell_map].concat()
    }

    /// The data of a strategy or a floor.
    pub fn text(&self) -> &str {
        std::str::from_utf8(&self.data).unwrap_or_default()
    }

    /// Its bytes in a table file.
    pub fn size(&self) -> usize {
        Header::LEN + self.cell_map.len() + self.data.len()
    }
}

/// SipHash-1-3 with a zero key, which is the same on every host.
pub fn checksum(bytes: &[u8]) -> u64 {
    SipHasher13::new().hash(bytes)
}
