//! Packed tables against value iteration, and their sizes.

use fastrand::Rng;
use gridbake::two_cats::{Board, CatMoves, PackedMouse, PackedStrategy};
use gridbake_build::Bake;

use crate::baking::{bake, split};
use crate::oracle::{self, ESCAPE, Level, Spot};

pub fn pack(board: &Board) -> (Vec<u8>, Vec<u8>) {
    let file = bake(board, Bake::packed).to_bytes();
    let (header, data) = split(&file);
    (header.to_vec(), data.to_vec())
}

/// Returns how many positions were escapes. `moves` gives a letter's value.
pub fn assert_is_optimal(level: &Level, mut moves: impl FnMut(Spot) -> usize) -> usize {
    let truth = level.solve();
    for spot in level.spots() {
        assert_is_right(level, &truth, spot, moves(spot));
    }
    level.spots().filter(|&spot| truth(spot) == ESCAPE).count()
}

/// A letter's value must be a quickest, or at an escape close in. Returns where it leads.
pub fn assert_is_right(
    level: &Level,
    truth: &impl Fn(Spot) -> u16,
    spot: Spot,
    value: usize,
) -> Spot {
    let (_, after) = level.cat_turns(spot).find(|turn| turn.0 == value).expect("a legal letter");
    if truth(spot) == ESCAPE {
        let walks = &level.walks[spot.2];
        for (from, to) in [(spot.0, after.0), (spot.1, after.1)] {
            assert!(
                walks[to] + 1 == walks[from] || (walks[from] == 9999 && to == from),
                "{spot:?}"
            );
        }
    } else {
        assert_eq!(level.worst(after, truth), truth(spot) - 1, "{spot:?} on {:?}", level.places);
    }
    after
}

/// `reply` gives a move's value.
pub fn assert_lasts_longest(level: &Level, mut reply: impl FnMut(Spot) -> usize) {
    let truth = level.solve();
    for spot in level.spots() {
        let value = reply(spot);
        let (_, after) =
            level.mouse_turns(spot).find(|turn| turn.0 == value).expect("a legal move");
        assert_eq!(truth(after), level.worst(spot, &truth), "{spot:?} on {:?}", level.places);
    }
}

pub fn value(moves: Option<CatMoves>) -> usize {
    moves.unwrap().letter() as usize - 65
}

#[test]
fn random_boards_are_played_perfectly_by_both_sides() {
    let mut random = Rng::with_seed(1);
    let mut levels =
        vec![Level::grid(1, 2), Level::grid(8, 8), Level::sprawling(&mut random, 14, 70)];
    levels.extend((0..80).map(|_| Level::random(&mut random)));
    let mut escapes = 0;
    for level in levels {
        let (header, data) = pack(&level.board());
        let packed = PackedStrategy::from_v1(&header, &data).unwrap();
        crate::solver::assert_same_layout(&packed.layout(), &level);
        escapes +=
            assert_is_optimal(&level, |spot| value(packed.cat_moves(oracle::position(spot))));
        let file = bake(&level.board(), Bake::mouse_side).to_bytes();
        let mouse = PackedMouse::from_bytes(&file).unwrap();
        assert_lasts_longest(&level, |spot| {
            mouse.mouse_move(oracle::position(spot)).unwrap() as usize
        });
        for spot in [(0, 1, 0), (1, 0, 0), (level.places.len(), 0, 1), (0, 0, 65_535)] {
            assert_eq!(packed.cat_moves(oracle::position(spot)), None);
            assert_eq!(mouse.mouse_move(oracle::position(spot)), None);
        }
    }
    assert!(escapes > 0);
}

#[test]
fn a_walk_of_over_255_steps_is_followed() {
    let (header, data) = pack(&Board::grid(1, 260).unwrap());
    let packed = PackedStrategy::from_v1(&header, &data).unwrap();
    let file = bake(&Board::grid(1, 260).unwrap(), Bake::mouse_side).to_bytes();
    let mouse = PackedMouse::from_bytes(&file).unwrap();
    assert_eq!(
        gridbake::two_cats::chase(&packed, &mouse, oracle::position((0, 1, 257))).count(),
        258
    );
}

#[test]
fn tables_stay_small() {
    let size = |board: &Board| {
        let (header, data) = pack(board);
        header.len() + data.len()
    };
    let sprawling = Level::sprawling(&mut Rng::with_seed(2), 24, 150).board();
    let blocks = Board::from_fn(13, 17, gridbake::two_cats::Edges::Closed, |row, col| {
        row % 3 == 0 || col % 4 == 0
    })
    .unwrap();
    let sizes = [size(&Board::grid(8, 8).unwrap()), size(&sprawling), size(&blocks)];
    assert!(sizes[0] <= 13 * 1024 && sizes[1] <= 75 * 1024 && sizes[2] <= 129 * 1024, "{sizes:?}");
    assert!(bake(&Board::grid(8, 8).unwrap(), Bake::mouse_side).size() <= 10 * 1024);
}

#[test]
fn damaged_bytes_give_an_error_or_legal_moves() {
    let mut random = Rng::with_seed(3);
    let level = Level::scattered(&mut random, 4, 5, true, 17);
    let intact = pack(&level.board());
    let mut loaded = 0;
    for _ in 0..600 {
        let (mut header, mut data) = intact.clone();
        for _ in 0..random.u8(1..40) {
            let bytes = if random.u8(..40) == 0 { &mut header } else { &mut data };
            let at = random.u32(..bytes.len() as u32) as usize;
            bytes[at] = if random.bool() { random.u8(..) } else { 255 };
        }
        let Ok(packed) = PackedStrategy::from_v1(&header, &data) else { continue };
        for position in packed.layout().positions() {
            assert!(
                packed
                    .cat_moves(position)
                    .is_none_or(|moves| packed.layout().move_cats(position, moves).is_some())
            );
        }
        loaded += 1;
    }
    assert!(loaded > 500);
}
