//! The cases that the judge asks. Every list is the same on every run.

use std::collections::BTreeSet;

use gridbake::room_pairs::max_pairs;

use crate::case::{Case, Problem};

/// How many inputs the room-pairs contest allows.
pub const ROOM_PAIRS_INPUTS: usize = 405_450;

const SEED: u64 = 2020;
const MAX_SIDE: u16 = 30;
const SMALL_FLOOR_CELLS: u16 = 20;
/// Inputs with at most this many pairs, or this many short of the most, are a floor's edges.
const EDGE_WIDTH: u64 = 3;
/// One of each size, and the extreme shapes.
const TELLING_FLOORS: [(u16, u16); 8] =
    [(1, 30), (30, 1), (6, 7), (9, 8), (11, 13), (18, 16), (22, 25), (30, 30)];
const SAMPLE_LEN: u32 = 16_000;
const FIRST_PASS_LEN: usize = 16;

const GAMSTICK_SMALL_COLS: u64 = 40;
const GAMSTICK_MAX_COLS: u64 = 1_000_000_000_000_000_000;
const GAMSTICK_BOUNDARY_CASES: usize = 200_000;
/// The contest's most cases in one input.
const BATCH_LEN: usize = 100_000;

/// Smallest first: by cells, or for gamstick by N, and then by the numbers in order.
pub fn size(case: &Case) -> (u64, Vec<u64>) {
    match *case {
        Case::TwoCats { rows, cols } | Case::RoomPairs { rows, cols, .. } => {
            (u64::from(rows) * u64::from(cols), case.numbers())
        }
        Case::Gamstick { cols, .. } => (cols, case.numbers()),
    }
}

pub fn sorted(cases: impl IntoIterator<Item = Case>) -> Vec<Case> {
    let mut cases: Vec<Case> = cases.into_iter().collect();
    cases.sort_by_cached_key(size);
    cases.dedup();
    cases
}

pub fn two_cats() -> Vec<Case> {
    let grids = (1..=20).flat_map(|rows| (1..=rows).map(move |cols| (rows, cols)));
    sorted(
        grids
            .filter(|(rows, cols)| (2..=20).contains(&(rows * cols)))
            .map(|(rows, cols)| Case::TwoCats { rows, cols }),
    )
}

/// The contest's floors, smallest first.
fn floors() -> Vec<(u16, u16)> {
    let mut floors: Vec<_> =
        (1..=MAX_SIDE).flat_map(|rows| (1..=MAX_SIDE).map(move |cols| (rows, cols))).collect();
    floors.sort_by_key(|&(rows, cols)| (rows * cols, rows));
    floors
}

/// Every room-pairs input, smallest first.
pub fn room_pairs() -> impl Iterator<Item = Case> {
    let inputs = |(rows, cols)| {
        (0..=max_pairs(rows, cols)).map(move |pairs| Case::RoomPairs { rows, cols, pairs })
    };
    floors().into_iter().flat_map(inputs)
}

/// Room-pairs inputs that no other pass has, smallest first.
pub struct Pass {
    pub purpose: Purpose,
    pub cases: Vec<Case>,
}

pub enum Purpose {
    SmallFloors,
    /// A few inputs of each size and shape, which run however slow the solution is.
    EverySize,
    Sample,
}

/// The sample takes these in order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Interest {
    EdgeOfExtremeFloor,
    Edge,
    Ordinary,
}

struct Drawn {
    interest: Interest,
    lot: u32,
    case: Case,
}

pub fn room_pairs_passes() -> Vec<Pass> {
    let is_extreme = |side: u16| side <= 3 || side >= MAX_SIDE - 1;
    let mut random = fastrand::Rng::with_seed(SEED);
    let mut small = Pass { purpose: Purpose::SmallFloors, cases: Vec::new() };
    let mut every_size = Pass { purpose: Purpose::EverySize, cases: Vec::new() };
    let mut sample = Vec::new();
    for case in room_pairs() {
        let Case::RoomPairs { rows, cols, pairs } = case else { continue };
        let most = max_pairs(rows, cols);
        let interest = match pairs <= EDGE_WIDTH || pairs + EDGE_WIDTH >= most {
            true if is_extreme(rows) && is_extreme(cols) => Interest::EdgeOfExtremeFloor,
            true => Interest::Edge,
            false => Interest::Ordinary,
        };
        let lot = random.u32(..ROOM_PAIRS_INPUTS as u32);
        if rows * cols <= SMALL_FLOOR_CELLS {
            small.cases.push(case);
        } else if TELLING_FLOORS.contains(&(rows, cols)) && [0, most / 2, most].contains(&pairs) {
            every_size.cases.push(case);
        } else if interest != Interest::Ordinary || lot < SAMPLE_LEN {
            sample.push(Drawn { interest, lot, case });
        }
    }
    sample.sort_by_key(|drawn| (drawn.interest, drawn.lot));
    let mut passes = vec![small, every_size];
    // A slow solution gets through only the first few, so those are short.
    let mut len = FIRST_PASS_LEN;
    while !sample.is_empty() {
        let cases = sorted(sample.drain(..len.min(sample.len())).map(|drawn| drawn.case));
        passes.push(Pass { purpose: Purpose::Sample, cases });
        len *= 2;
    }
    passes
}

