//! Looks up every baked plan, and compares it with the one that is constructed.

#![no_std]
#![no_main]

use core::fmt::{self, Write};

use cortex_m_rt::entry;
use cortex_m_semihosting::hprintln;
use gridbake::room_pairs;

/// Fails unless what is written is the start of its text, and keeps the rest.
struct Expected(&'static str);

impl Write for Expected {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        self.0 = self.0.strip_prefix(piece).ok_or(fmt::Error)?;
        Ok(())
    }
}

#[entry]
fn main() -> ! {
    for (rows, cols) in firmware::small_sizes() {
        for pairs in 0..=room_pairs::max_pairs(rows, cols) {
            let mut baked = Expected(room_pairs::lookup(rows, cols, pairs).expect("a baked input"));
            if let Ok(Some(plan)) = room_pairs::construct_without_table(rows, cols, pairs) {
                assert!(write!(baked, "{plan}").is_ok());
            }
            assert!(baked.0.is_empty());
        }
    }
    hprintln!("every baked plan is the constructed one");
    firmware::succeed()
}
