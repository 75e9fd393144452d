//! What a hunt promises, against a perfect mouse on the 3x4 grid.

use gridbake::two_cats::{self, Distance, Hunt, Position, Trail};

use crate::baked::{CORNER, HUNT};

/// On this grid no walk home and no chase is longer.
const LONGEST: u16 = 5;

pub fn check() {
    for hunt in [HUNT, CORNER] {
        let home = hunt.start();
        for position in hunt.layout().positions() {
            let moves = moves_to_capture(&hunt, hunt.trail(), position);
            assert!(moves <= 2 * LONGEST);
            if (position.cat1, position.cat2) == (home.cat1, home.cat2) {
                let best = two_cats::baked_distances::<3, 4>().distance(position);
                assert_eq!(Some(Distance::Capture(moves)), best);
            }
            assert_rests_at_home(&hunt, position);
            assert_recovers_from_a_pause(&hunt, position);
        }
    }
}

fn moves_to_capture(hunt: &Hunt<'_>, mut trail: Trail<'_>, mut position: Position) -> u16 {
    for moves in 1..100 {
        position = hunt.layout().move_cats(position, trail.cat_moves(position).unwrap()).unwrap();
        if position.is_caught() {
            return moves;
        }
        position = flee(hunt, position);
    }
    panic!("the mouse escapes");
}

fn flee(hunt: &Hunt<'_>, position: Position) -> Position {
    let reply = two_cats::baked_distances::<3, 4>().mouse_move(position).unwrap();
    hunt.layout().move_mouse(position, reply).unwrap()
}

fn assert_rests_at_home(hunt: &Hunt<'_>, Position { mut cat1, mut cat2, .. }: Position) {
    for _ in 0..LONGEST {
        let moves = hunt.go_home(cat1, cat2).unwrap();
        cat1 = hunt.layout().step(cat1, moves.cat1).unwrap();
        cat2 = hunt.layout().step(cat2, moves.cat2).unwrap();
    }
    assert_eq!((cat1, cat2), (hunt.start().cat1, hunt.start().cat2));
}

/// The game drops the cats' first moves, and does not say so.
fn assert_recovers_from_a_pause(hunt: &Hunt<'_>, position: Position) {
    let mut trail = hunt.trail();
    assert!(trail.cat_moves(position).is_some());
    moves_to_capture(hunt, trail, flee(hunt, position));
}
