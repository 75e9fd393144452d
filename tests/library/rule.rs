//! The rule for plain grids: against every mouse on small ones, and by its proof on large ones.

use fastrand::Rng;
use gridbake::two_cats::{self, Board, Move, Place};

use crate::oracle::{Level, Spot};

/// How long the best mouse lasts against the rule, from each position.
fn chases(rows: usize, cols: usize) -> Vec<u16> {
    fn length(level: &Level, (a, b, m): Spot, known: &mut [u16]) -> u16 {
        let index = (a * level.places.len() + b) * level.places.len() + m;
        assert_ne!(known[index], u16::MAX, "the chase loops");
        if known[index] == 0 {
            known[index] = u16::MAX;
            let place =
                |cell: usize| Place::new(level.places[cell].0 as u16, level.places[cell].1 as u16);
            let moves = two_cats::rule(place(a), place(b), place(m));
            let step =
                |cat: usize, step: Move| level.steps[cat][step as usize].expect("a legal move");
            let replies = level.mouse_turns((step(a, moves.cat1), step(b, moves.cat2), m));
            known[index] =
                1 + replies.map(|(_, next)| length(level, next, known)).max().unwrap_or(0);
        }
        known[index]
    }
    let (level, mut known) = (Level::grid(rows, cols), vec![0; (rows * cols).pow(3)]);
    level.spots().map(|spot| length(&level, spot, &mut known)).collect()
}

#[test]
fn the_longest_chase_is_rows_plus_columns_less_two_on_grids_with_sides_to_nine() {
    for (rows, cols) in (1..=9).flat_map(|rows| (1..=9).map(move |cols| (rows, cols))).skip(1) {
        assert_eq!(
            chases(rows, cols).into_iter().max(),
            Some((rows + cols - 2) as u16),
            "{rows}x{cols}"
        );
    }
}

#[test]
fn on_12x12_it_averages_under_one_move_more_than_the_solver() {
    let (chases, best) =
        (chases(12, 12), two_cats::summarize(&Board::grid(12, 12).unwrap()).unwrap());
    let extra = chases.iter().copied().map(u64::from).sum::<u64>() - best.total;
    assert_eq!(format!("{:.2}", extra as f64 / chases.len() as f64), "0.85");
}

fn walk(from: Place, to: Place) -> u32 {
    u32::from(from.row.abs_diff(to.row)) + u32::from(from.col.abs_diff(to.col))
}

/// The largest count of docs/rule.md, with the mouse to move.
fn potential((rows, cols): (u16, u16), cats: [Place; 2], mouse: Place) -> i64 {
    let room = |cat: u16, mouse: u16, other_gap: u16, len: u16| match () {
        _ if u32::from(cat.abs_diff(mouse)) + 1 < other_gap.into() => i64::from(len - 1),
        _ if mouse > cat => (len - 1 - cat).into(),
        _ => cat.into(),
    };
    let count = |cat: Place| {
        room(cat.col, mouse.col, cat.row.abs_diff(mouse.row), cols)
            + room(cat.row, mouse.row, cat.col.abs_diff(mouse.col), rows)
            - 1
    };
    cats.into_iter().filter(|&cat| walk(cat, mouse) > 1).map(count).max().unwrap()
}

#[test]
fn its_potential_falls_on_grids_of_any_size() {
    let (mut random, mut falls) = (Rng::with_seed(1), 0);
    for _ in 0..100_000 {
        let mut side = || [u16::MAX, random.u16(1..), random.u16(1..9)][random.usize(..3)];
        let size = (side(), side());
        // The proof's cases turn on walls, diagonals and near misses, so most places are near one.
        let mut near = |anchor: u16, offset: u16, len: u16| {
            let at = [0, len - 1, anchor, anchor.wrapping_add(offset), anchor.wrapping_sub(offset)];
            at[random.usize(..5)].saturating_add_signed(random.i16(-2..=2)).min(len - 1)
        };
        let mouse = Place::new(near(size.0 / 2, 77, size.0), near(size.1 / 3, 77, size.1));
        let cats = [3, size.0 / 4].map(|offset| {
            Place::new(near(mouse.row, offset, size.0), near(mouse.col, offset, size.1))
        });

        let is_inside = |place: &Place| place.row < size.0 && place.col < size.1;
        let cats_turn = |[cat1, cat2]: [Place; 2], mouse| {
            let moves = two_cats::rule(cat1, cat2, mouse);
            let after = [cat1.step(moves.cat1), cat2.step(moves.cat2)];
            let after = after.map(|cat| cat.filter(is_inside).expect("a legal move"));
            (!after.contains(&mouse)).then_some(after)
        };
        let Some(cats) = cats_turn(cats, mouse) else { continue };
        let before = potential(size, cats, mouse);
        assert_eq!(walk(cats[0], cats[1]) % 2, 1);
        assert!((1..=i64::from(size.0) + i64::from(size.1) - 3).contains(&before));
        for mouse in Move::ALL.into_iter().filter_map(|step| mouse.step(step)).filter(is_inside) {
            if let Some(after) = cats_turn(cats, mouse) {
                assert!(potential(size, after, mouse) < before, "{size:?} {cats:?} {mouse}");
                falls += 1;
            }
        }
    }
    assert!(falls > 200_000, "{falls}");
}

#[test]
fn the_rule_reaches_a_still_mouse_on_the_largest_grid() {
    let (mut cats, mouse) =
        ([Place::new(0, 0), Place::new(0, u16::MAX)], Place::new(u16::MAX, 30_000));
    let turns = (1..=two_cats::turn_limit(u16::MAX, u16::MAX)).find(|_| {
        let moves = two_cats::rule(cats[0], cats[1], mouse);
        cats = [cats[0].step(moves.cat1).unwrap(), cats[1].step(moves.cat2).unwrap()];
        cats.contains(&mouse)
    });
    assert!(turns.is_some());
    let edge = Place::new(0, u16::MAX);
    assert_eq!(Move::ALL.map(|step| edge.step(step).is_some()), [true, false, true, true, false]);
}
