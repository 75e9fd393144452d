//! What each `$name` in the templates stands for.

use gridbake_core::table::Kind;
use gridbake_core::two_cats::lookup::book::{self, guess, hash, key};
use gridbake_core::two_cats::lookup::{hunt, packed, rows, trail};
use gridbake_core::two_cats::{self, Layout};
use gridbake_tables::checksum;

use super::data::{self, LIST_LEN, MOST_AS_NUMBERS};
use super::stored::{LEVEL_FIELDS, Level, Stored};
use super::template::Values;
use crate::emit::name::Name;

/// Those of the formats, in upper case.
const CONSTANTS: [(&str, usize); 23] = [
    ("START_COUNT_LEN", book::START_COUNT_LEN),
    ("START_LEN", book::START_LEN),
    ("ANYWHERE", book::ANYWHERE as usize),
    ("CELL_BITS", key::CELL_BITS as usize),
    ("MULTIPLIER", hash::MULTIPLIER as usize),
    ("WINDOW", hash::WINDOW),
    ("PROBES", hash::PROBES),
    ("SIDES", two_cats::SIDES),
    ("CODE_BITS", guess::CODE_BITS as usize),
    ("MOST_BEHIND", trail::MOST_BEHIND as usize),
    ("POUNCE_TURNS", trail::POUNCE_TURNS as usize),
    ("WAY_BITS", hunt::WAY_BITS as usize),
    ("WAY_MASK", (1 << hunt::WAY_BITS) - 1),
    ("DIRECTORY_ENTRY_LEN", rows::DIRECTORY_ENTRY_LEN),
    ("WIDTH_BITS", rows::WIDTH_BITS as usize),
    ("WIDTH_MASK", (1 << rows::WIDTH_BITS) - 1),
    ("ORDER_BITS", rows::ORDER_BITS as usize),
    ("ORDER_MASK", (1 << rows::ORDER_BITS) - 1),
    ("ORDERS_OF_ONE", 1 << (rows::ORDER_BITS / 2)),
    ("SIGNPOST_BITS", packed::SIGNPOST_BITS as usize),
    ("FOLLOW_FIRST", packed::FOLLOW_FIRST),
    ("LEVEL_FIELDS", LEVEL_FIELDS),
    ("MOST_AS_NUMBERS", MOST_AS_NUMBERS),
];

/// Tells two headers of one name apart. It fits any C's `long`, and is never 0, which a guard with
/// no value comes to.
fn fingerprint(levels: &[Level<'_>]) -> usize {
    let tables = levels.iter().flat_map(|level| level.tables);
    let sums = tables.flat_map(|table| [checksum(&table.header_bytes()), checksum(&table.data)]);
    (checksum(&Vec::from_iter(sums.flat_map(u64::to_le_bytes))) >> 33 | 1) as usize
}

pub fn of_header(name: &Name, levels: &[Level<'_>], stored: &Stored<'_>) -> Values {
    let Level { board, tables } = levels[0];
    let layout = board.layout();
    let mut values = Values::default();
    values.add(CONSTANTS);
    values.add([("name", name.as_given()), ("NAME", &name.constant())]);
    if levels.len() > 1 {
        add_selected_level(&mut values, &layout, stored);
    } else {
        add_only_level(&mut values, stored);
    }

    let largest = |size: fn(&Layout<'_>) -> u16| {
        levels.iter().map(|level| usize::from(size(&level.board.layout()))).max().unwrap_or(0)
    };
    let distances = tables.get(1).map_or(0, |table| table.data.len());
    values.add([
        ("levels", levels.len()),
        ("rows", largest(|layout| layout.rows())),
        ("cols", largest(|layout| layout.cols())),
        ("cells", largest(|layout| layout.cell_count())),
        ("starts", stored.starts),
        ("fingerprint", fingerprint(levels)),
        ("bytes", data::size(stored.len())),
        ("distance_bytes", distances / two_cats::position_count(&layout)),
        ("record_len", 2 * stored.side_len + 1),
        ("side_bits", 8 * stored.side_len),
    ]);

    // Where `int` has 16 bits, the narrow type makes the decoder far smaller and quicker.
    let unsigned = |fits| if fits { "unsigned" } else { "unsigned long" };
    values.add([
        ("offset", unsigned(stored.len() <= LIST_LEN)),
        ("place", unsigned(stored.side_len == 1)),
        // Without its suffix, the wider mask would be a `long` where `int` has 16 bits.
        ("side_mask", &format!("{}u", (1 << (8 * stored.side_len)) - 1)),
    ]);

    let has = |kinds: &[Kind]| tables.iter().any(|table| kinds.contains(&table.kind()));
    values.add([
        ("is_book", has(&[Kind::Book])),
        ("is_hunt", has(&[Kind::Hunt])),
        ("is_one_hunt", has(&[Kind::Hunt]) && levels.len() == 1),
        ("has_several_levels", levels.len() > 1),
        ("has_cell_map", stored.has_cell_map),
        ("has_starts", has(&[Kind::Book, Kind::Hunt])),
        ("has_moves", has(&[Kind::Strategy, Kind::Packed, Kind::Book])),
        ("has_distances", has(&[Kind::Distances])),
        ("has_mouse_moves", has(&[Kind::Distances, Kind::Mouse])),
    ]);
    values
}

fn add_only_level(values: &mut Values, stored: &Stored<'_>) {
    values.add([
        ("data_len", format!("{}UL", stored.data_len).as_str()),
        ("data", &format!("{}u", stored.data)),
        ("cell_map", "0"),
        ("level_rows", "$NAME_ROWS"),
        ("level_cols", "$NAME_COLS"),
        ("level_cells", "$NAME_CELLS"),
        ("level", "0"),
    ]);
}

fn add_selected_level(values: &mut Values, first: &Layout<'_>, stored: &Stored<'_>) {
    let (cells, rows, cols) = (first.cell_count(), first.rows(), first.cols());
    values.add([
        ("first_level", format!("{{{}, 0, {cells}, {rows}, {cols}}}", stored.cell_map).as_str()),
        ("data_len", "$name_level_field(4)"),
        ("data", "$cell_map + $record_len * ($offset)$level_cells"),
        ("cell_map", "($offset)$name_selected.cell_map"),
        ("level_rows", "(int)$name_selected.rows"),
        ("level_cols", "(int)$name_selected.cols"),
        ("level_cells", "$name_selected.cells"),
        ("level", "$name_selected.level"),
    ]);
}
