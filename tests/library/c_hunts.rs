//! Hunts in C give the moves that Rust's were checked for, in one level or in several.

use fastrand::Rng;
use gridbake::two_cats::{Cell, Hunt, Move};
use gridbake_build::join_hunts;

use crate::baking::bake;
use crate::c_header::output_of;
use crate::hunts::{Call, Ground};
use crate::oracle::{self, Level};
use crate::{mirrors, packed};

/// A level's number, and a call with the answer that it must give there.
type Step = (usize, Call);

/// What tests/data/replay.c must print of one level.
fn facts(ground: &Ground) -> Vec<i64> {
    let file = ground.baked.to_bytes();
    let hunt = Hunt::from_bytes(&file).unwrap();
    let Level { rows, cols, places, steps, .. } = &ground.level;
    let mut facts = [*rows, *cols, places.len(), ground.home.0, ground.home.1].map(Some).to_vec();
    facts.push(hunt.start().mouse.map(usize::from));
    facts.extend([None; 9]);
    for (cell, &(row, col)) in places.iter().enumerate() {
        facts.extend([row, col, cell].map(Some));
        facts.extend(steps[cell]);
        let [cat1, cat2] = [cell, places.len() - 1 - cell].map(|id| Cell::new(id as u16));
        facts.push(Some(packed::value(hunt.go_home(cat1, cat2))));
    }
    facts.extend([None; 9]);
    facts.into_iter().map(|fact| fact.map_or(-1, |fact| fact as i64)).collect()
}

/// `preamble` stands before the header.
pub fn assert_replays(header: &str, preamble: &str, grounds: &[Ground], script: &[Step]) {
    let steps = script.iter().map(|&(level, Call { is_first, spot: (a, b, m), .. })| {
        format!("{{{level}, {a}, {b}, {m}, {}}}", u8::from(is_first))
    });
    let steps = Vec::from_iter(steps).join(", ");
    let program =
        format!("{preamble}\n#define SCRIPT {steps}\n{}", include_str!("../data/replay.c"));

    let largest =
        |size: fn(&Level) -> usize| grounds.iter().map(|ground| size(&ground.level)).max().unwrap();
    let sizes = [
        largest(|level| level.rows),
        largest(|level| level.cols),
        largest(|level| level.places.len()),
    ];
    let mut expected = vec![grounds.len() as i64];
    expected.extend(sizes.map(|size| size as i64));
    for (next, ground) in (1..).zip(grounds) {
        expected.extend(facts(ground));
        expected.extend([if next < grounds.len() { next as i64 } else { -1 }, -1]);
    }
    expected
        .extend(script.iter().flat_map(|(_, call)| [call.value as i64, call.is_chasing.into()]));
    expected.extend([-1, -1, 0]);
    assert_eq!(output_of(header, &[&program], None), expected);
}

fn assert_joined_replays(random: &mut Rng, preamble: &str, levels: Vec<Level>) {
    let grounds = Vec::from_iter(levels.into_iter().map(|level| Ground::new(random, level)));
    let mut script = Vec::new();
    for (number, ground) in grounds.iter().enumerate() {
        script.extend(ground.play(random, 1500).into_iter().map(|call| (number, call)));
    }
    let baked = Vec::from_iter(grounds.iter().map(|ground| ground.baked.clone()));
    assert_replays(&join_hunts("chase", &baked).unwrap(), preamble, &grounds, &script);
}

/// Its columns take two bytes.
fn far_corner() -> Level {
    Level::new(3, 300, true, |row, col| !(2..=294).contains(&col) && (row, col) != (1, 298))
}

#[test]
#[ignore = "needs cc and c++"]
fn one_hunt_gives_rusts_moves_through_every_disturbance() {
    let mut random = Rng::with_seed(1);
    let mut levels = vec![Level::grid(1, 2), Level::grid(5, 6), far_corner()];
    levels.extend((0..4).map(|_| Level::random(&mut random)));
    levels.extend((0..5).map(|_| mirrors::level(&mut random)));
    for level in levels {
        assert_joined_replays(&mut random, "", vec![level]);
    }
}

#[test]
#[ignore = "needs cc and c++"]
fn several_hunts_share_a_header() {
    let mut random = Rng::with_seed(2);
    for first in [Level::grid(4, 5), far_corner()] {
        let mut levels = vec![first, Level::sprawling(&mut random, 14, 70)];
        levels.extend((0..6).map(|_| Level::random(&mut random)));
        levels.extend((0..8).map(|_| mirrors::level(&mut random)));
        assert_joined_replays(&mut random, "", levels);
    }
}

#[test]
#[ignore = "needs cc and c++"]
fn a_trail_from_another_level_does_not_hold() {
    let corridor = || {
        let level = Level::grid(1, 9);
        let baked = bake(&level.board(), |bake| bake.hunt().start("0 0"));
        Ground { level, home: (0, 0), baked }
    };
    let grounds = [corridor(), corridor()];
    let file = grounds[0].baked.to_bytes();
    let hunt = Hunt::from_bytes(&file).unwrap();
    let mut trail = hunt.trail();
    let first = trail.cat_moves(oracle::position((0, 0, 8))).unwrap();
    let next = hunt.layout().move_cats(oracle::position((0, 0, 8)), first).unwrap();
    let onward = trail.cat_moves(next).unwrap();
    let homeward = hunt.go_home(next.cat1, next.cat2).unwrap();
    assert!([onward.cat1, onward.cat2].contains(&Move::Right) && onward != homeward);

    let step = |level, spot, moves| {
        let value = packed::value(Some(moves));
        (level, Call { is_first: false, spot, value, is_chasing: level == 0 })
    };
    let laying = step(0, (0, 0, 8), first);
    let then = |level, moves| step(level, oracle::spot(next), moves);
    let header =
        join_hunts("chase", &grounds.each_ref().map(|ground| ground.baked.clone())).unwrap();
    assert_replays(&header, "", &grounds, &[laying, then(0, onward), laying, then(1, homeward)]);
}

#[test]
#[ignore = "needs cc and c++"]
fn a_game_may_place_and_read_the_table_itself() {
    // A read of an array that was placed anywhere else gives 255.
    let preamble = r#"
        extern const unsigned char __start_external[], __stop_external[];
        static unsigned fetch(const unsigned char *at) {
            return at >= __start_external && at < __stop_external ? *at : 255;
        }
        #define CHASE_IN_FLASH(array) __attribute__((section("external")))
        #define CHASE_FROM_FLASH(array, at) fetch(array + at)"#;
    assert_joined_replays(&mut Rng::with_seed(3), preamble, vec![far_corner()]);
}
