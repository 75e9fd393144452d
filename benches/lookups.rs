//! The tables against what a program would do without them. A figure is the best of many runs.

use std::fmt::Write;
use std::hint::black_box;
use std::time::Instant;

use gridbake::room_pairs;
use gridbake::two_cats::{self, Cell, Place, Position};

const RUNS: usize = 200;

fn main() {
    println!("{:<44}{:>13}{:>13}   ratio", "", "baseline", "ours");
    one_move();
    whole_strategy();
    plan_as_text();
}

/// Nanoseconds for one of the `items` that each side does in a run. The two take turns.
fn race(items: usize, mut baseline: impl FnMut(), mut ours: impl FnMut()) -> (f64, f64) {
    let time = |work: &mut dyn FnMut()| {
        let started = Instant::now();
        work();
        started.elapsed().as_secs_f64() * 1e9 / items as f64
    };
    (0..RUNS).fold((f64::MAX, f64::MAX), |best, _| {
        (best.0.min(time(&mut baseline)), best.1.min(time(&mut ours)))
    })
}

fn report(name: &str, (baseline, ours): (f64, f64)) {
    let (ratio, way) =
        if ours > baseline { (ours / baseline, "slower") } else { (baseline / ours, "faster") };
    println!("{name:<44}{baseline:>10.2} ns{ours:>10.2} ns   {ratio:.1}x {way}");
}

fn one_move() {
    let strategy = black_box(two_cats::lookup(black_box(5), black_box(4)).expect("5x4 is baked"));
    let mut positions: Vec<Position> = strategy.layout().positions().collect();
    let mut array = [[[0u8; 20]; 20]; 20];
    let id = |cell: Cell| usize::from(cell.id());
    for (position, letter) in positions.iter().zip(strategy.as_str().bytes()) {
        array[id(position.cat1)][id(position.cat2)][id(position.mouse)] = letter;
    }
    fastrand::Rng::with_seed(1).shuffle(&mut positions);
    let array = black_box(array);

    let from_array = || {
        for position in black_box(&positions) {
            black_box(array[id(position.cat1)][id(position.cat2)][id(position.mouse)]);
        }
    };
    let from_handle = || {
        for &position in black_box(&positions) {
            black_box(strategy.cat_moves(position));
        }
    };
    report("one move, against an array", race(positions.len(), from_array, from_handle));
}

/// What a contest solution does.
fn by_the_rule(rows: u16, cols: u16) -> String {
    let places: Vec<Place> =
        (0..rows).flat_map(|row| (0..cols).map(move |col| Place::new(row, col))).collect();
    let mut letters = String::with_capacity(places.len().pow(3));
    for &cat1 in &places {
        for &cat2 in &places {
            let mice = places.iter().filter(|&&mouse| mouse != cat1 && mouse != cat2);
            letters.extend(mice.map(|&mouse| two_cats::rule(cat1, cat2, mouse).letter()));
        }
    }
    letters
}

fn whole_strategy() {
    const CALLS: usize = 100;
    let built =
        || (0..CALLS).for_each(|_| drop(black_box(by_the_rule(black_box(5), black_box(4)))));
    let baked = || {
        (0..CALLS).for_each(|_| drop(black_box(two_cats::catch_mouse(black_box(5), black_box(4)))))
    };
    report("catch_mouse(5, 4), against the rule", race(CALLS, built, baked));
}

fn plan_as_text() {
    let plan = |pairs| {
        room_pairs::construct(black_box(30), black_box(30), black_box(pairs))
            .ok()
            .flatten()
            .expect("a plan")
    };
    let text = plan(0).to_string();
    let (mut copy, mut drawn) = (text.clone(), text.clone());
    let copied = || {
        for _ in 0..=1740 {
            copy.clear();
            copy.push_str(black_box(&text));
            black_box(&copy);
        }
    };
    let constructed = || {
        for pairs in 0..=1740 {
            drawn.clear();
            let _ = write!(drawn, "{}", plan(pairs));
            black_box(&drawn);
        }
    };
    report("a 30x30 plan as text, against a copy", race(1741, copied, constructed));
}
