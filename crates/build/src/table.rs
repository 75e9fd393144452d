//! A table's bytes, before they become source.

use gridbake_core::table::{Header, Kind};
use gridbake_core::two_cats::{self, Board};

use crate::Error;

/// The two literals that a `from_v1` constructor takes.
pub struct Table {
    pub kind: Kind,
    /// With the cell map, if there is one.
    pub header: Vec<u8>,
    pub data: Vec<u8>,
}

impl Table {
    pub fn of_board(kind: Kind, board: &Board, data: Vec<u8>) -> Result<Self, Error> {
        let layout = board.layout();
        // The packed decoder reads its steps from the cell map, to be spared a division.
        let mapped = kind == Kind::Packed || !two_cats::is_plain(board);
        let (rows, cols, cells, wraps) =
            (layout.rows(), layout.cols(), layout.cell_count(), layout.wraps());
        let data_len =
            u32::try_from(data.len()).map_err(|_| Error::new("the limit for a table is 4 GiB"))?;
        let mut header =
            Header { kind, wraps, rows, cols, cells, mapped, data_len }.to_bytes().to_vec();
        if mapped {
            header.extend(two_cats::cell_map(board));
        }
        Ok(Self { kind, header, data })
    }

    pub fn of_floor(rows: u16, cols: u16, text: String) -> Self {
        let (kind, data_len) = (Kind::Floor, text.len() as u32);
        let header = Header { kind, wraps: false, rows, cols, cells: 0, mapped: false, data_len };
        Self { kind, header: header.to_bytes().to_vec(), data: text.into_bytes() }
    }

    /// The data of a strategy or a floor.
    pub fn text(&self) -> &str {
        std::str::from_utf8(&self.data).unwrap_or_default()
    }

    pub fn size(&self) -> usize {
        self.header.len() + self.data.len()
    }
}
