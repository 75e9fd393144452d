//! Shares rows among the leading cat's cells, and cuts each into runs.
//!
//! Most positions allow several orders, so cells whose needs differ can still share a row. Of two
//! cats the one with the earlier row leads, so a row need not answer for the cells of earlier ones.

use gridbake_core::memory::{self, OutOfMemory};

/// A set of orders, with a bit for each.
pub type Allowed = u64;

/// Later than every row.
const NO_ROW_YET: usize = usize::MAX;

/// Ranks from `first_rank` up to the next run's, all served by the same orders.
pub struct Run {
    pub first_rank: u16,
    pub orders: u8,
}

/// The rows of one mouse cell.
pub struct SharedRows {
    /// By the leading cat's rank.
    pub row_of_rank: Vec<usize>,
    rows: Vec<Row>,
}

struct Row {
    /// By the other cat's rank: what suits every cell of this row.
    allowed: Vec<Allowed>,
    runs: usize,
}

impl SharedRows {
    pub fn new(cells: usize) -> Self {
        Self { row_of_rank: vec![NO_ROW_YET; cells], rows: Vec::new() }
    }

    /// Adds a cell to the row that grows least by it, or gives it a new one.
    pub fn add(&mut self, rank: usize, needs: &[Allowed]) -> Result<(), OutOfMemory> {
        let alone = self.runs_to_suit(self.rows.len(), None, needs, usize::MAX).unwrap_or_default();
        let (mut best, mut most_growth) = ((self.rows.len(), alone), alone);
        for (index, row) in self.rows.iter().enumerate().rev() {
            if let Some(runs) =
                self.runs_to_suit(index, Some(&row.allowed), needs, row.runs + most_growth)
            {
                best = (index, runs);
                let Some(less) = runs.checked_sub(row.runs + 1) else { break };
                most_growth = less;
            }
        }
        let (index, runs) = best;
        match self.rows.get_mut(index) {
            Some(row) => {
                row.allowed.iter_mut().zip(needs).for_each(|(shared, own)| *shared &= own);
                row.runs = runs;
            }
            None => {
                self.rows.push(Row { allowed: memory::collected(needs.iter().copied())?, runs })
            }
        }
        self.row_of_rank[rank] = index;
        Ok(())
    }

    /// How many runs row `index` takes to suit `needs` too; `None` if it cannot within `limit`.
    fn runs_to_suit(
        &self,
        index: usize,
        row: Option<&[Allowed]>,
        needs: &[Allowed],
        limit: usize,
    ) -> Option<usize> {
        let (mut runs, mut lasting) = (1, Allowed::MAX);
        for ((one, other), &its_row) in
            row.unwrap_or(needs).iter().zip(needs).zip(&self.row_of_rank)
        {
            let both = if its_row < index { Allowed::MAX } else { one & other };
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

    /// Each row as runs, every one as long as some orders last.
    pub fn runs(&self) -> impl Iterator<Item = Vec<Run>> {
        self.rows.iter().enumerate().map(|(index, row)| {
            let mut runs = vec![(0, Allowed::MAX)];
            let ranks = (0..)
                .zip(&row.allowed)
                .filter(|&(rank, _)| self.row_of_rank[usize::from(rank)] >= index);
            for (rank, &allowed) in ranks {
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
