//! One game loop for every table, and the conversions of the small types.

use fastrand::Rng;
use gridbake::two_cats::{
    self, CatMoves, Cats, Cell, Distances, Layout, Mouse, Move, PackedMouse, PackedStrategy, Place,
    Position, Strategy,
};
use gridbake_build::Bake;

use crate::baking::bake;
use crate::oracle::{self, ESCAPE, Level};

#[test]
fn any_cats_against_any_mouse_take_as_long_as_the_oracle_says() {
    let mut random = Rng::with_seed(1);
    for level in (0..12).map(|_| Level::random(&mut random)) {
        let (board, truth) = (level.board(), level.solve());
        let (plain, packed) =
            (bake(&board, Bake::distances).to_bytes(), bake(&board, Bake::packed).to_bytes());
        let solution = two_cats::solve(&board).unwrap();
        let all_cats: [&dyn Cats; 3] = [
            &Strategy::from_bytes(&plain).unwrap(),
            &PackedStrategy::from_bytes(&packed).unwrap(),
            &solution,
        ];
        let replies = bake(&board, Bake::mouse_side).to_bytes();
        let mice: [&dyn Mouse; 3] = [
            &Distances::from_bytes(&plain).unwrap(),
            &PackedMouse::from_bytes(&replies).unwrap(),
            &solution,
        ];
        for (cats, mouse) in all_cats.into_iter().flat_map(|cats| mice.map(|mouse| (cats, mouse))) {
            assert_eq!(cats.layout(), mouse.layout());
            for spot in level.spots().step_by(41) {
                let turns: Vec<_> =
                    two_cats::chase(cats, mouse, oracle::position(spot)).take(99).collect();
                let length = two_cats::play(cats, mouse, oracle::position(spot));
                assert_eq!(length, Some(oracle::distance(truth(spot))));
                let last = turns.last().unwrap();
                assert_eq!(turns.len(), truth(spot).min(99).into());
                assert_eq!(
                    [last.after.is_caught(), last.mouse.is_none()],
                    [truth(spot) != ESCAPE; 2]
                );
            }
        }
    }
}

#[test]
fn a_chase_ends_before_an_illegal_move() {
    struct Always(Move);
    impl Mouse for Always {
        fn layout(&self) -> Layout<'_> {
            two_cats::baked::<1, 9>().layout()
        }
        fn mouse_move(&self, _: Position) -> Option<Move> {
            Some(self.0)
        }
    }
    let turns = |spot| {
        two_cats::chase(&two_cats::baked::<1, 9>(), &Always(Move::Right), oracle::position(spot))
            .count()
    };
    assert_eq!([(0, 0, 6), (0, 0, 8), (0, 0, 0), (0, 0, 9)].map(turns), [2, 0, 0, 0]);
    let (cats, start) = (two_cats::baked::<1, 9>(), oracle::position((0, 0, 6)));
    assert_eq!(two_cats::play(&cats, &Always(Move::Right), start), None);
}

#[test]
fn small_types_convert_both_ways() {
    assert_eq!(
        (u16::from(Cell::from(7)), usize::from(Cell::new(7)), Cell::new(7).to_string()),
        (7, 7, "7".into())
    );
    assert_eq!((Place::from((1, 2)), Place::new(1, 2).into()), (Place { row: 1, col: 2 }, (1, 2)));
    assert_eq!(Move::ALL.map(u8::from).map(Move::try_from), Move::ALL.map(Ok));
    let moves = CatMoves { cat1: Move::Down, ..CatMoves::default() };
    assert_eq!(
        (char::from(moves), 'K'.try_into(), moves.to_string()),
        ('K', Ok(moves), "down and stay".into())
    );
    assert!(Move::try_from(5).is_err() && CatMoves::try_from('Z').is_err());
}
