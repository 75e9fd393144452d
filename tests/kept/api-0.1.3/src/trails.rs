//! A trail outlives its handle, tells whether it chases, and lets each cat ask by itself.

use gridbake::two_cats::{Hunt, Position, Trail};

use crate::baked::{HUNT, HUNT_FILE};

const _: () = assert!(!HUNT.trail().is_chasing());

struct Game<'a> {
    hunt: Hunt<'a>,
    trail: Trail<'a>,
}

fn game(file: &[u8]) -> Game<'_> {
    let hunt = Hunt::from_bytes(file).unwrap();
    Game { hunt, trail: hunt.trail() }
}

pub fn check() {
    let home = HUNT.start();
    for mouse in HUNT.layout().cells().filter(|&cell| cell != home.cat1 && cell != home.cat2) {
        let Game { hunt, mut trail } = game(HUNT_FILE);
        let mut position = Position::new(home.cat1, home.cat2, mouse);
        for ask in 0..40 {
            let Some(moves) = trail.cat_moves(position) else { break };
            assert!(trail.is_chasing());
            match ask % 2 {
                0 => position.cat1 = hunt.layout().step(position.cat1, moves.cat1).unwrap(),
                _ => position.cat2 = hunt.layout().step(position.cat2, moves.cat2).unwrap(),
            }
        }
        assert!(position.is_caught() && !trail.is_chasing());
    }
}
