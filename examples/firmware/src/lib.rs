//! What the programs in src/bin share. A panic, such as a failed assertion, exits QEMU with 1.

#![no_std]

use core::panic::PanicInfo;

use cortex_m as _;
use cortex_m_semihosting::{debug, hprintln};
use gridbake::two_cats::{self, Cats, Distance, Distances, Mouse, Position};

#[panic_handler]
fn fail(info: &PanicInfo<'_>) -> ! {
    hprintln!("{}", info);
    exit(debug::EXIT_FAILURE)
}

pub fn succeed() -> ! {
    exit(debug::EXIT_SUCCESS)
}

fn exit(status: debug::ExitStatus) -> ! {
    loop {
        debug::exit(status);
    }
}

/// Plays out every position against the best mouse, and returns the longest chase.
pub fn play_every_position(cats: &impl Cats, mouse: &Distances<'_>) -> Option<u16> {
    cats.layout().positions().try_fold(0, |longest, start| {
        let moves = moves_to_capture(cats, mouse, start)?;
        assert_eq!(mouse.distance(start), Some(Distance::Capture(moves)));
        Some(moves.max(longest))
    })
}

/// How many moves the cats take; `None` if a side has no move.
pub fn moves_to_capture(cats: &impl Cats, mouse: &impl Mouse, start: Position) -> Option<u16> {
    let capture = two_cats::chase(cats, mouse, start).position(|turn| turn.after.is_caught());
    capture.map(|turns_before| turns_before as u16 + 1)
}

/// Every size with up to 20 cells.
pub fn small_sizes() -> impl Iterator<Item = (u16, u16)> {
    (1..=20).flat_map(|rows| (1..=20 / rows).map(move |cols| (rows, cols)))
}
