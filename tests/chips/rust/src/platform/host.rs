//! The machine whose answers are the right ones.

use std::io::Write;

pub fn print(bytes: &[u8]) {
    std::io::stdout().write_all(bytes).unwrap();
}

pub fn stop() -> ! {
    std::process::exit(0)
}
