//! The least that a program needs. Each one in src/bin adds a single call to it.

#![no_std]

use cortex_m as _;
use cortex_m_semihosting::debug;
use gridbake::two_cats::{Cell, Position};

pub use core::hint::black_box;

#[panic_handler]
fn fail(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        debug::exit(debug::EXIT_FAILURE);
    }
}

/// Defines the program, which evaluates an expression and exits.
#[macro_export]
macro_rules! program {
    ($call:expr) => {
        #[cortex_m_rt::entry]
        fn main() -> ! {
            let _ = $crate::black_box($call);
            loop {
                cortex_m_semihosting::debug::exit(cortex_m_semihosting::debug::EXIT_SUCCESS);
            }
        }
    };
}

/// One that the compiler cannot see.
pub fn any_position() -> Position {
    black_box(Position::new(Cell::new(0), Cell::new(1), Cell::new(2)))
}
