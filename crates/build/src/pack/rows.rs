//! Shares rows among the nearer cat's cells, and cuts each into runs.
//!
//! Most positions allow several orders and half are never asked about, so rows that are not equal
//! can still be served by one.

use std::cmp::Reverse;

use super::orders::Allowed;

/// Ranks from `first_rank` up to the next run's, all served by one pair of orders.
pub struct Run {
    pub first_rank: u16,
    pub orders: u8,
}

/// The rows of one mouse cell.
pub struct SharedRows {
    /// By the nearer cat's cell.
    pub row_of_cell: Vec<usize>,
    /// What suits all of a row's cells, and how many runs that takes.
    rows: Vec<(Vec<Allowed>, usize)>,
}

impl SharedRows {
    /// Takes the most demanding cells first, and adds each to the row that grows least by it.
    pub fn new(allowed: Vec<Vec<Allowed>>) -> Self {
        let mut shared = Self { row_of_cell: vec![0; allowed.len()], rows: Vec::new() };
        let count = |row: &[Allowed]| runs_to_suit(row, row, usize::MAX).unwrap_or_default();
        let mut cells: Vec<_> =
            allowed.into_iter().enumerate().map(|(cell, row)| (count(&row), cell, row)).collect();
        cells.sort_by_key(|&(runs, cell, _)| (Reverse(runs), cell));
        for (runs, cell, row) in cells {
            shared.row_of_cell[cell] = shared.add(row, runs);
        }
        shared
    }

    fn add(&mut self, allowed: Vec<Allowed>, runs_alone: usize) -> usize {
        let (mut best, mut most_growth) = (None, runs_alone);
        for (index, (row, runs)) in self.rows.iter().enumerate().rev() {
            if let Some(joined) = runs_to_suit(row, &allowed, runs + most_growth) {
                best = Some((index, joined));
                let Some(less) = (joined - runs).checked_sub(1) else { break };
                most_growth = less;
            }
        }
        let Some((index, joined)) = best else {
            self.rows.push((allowed, runs_alone));
            return self.rows.len() - 1;
        };
        let (row, runs) = &mut self.rows[index];
        row.iter_mut().zip(allowed).for_each(|(shared, own)| *shared &= own);
        *runs = joined;
        index
    }

    /// Each row as runs, every one as long as some pair of orders lasts.
    pub fn runs(&self) -> impl Iterator<Item = Vec<Run>> {
        self.rows.iter().map(|(row, _)| {
            let mut runs: Vec<(u16, Allowed)> = Vec::new();
            for (rank, &allowed) in (0..).zip(row) {
                match runs.last_mut() {
                    Some((_, lasting)) if *lasting & allowed != 0 => *lasting &= allowed,
                    _ => runs.push((rank, allowed)),
                }
            }
            let run = |(first_rank, lasting): (u16, Allowed)| Run {
                first_rank,
                orders: lasting.trailing_zeros() as u8,
            };
            runs.into_iter().map(run).collect()
        })
    }
}

/// How many runs one row needs to suit both; `None` if it cannot, or needs more than `limit`.
fn runs_to_suit(one: &[Allowed], other: &[Allowed], limit: usize) -> Option<usize> {
    let (mut runs, mut lasting) = (1, Allowed::MAX);
    for (one, other) in one.iter().zip(other) {
        let both = one & other;
        lasting &= both;
        if lasting == 0 {
            (runs, lasting) = (runs + 1, both);
            if both == 0 || runs > limit {
                return None;
            }
        }
    }
    Some(runs)
}
