//! Many moves from a hunt, on its trail and off it, to be traced one instruction at a time.

#![no_std]
#![no_main]

use budgets::{black_box, program};
use gridbake::two_cats::{CatMoves, Move, Position, Start, Trail};
use levels::HUNT;

#[inline(never)]
fn one_move(trail: &mut Trail<'_>, position: &Position) -> Option<CatMoves> {
    trail.cat_moves(*position)
}

fn play(mut position: Position) -> Option<()> {
    let layout = HUNT.layout();
    let mut trail = black_box(&HUNT).trail();
    for reply in Move::ALL.into_iter().cycle().take(10) {
        position =
            layout.move_cats(position, one_move(black_box(&mut trail), black_box(&position))?)?;
        // Two steps between calls are the most work for a trail.
        for _ in 0..2 {
            position = layout.move_mouse(position, reply).unwrap_or(position);
        }
    }
    Some(())
}

fn play_games() {
    let Start { cat1, cat2, .. } = HUNT.start();
    for position in levels::seeded_positions(&HUNT.layout()).take(30) {
        black_box([play(position), play(Position { cat1, cat2, ..position })]);
    }
}

program!(play_games());