/// Every start on the small boards, and then starts near the lines where the outcome changes.
pub fn gamstick_batches() -> Vec<Vec<Case>> {
    let case = |numbers: [u64; 5]| Case::new(Problem::Gamstick, &numbers).ok();
    let squares = |cols: u64| (1..=2).flat_map(move |row| (1..=cols).map(move |col| (row, col)));
    let small = (1..=GAMSTICK_SMALL_COLS).flat_map(|cols| {
        squares(cols)
            .flat_map(move |(x1, y1)| squares(cols).map(move |(x2, y2)| [cols, x1, y1, x2, y2]))
    });

    let mut random = fastrand::Rng::with_seed(SEED);
    let mut large = BTreeSet::new();
    while large.len() < GAMSTICK_BOUNDARY_CASES {
        large.extend(Some(boundary_start(&mut random)).filter(|&numbers| case(numbers).is_some()));
    }
    let large: Vec<Case> = large.into_iter().filter_map(case).collect();
    let mut batches = vec![small.filter_map(case).collect()];
    batches.extend(large.chunks(BATCH_LEN).map(<[Case]>::to_vec));
    batches
}

/// Not always a valid one.
fn boundary_start(random: &mut fastrand::Rng) -> [u64; 5] {
    let near =
        |value: u64, random: &mut fastrand::Rng| (value + random.u64(0..=6)).saturating_sub(3);
    // Powers of two are where integers overflow and doubles round.
    let (power_of_two, power_of_ten) = (1 << random.u32(6..60), 10u64.pow(random.u32(2..=18)));
    let cols = match random.u8(..4) {
        0 => near(power_of_two, random),
        1 => near(power_of_ten, random),
        2 => near(GAMSTICK_MAX_COLS, random),
        _ => power_of_two + random.u64(..power_of_two),
    };
    let cols = cols.min(GAMSTICK_MAX_COLS);
    let y1 = match random.u8(..4) {
        0 => near(1, random),
        1 => near(cols, random),
        2 => near(cols / 2, random),
        _ => random.u64(1..=cols),
    };
    // The outcome turns on how y1 + y2 compares with N, and on a gap of 0, 1 or more.
    let y2 = match random.u8(..6) {
        0 => near(y1, random),
        1 => random.u64(1..=cols),
        _ => near((cols + 1).saturating_sub(y1), random),
    };
    [cols, random.u64(1..=2), y1, random.u64(1..=2), y2]
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn is_in_order(cases: &[Case]) -> bool {
        cases.windows(2).all(|pair| size(&pair[0]) < size(&pair[1]))
    }

    #[test]
    fn the_lists_are_as_long_as_the_contests_and_smallest_first() {
        assert_eq!(two_cats().len(), 34);
        assert!(is_in_order(&two_cats()));
        let all: Vec<Case> = room_pairs().collect();
        assert_eq!(all.len(), ROOM_PAIRS_INPUTS);
        assert!(is_in_order(&all));
    }

    #[test]
    fn the_room_pairs_passes_share_no_case() {
        let passes = Vec::from_iter(room_pairs_passes().into_iter().map(|pass| pass.cases));
        assert_eq!(passes[0].len(), 960);
        assert!(passes.iter().all(|pass| is_in_order(pass)));
        let all = passes.concat();
        assert_eq!(all.iter().collect::<HashSet<_>>().len(), all.len());
        assert!(passes[1].contains(&Case::RoomPairs { rows: 30, cols: 30, pairs: 1740 }));
    }

    #[test]
    fn gamstick_batches_keep_to_the_contests_limits() {
        let batches = gamstick_batches();
        assert!(batches.iter().all(|batch| batch.len() <= 100_000));
        let all = batches.concat();
        assert!(is_in_order(&all));
        assert_eq!(all.iter().filter(|case| size(case).0 <= 11).count(), 1892);
        assert_eq!(size(&all[all.len() - 1]).0, 10u64.pow(18));
    }
}
