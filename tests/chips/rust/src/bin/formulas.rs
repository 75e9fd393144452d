//! What needs no table, at sizes past 16 bits.

#![no_std]
#![no_main]

use core::hint::black_box;

use chips::{Checksum, report};
use gridbake::gamstick::{self, Row, Square};
use gridbake::room_pairs::{self, Plan, Side};
use gridbake::two_cats::{self, Place};

chips::program!(run);

const COORDINATES: [u16; 5] = [0, 255, 256, 32_768, u16::MAX];

fn run() {
    report("rule", rule);
    report("gamstick", gamstick);
    report("walls", walls);
    report("drawings", drawings);
}

fn rule(sum: &mut Checksum) {
    let each = || black_box(COORDINATES).into_iter();
    let places = || each().flat_map(|row| each().map(move |col| Place::new(row, col)));
    for cat in places() {
        sum.number(two_cats::turn_limit(cat.row, cat.col));
        for mouse in places() {
            sum.byte(two_cats::rule(cat, Place::new(cat.col, cat.row), mouse).letter() as u8);
        }
    }
}

fn gamstick(sum: &mut Checksum) {
    for cols in black_box([5, 65_537, 1 << 32, u64::MAX]) {
        let starts = [0, 1, cols / 3, cols / 2, cols / 2 + 1, cols / 2 + 2, cols - 1, cols];
        for miron in starts.map(|col| Square::new(Row::Top, col)) {
            for row in [Row::Top, Row::Bottom] {
                for col in starts {
                    let outcome = gamstick::outcome(cols, miron, Square::new(row, col));
                    sum.byte(outcome.map_or(u8::MAX, |outcome| outcome as u8));
                }
            }
        }
    }
}

fn walls(sum: &mut Checksum) {
    for (rows, cols) in [(300, 300), (32_767, 20_000), (u16::MAX, u16::MAX)] {
        let most = room_pairs::max_pairs(black_box(rows), cols);
        sum.number(most);
        for pairs in [2, most / 3, most / 3 + 1, most - 1] {
            let plan = plan(rows, cols, pairs);
            for row in [0, rows / 3 - 1, rows / 3, rows / 3 + 1, rows - 1, rows] {
                for col in [0, cols / 3 - 1, cols / 3, cols / 3 + 1, cols - 1, cols] {
                    for side in [Side::Top, Side::Bottom, Side::Left, Side::Right] {
                        sum.byte(plan.has_wall(row, col, side).map_or(2, u8::from));
                    }
                }
            }
        }
    }
}

/// Past 16 bits in turn: a run of walls, a row, and a block of rows that are alike.
fn drawings(sum: &mut Checksum) {
    sum.text(plan(1, 40_000, 35_000));
    sum.text(plan(4, 16_384, 0));
    sum.text(plan(200, 100, 1_000));
    sum.number(plan(32_767, 1, 0).rows().len() as u64);
    plan(7, 5, 30).rows().for_each(|row| sum.text(row));
}

fn plan(rows: u16, cols: u16, pairs: u64) -> Plan {
    let (rows, cols, pairs) = black_box((rows, cols, pairs));
    room_pairs::construct_without_table(rows, cols, pairs).unwrap().unwrap()
}
