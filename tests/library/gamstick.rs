//! Gamstick against a search of the whole game.

use std::collections::HashMap;

use fastrand::Rng;
use gridbake::gamstick::{self, CheckError, Outcome, Row, Square, StartError};

/// Cell `2 * col + row`, from 0. Index 0 is Miron.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    at: [u32; 2],
    visited: [u32; 2],
    turn: usize,
}

fn search(cols: u32, miron: u32, slava: u32) -> Outcome {
    let start = State { at: [miron, slava], visited: [1 << miron, 1 << slava], turn: 0 };
    let has_won = |state: &State, player: usize| state.visited[player].count_ones() > cols;
    let (mut states, mut ids, mut successors) =
        (vec![start], HashMap::from([(start, 0)]), Vec::new());
    while let Some(&state) = states.get(successors.len()) {
        let (player, cell) = (state.turn, state.at[state.turn]);
        let is_over = has_won(&state, 0) || has_won(&state, 1);
        let targets = [cell, cell ^ 1, cell + 2, cell.wrapping_sub(2)].into_iter();
        let targets = targets
            .filter(|&to| !is_over && to < 2 * cols && state.visited[1 - player] >> to & 1 == 0);
        let id_after = |to: u32| {
            let mut next = State { turn: 1 - player, ..state };
            (next.at[player], next.visited[player]) = (to, state.visited[player] | 1 << to);
            *ids.entry(next).or_insert_with(|| (states.len(), states.push(next)).0)
        };
        successors.push(targets.map(id_after).collect::<Vec<usize>>());
    }

    let can_force_a_win = |player: usize| {
        let mut wins: Vec<bool> = states.iter().map(|state| has_won(state, player)).collect();
        loop {
            let before = wins.clone();
            for (id, next) in
                successors.iter().enumerate().rev().filter(|(_, next)| !next.is_empty())
            {
                let mut next = next.iter().map(|&next| wins[next]);
                wins[id] = if states[id].turn == player {
                    next.any(|wins| wins)
                } else {
                    next.all(|wins| wins)
                };
            }
            if wins == before {
                return wins[0];
            }
        }
    };
    [(0, Outcome::Miron), (1, Outcome::Slava)]
        .into_iter()
        .find(|&(player, _)| can_force_a_win(player))
        .map_or(Outcome::Draw, |found| found.1)
}

fn outcome([cols, x1, y1, x2, y2]: [u64; 5]) -> Result<Outcome, StartError> {
    let square = |x, y| Square::new(if x == 1 { Row::Top } else { Row::Bottom }, y);
    gamstick::outcome(cols, square(x1, y1), square(x2, y2))
}

#[test]
fn every_small_start_matches_the_search() {
    for cols in 1..=6 {
        for (miron, slava) in (0..2 * cols)
            .flat_map(|miron| (0..2 * cols).map(move |slava| (miron, slava)))
            .filter(|(miron, slava)| miron != slava)
        {
            let numbers =
                [cols, miron % 2 + 1, miron / 2 + 1, slava % 2 + 1, slava / 2 + 1].map(u64::from);
            assert_eq!(outcome(numbers), Ok(search(cols, miron, slava)), "{numbers:?}");
        }
    }
}

#[test]
fn the_published_cases_match() {
    let cases = [
        ([5, 1, 1, 2, 3], "Slava"),
        ([1, 1, 1, 2, 1], "Draw"),
        ([3, 1, 1, 2, 3], "Draw"),
        ([4, 1, 2, 1, 4], "Miron"),
        ([4, 1, 2, 2, 4], "Draw"),
        ([6, 1, 6, 2, 3], "Draw"),
        ([5, 1, 2, 1, 4], "Miron"),
        ([5, 1, 1, 1, 3], "Slava"),
        ([5, 1, 1, 2, 4], "Draw"),
    ];
    for (numbers, word) in cases {
        assert_eq!(outcome(numbers).unwrap().to_string(), word);
    }
}

#[test]
fn nothing_overflows_on_the_longest_boards() {
    let in_wide_arithmetic = |numbers: [u64; 5]| {
        let [n, x1, y1, x2, y2] = numbers.map(u128::from);
        let (y1, y2) = if y1 <= y2 { (y1, y2) } else { (n + 1 - y1, n + 1 - y2) };
        let (d, k) = (y2 - y1, (y1 + y2 - 1) / 2);
        match (2 * ((y1 + y2) / 2)).cmp(&n) {
            order if x1 == x2 => {
                [Outcome::Slava, Outcome::Draw, Outcome::Miron][(order as i8 + 1) as usize]
            }
            _ if d > 0 && 2 * k > n => Outcome::Miron,
            _ if d >= 2 && 2 * (k + 1) < n => Outcome::Slava,
            _ => Outcome::Draw,
        }
    };
    let mut random = Rng::with_seed(1);
    for _ in 0..100_000 {
        let cols =
            [u64::MAX, 1 << 63, 10u64.pow(18)][usize::from(random.u8(..3))] - random.u64(..4);
        let mut col = || [1, cols / 2 - 3, cols - 6][usize::from(random.u8(..3))] + random.u64(..7);
        let numbers = [cols, 1, col(), 1 + col() % 2, col()];
        if numbers[1..3] != numbers[3..] {
            assert_eq!(outcome(numbers), Ok(in_wide_arithmetic(numbers)), "{numbers:?}");
        }
    }
}

#[test]
fn a_bad_start_is_an_error() {
    assert_eq!(outcome([0, 1, 1, 2, 1]), Err(StartError::NoColumns));
    assert_eq!(outcome([3, 1, 0, 2, 1]), Err(StartError::MironOffBoard));
    assert_eq!(outcome([3, 1, 4, 2, 1]), Err(StartError::MironOffBoard));
    assert_eq!(outcome([3, 1, 1, 2, 0]), Err(StartError::SlavaOffBoard));
    assert_eq!(outcome([3, 1, 1, 2, 4]), Err(StartError::SlavaOffBoard));
    assert_eq!(outcome([3, 2, 2, 2, 2]), Err(StartError::SameSquare));
}

#[test]
fn the_checker_wants_the_exact_word() {
    const MIRON: Square = Square::new(Row::Top, 2);
    const SLAVA: Square = Square::new(Row::Top, 4);
    const { assert!(matches!(gamstick::outcome(5, MIRON, SLAVA), Ok(Outcome::Miron))) };
    assert_eq!(gamstick::check(5, MIRON, SLAVA, "Miron"), Ok(()));
    for word in ["Slava", "miron", "Miron ", ""] {
        assert_eq!(
            gamstick::check(5, MIRON, SLAVA, word),
            Err(CheckError::Rejected { expected: Outcome::Miron })
        );
    }
    assert_eq!(
        gamstick::check(3, MIRON, SLAVA, "Miron"),
        Err(CheckError::Start(StartError::SlavaOffBoard))
    );
}
