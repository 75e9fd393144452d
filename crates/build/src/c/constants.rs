//! The formats' constants, under the names that the templates have for them.

use gridbake_core::table::CELL_RECORD_LEN;
use gridbake_core::two_cats::{book, packed, rows};

pub const CONSTANTS: [(&str, u32); 15] = [
    ("$CELL_RECORD_LEN", CELL_RECORD_LEN as u32),
    ("$START_COUNT_LEN", book::START_COUNT_LEN as u32),
    ("$START_LEN", book::START_LEN as u32),
    ("$CELL_BITS", book::CELL_BITS),
    ("$MULTIPLIER", book::MULTIPLIER),
    ("$WINDOW", book::WINDOW as u32),
    ("$PROBES", book::PROBES as u32),
    ("$DIRECTORY_ENTRY_LEN", rows::DIRECTORY_ENTRY_LEN as u32),
    ("$WIDTH_BITS", rows::WIDTH_BITS),
    ("$WIDTH_MASK", (1 << rows::WIDTH_BITS) - 1),
    ("$ORDER_BITS", rows::ORDER_BITS),
    ("$ORDER_MASK", (1 << rows::ORDER_BITS) - 1),
    ("$ORDERS_OF_ONE", 1 << (rows::ORDER_BITS / 2)),
    ("$SIGNPOST_BITS", packed::SIGNPOST_BITS),
    ("$FOLLOW_FIRST", packed::FOLLOW_FIRST as u32),
];
