//! Runs rounds until the table stops changing.

use alloc::vec::Vec;

use super::band::Band;
use super::kernels::Kernels;
use super::placement::Placement;
use super::round::Round;
use super::settings::{Solver, report_progress};
use super::spread::Spread;
use super::summary::{Summary, Tally};
use super::table::{self, Row};
use super::workers::Workers;
use crate::memory::{self, OutOfMemory};

/// Each row's [`Row::planes`], and how many a pair has.
#[derive(Clone)]
pub struct Planes {
    pub rows: Vec<Vec<u64>>,
    pub count: usize,
}

/// Solves a board. `plane_count` is a first guess that grows as needed; with 0 no distance is kept.
pub fn run(
    placement: &Placement,
    mut plane_count: usize,
    solver: &Solver<'_>,
) -> Result<(Summary, Planes), OutOfMemory> {
    let spread = Spread::new(placement);
    let threads = solver.threads.count(placement);
    let mut planes = memory::reserved(placement.cells())?;
    let mut rows = table::reserve(placement, plane_count)?;
    let mut bands = memory::collected((0..threads).map(|_| Band::default()))?;
    let workers = Workers::start(threads, solver.threads);
    // Touching the memory for the first time is a tenth of the work, so the threads share it.
    workers.all().for_each(&mut rows, |row| row.start(placement, plane_count));
    let mut tally = Tally::new(placement);
    // On two cells, a pair of cats has no survivors from the start.
    tally.add_round(&rows, 0, 0);

    for number in 1.. {
        if tally.all_decided() || rows.iter().all(|row| row.changed.is_empty()) {
            break;
        }
        if plane_count > 0 && number >> plane_count != 0 {
            rows.iter_mut().try_for_each(|row| row.add_plane(plane_count, placement.words))?;
            plane_count += 1;
        }
        tally.find_survivor(&rows);
        let round = Round { placement, spread: &spread, number, plane_count };
        let caught = play(&round, &mut rows, &mut bands, &workers)?;
        tally.add_round(&rows, number, caught);
        report_progress(solver, tally.share_decided());
    }
    planes.extend(rows.into_iter().map(|row| row.planes));
    Ok((tally.finish(), Planes { rows: planes, count: plane_count }))
}

/// Plays one round, and returns how many positions it decides.
fn play(
    round: &Round<'_>,
    mut rows: &mut [Row],
    bands: &mut [Band],
    workers: &Workers,
) -> Result<u64, OutOfMemory> {
    let words = round.placement.words;
    let kernels = Kernels::of_width(words);
    kernels.mark_due(rows, round);
    let due = rows.iter().map(|row| u64::from(row.due_count)).sum();
    Band::share(bands, rows, due, round.placement)?;
    let workers = workers.for_round(due * words as u64);
    workers.for_each(bands, |band| band.work_out_edges(rows, round, kernels));

    let mut shares = memory::reserved(bands.len())?;
    for band in bands {
        let own;
        (own, rows) = rows.split_at_mut(band.ranks.len());
        shares.push((band, own));
    }
    workers.for_each(&mut shares, |(band, own)| band.sweep(own, round, kernels));
    Ok(shares.iter().map(|(band, _)| band.caught).sum())
}
