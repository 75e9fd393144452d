//! What the programs in src/bin share. A panic, such as a failed assertion, exits QEMU with 1.

#![no_std]

use core::panic::PanicInfo;

use cortex_m as _;
use cortex_m_semihosting::{debug, hprintln};
use gridbake::two_cats::{Distance, Distances, Position, Strategy};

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
pub fn play_every_position(cats: &Strategy<'_>, mouse: &Distances<'_>) -> Option<u16> {
    cats.layout().positions().try_fold(0, |longest, start| {
        let moves = chase(cats, mouse, start)?;
        assert_eq!(mouse.distance(start), Some(Distance::Capture(moves)));
        Some(moves.max(longest))
    })
}

fn chase(cats: &Strategy<'_>, mouse: &Distances<'_>, mut position: Position) -> Option<u16> {
    let layout = cats.layout();
    for turn in 1..u16::MAX {
        position = layout.move_cats(position, cats.cat_moves(position)?)?;
        if position.is_caught() {
            return Some(turn);
        }
        position = layout.move_mouse(position, mouse.mouse_move(position)?)?;
    }
    None
}

/// Every size with up to 20 cells.
pub fn small_sizes() -> impl Iterator<Item = (u16, u16)> {
    (1..=20).flat_map(|rows| (1..=20 / rows).map(move |cols| (rows, cols)))
}
