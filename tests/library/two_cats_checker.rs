//! The two-cats checker, on strategies that are not ours and on near misses.

use fastrand::Rng;
use gridbake::two_cats::{self, Board, BoardError, CatMoves, CheckError, Move, Rejection};

use crate::oracle::{self, Level, Spot};

fn rejection(rows: u16, cols: u16, strategy: &str) -> Rejection {
    match two_cats::check(rows, cols, strategy) {
        Err(CheckError::Rejected(rejection)) => rejection,
        other => panic!("{other:?}"),
    }
}

fn after_cats(level: &Level, strategy: &[u8], spot: Spot) -> Spot {
    let value =
        usize::from(strategy[level.spots().position(|other| other == spot).unwrap()] - b'A');
    level.cat_turns(spot).find(|turn| turn.0 == value).unwrap().1
}

/// The longest chase against a strategy, by iteration; `None` if some chase never ends.
pub fn longest_chase(level: &Level, strategy: &[u8]) -> Option<usize> {
    let mut free: std::collections::HashMap<Spot, Spot> =
        level.spots().map(|spot| (spot, after_cats(level, strategy, spot))).collect();
    (1..).find_map(|moves| {
        let before = free.clone();
        free.retain(|_, after| {
            level.mouse_turns(*after).any(|(_, next)| before.contains_key(&next))
        });
        (free.is_empty() || free.len() == before.len()).then_some(free.is_empty().then_some(moves))
    })?
}

/// Plays the mouse's moves from a rejection, and returns each position that it reaches alive.
fn replay(level: &Level, strategy: &[u8], start: Spot, mouse_moves: &[Move]) -> Vec<Spot> {
    let mut spots = vec![start];
    for &reply in mouse_moves {
        let after = after_cats(level, strategy, spots[spots.len() - 1]);
        spots.push(level.mouse_turns(after).find(|turn| turn.0 == reply as usize).unwrap().1);
    }
    spots
}

#[test]
fn it_agrees_with_iteration_as_a_strategy_is_made_slower_and_slower() {
    let (level, limit, mut random) = (Level::grid(3, 2), 8, Rng::with_seed(1));
    let mut strategy = two_cats::baked::<3, 2>().as_str().as_bytes().to_vec();
    let spots: Vec<Spot> = level.spots().collect();
    let (mut just_in_time, mut one_move_late, mut endless) = (0, 0, 0);
    for _ in 0..3000 {
        let (mut changed, index) = (strategy.clone(), random.u32(..spots.len() as u32) as usize);
        let letters: Vec<_> = level.cat_turns(spots[index]).collect();
        changed[index] = b'A' + letters[random.u32(..letters.len() as u32) as usize].0 as u8;
        let (text, longest) =
            (std::str::from_utf8(&changed).unwrap(), longest_chase(&level, &changed));
        assert_eq!(two_cats::check_on(&level.board(), text).is_ok(), longest.is_some());
        if longest.is_some_and(|moves| moves <= limit) {
            assert_eq!(two_cats::check(3, 2, text), Ok(()));
            just_in_time += usize::from(longest == Some(limit));
            strategy = changed;
            continue;
        }
        match rejection(3, 2, text) {
            Rejection::TooSlow { start, mouse_moves } => {
                assert_eq!(
                    replay(&level, &changed, oracle::spot(start), &mouse_moves).len(),
                    limit + 1
                );
                one_move_late += usize::from(longest == Some(limit + 1));
            }
            Rejection::Endless { start, mouse_moves, repeats_from } => {
                let spots = replay(&level, &changed, oracle::spot(start), &mouse_moves);
                assert_eq!((spots.last(), longest), (Some(&spots[repeats_from]), None));
                endless += 1;
            }
            other => panic!("{other}"),
        }
    }
    assert!(
        just_in_time > 0 && one_move_late > 0 && endless > 0,
        "{just_in_time} {one_move_late} {endless}"
    );
}

#[test]
fn one_idle_position_is_an_endless_chase() {
    let mut strategy = two_cats::baked::<5, 4>().as_str().to_string();
    strategy.replace_range(7219.., "A");
    let Rejection::Endless { start, mouse_moves, .. } = rejection(5, 4, &strategy) else {
        panic!()
    };
    let spots = replay(&Level::grid(5, 4), strategy.as_bytes(), oracle::spot(start), &mouse_moves);
    assert!(spots.contains(&(19, 19, 18)));
}

#[test]
fn a_malformed_strategy_is_rejected_with_the_cause() {
    assert_eq!(rejection(2, 1, ""), Rejection::Length { expected: 2, found: 0 });
    assert_eq!(rejection(2, 1, "KFK"), Rejection::Length { expected: 2, found: 3 });
    let second = oracle::position((1, 1, 0));
    for found in ['Z', 'k', '@', 'é'] {
        assert_eq!(
            rejection(2, 1, &format!("K{found}")),
            Rejection::Letter { index: 1, position: Some(second), found }
        );
    }
    assert_eq!(
        rejection(2, 1, "KF\n").to_string(),
        r"letter 2 (from 0) is '\n', not a letter from A to Y"
    );
    let moves = CatMoves { cat1: Move::Up, cat2: Move::Down };
    assert_eq!(
        rejection(2, 1, "KH"),
        Rejection::Step { index: 1, position: second, moves, cat: 2 }
    );
    assert_eq!(
        rejection(2, 1, "PF").to_string(),
        "letter 0 (from 0; cats on cells 0 and 0, mouse on 1) is 'P', which moves cat 1 left, off the board or into a wall"
    );
    assert_eq!(two_cats::check(1, 1, ""), Err(CheckError::Board(BoardError::TooFewCells)));
}

#[test]
fn a_wall_stops_a_step_and_a_tunnel_allows_one() {
    assert_eq!(two_cats::check_on(&Board::torus(2, 1).unwrap(), "FK"), Ok(()));
    let walled = Board::from_map("#\n.\n.").unwrap();
    assert!(matches!(
        two_cats::check_on(&walled, "FF"),
        Err(CheckError::Rejected(Rejection::Step { cat: 1, .. }))
    ));
}
