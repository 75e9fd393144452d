//! The bytes that a header stores: any list of levels, and then each level's cell map and tables.

use std::borrow::Cow;

use gridbake_core::table::Kind;
use gridbake_core::two_cats::{self, Board, Move, SIDES};
use gridbake_tables::Table;

use crate::encode::hunt;

/// How many 32-bit numbers the list has for a level. stored.h names them.
pub const LEVEL_FIELDS: usize = 5;

/// One level of a header.
#[derive(Clone, Copy)]
pub struct Level<'a> {
    pub board: &'a Board,
    pub tables: &'a [Table],
}

pub struct Stored<'a> {
    pieces: Vec<Piece<'a>>,
    /// The bytes of a row or a column in a cell's place.
    pub side_len: usize,
    /// A grid with no walls needs none, unless it shares its decoder with other levels.
    pub has_cell_map: bool,
    /// Where the first level's cell map starts.
    pub cell_map: usize,
    /// Where its first table starts.
    pub data: usize,
    /// That table's length.
    pub data_len: usize,
    /// How many starts that table has, if it is a book or a hunt.
    pub starts: usize,
}

struct Piece<'a> {
    bytes: Cow<'a, [u8]>,
    /// Is taken from each byte.
    base: u8,
}

impl<'a> Stored<'a> {
    /// Takes one level, or several that each have a hunt.
    pub fn new(levels: &[Level<'a>]) -> Self {
        let side = |level: &Level<'_>| level.board.layout().rows().max(level.board.layout().cols());
        let side_len = if levels.iter().all(|level| side(level) <= 256) { 1 } else { 2 };
        let has_list = levels.len() > 1;
        let has_cell_map = has_list || !two_cats::is_plain(levels[0].board);
        let list_len = if has_list { 4 * LEVEL_FIELDS * levels.len() } else { 0 };

        let mut list = Vec::new();
        let mut pieces = Vec::new();
        let mut start = list_len;
        for level in levels {
            let layout = level.board.layout();
            let cell_map = if has_cell_map { cell_map(level, side_len) } else { Vec::new() };
            let data_len = Piece::of(&level.tables[0]).bytes.len();
            let fields: [usize; LEVEL_FIELDS] = [
                start,
                layout.cell_count().into(),
                layout.rows().into(),
                layout.cols().into(),
                data_len,
            ];
            list.extend(fields.into_iter().flat_map(|field| (field as u32).to_le_bytes()));
            start += cell_map.len() + data_len;
            pieces.push(Piece { bytes: cell_map.into(), base: 0 });
            pieces.extend(level.tables.iter().map(Piece::of));
        }
        let data = list_len + pieces[0].bytes.len();
        let data_len = pieces[1].bytes.len();
        let starts =
            pieces[1].bytes.first_chunk().map_or(0, |&count| u16::from_le_bytes(count).into());
        if has_list {
            pieces.insert(0, Piece { bytes: list.into(), base: 0 });
        }
        Self { pieces, side_len, has_cell_map, cell_map: list_len, data, data_len, starts }
    }

    pub fn len(&self) -> usize {
        self.pieces.iter().map(|piece| piece.bytes.len()).sum()
    }

    pub fn bytes(&self) -> impl Iterator<Item = u8> {
        self.pieces.iter().flat_map(|piece| piece.bytes.iter().map(|byte| byte - piece.base))
    }
}

impl<'a> Piece<'a> {
    fn of(table: &'a Table) -> Self {
        match table.kind() {
            // A letter's value is shorter to write than the letter.
            Kind::Strategy => Self { bytes: (&table.data).into(), base: b'A' },
            // The ways home are in the cell map.
            Kind::Hunt => Self { bytes: hunt::split(table).1.into(), base: 0 },
            _ => Self { bytes: (&table.data).into(), base: 0 },
        }
    }
}

/// cell_map.h describes the records.
fn cell_map(Level { board, tables }: &Level<'_>, side_len: usize) -> Vec<u8> {
    let layout = board.layout();
    let ways = (tables[0].kind() == Kind::Hunt).then(|| hunt::split(&tables[0]).0);
    let mut records = Vec::new();
    for cell in layout.cells() {
        let place = layout.place(cell).unwrap_or_default();
        records.extend_from_slice(&place.col.to_le_bytes()[..side_len]);
        records.extend_from_slice(&place.row.to_le_bytes()[..side_len]);
        let mut sides = ways.as_ref().map_or(0, |ways| ways(cell) << SIDES);
        for (bit, &step) in Move::ALL[1..].iter().enumerate() {
            sides |= u8::from(layout.step(cell, step).is_some()) << bit;
        }
        records.push(sides);
    }
    records
}
