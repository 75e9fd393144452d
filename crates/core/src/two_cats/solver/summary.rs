//! Counts what the rounds find.

use super::bits::Set;
use super::placement::Placement;
use super::table::Row;
use crate::two_cats::{Cell, Position};

/// Whether two cats always win on a board, how fast, and from where. Lengths count cat moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Summary {
    /// From how many positions the mouse can run for ever.
    pub escapes: u64,
    /// The longest chase from any other position.
    pub longest: u16,
    /// The sum of the chases from all the other positions.
    pub total: u64,
    /// The first position that the mouse escapes from, or else the first with the longest chase.
    pub hardest_start: Position,
    /// The chase if the cats choose their start and then the mouse its own: 0 on two cells, where
    /// it has none left. `None` if there are escapes.
    pub capture_time: Option<u16>,
    /// The first start for the cats that achieves the capture time.
    pub best_start: Option<(Cell, Cell)>,
}

/// A summary in the making.
pub struct Tally<'a> {
    placement: &'a Placement,
    positions: u64,
    /// Until the end, `escapes` counts every position that is not yet decided.
    summary: Summary,
}

impl<'a> Tally<'a> {
    pub fn new(placement: &'a Placement) -> Self {
        let cells = placement.cells() as u64;
        let positions = cells * (cells - 1) * (cells - 1);
        let hardest_start = Position::new(Cell::new(0), Cell::new(0), Cell::new(1));
        let summary = Summary {
            escapes: positions,
            longest: 0,
            total: 0,
            hardest_start,
            capture_time: None,
            best_start: None,
        };
        Self { placement, positions, summary }
    }

    pub fn all_decided(&self) -> bool {
        self.summary.escapes == 0
    }

    pub fn share_decided(&self) -> f64 {
        1.0 - self.summary.escapes as f64 / self.positions as f64
    }

    /// Counts the positions that a round has decided.
    pub fn add_round(&mut self, rows: &[Row], round: u32, caught: u64) {
        self.summary.escapes -= caught;
        self.summary.total += u64::from(round) * caught;
        if caught > 0 {
            self.summary.longest = round as u16;
        }
        if self.summary.best_start.is_none() && rows.iter().any(|row| row.has_finished_pair) {
            self.summary.capture_time = Some(round as u16);
            let first = (Cell::new(0), Cell::new(0));
            self.summary.best_start =
                self.first_pair(rows, first, true, |cat1, cat2| Some((cat1, cat2)));
        }
    }

    /// Moves `hardest_start` on to the first position that will survive the coming round.
    ///
    /// It never moves back, so all the rounds together look at each pair about once.
    pub fn find_survivor(&mut self, rows: &[Row]) {
        let placement = self.placement;
        let Position { cat1, cat2, .. } = self.summary.hardest_start;
        let survivor = self.first_pair(rows, (cat1, cat2), false, |cat1, cat2| {
            let (high, low) = placement.pair(cat1, cat2);
            let survivors = self.survivors(rows, high, low);
            if survivors.is_empty() {
                return None;
            }
            let mut cells = (0..placement.cells() as u16).map(Cell::new);
            let mouse = cells.find(|&mouse| survivors.has(placement.bit_of_cell(mouse)))?;
            Some(Position { cat1, cat2, mouse })
        });
        self.summary.hardest_start = survivor.unwrap_or(self.summary.hardest_start);
    }

    /// Where the mouse is safe after every move of a pair of cats, given their ranks.
    fn survivors(&self, rows: &[Row], high: usize, low: usize) -> Set {
        let Placement { words, ref around, .. } = *self.placement;
        let mut survivors = self.placement.all_cells;
        for one in around[high] {
            for other in around[low] {
                let safe = &rows[usize::from(one.max(other))].safe;
                let vector = &safe[usize::from(one.min(other)) * words..][..words];
                survivors.0.iter_mut().zip(vector).for_each(|(word, safe)| *word &= safe);
            }
        }
        survivors
    }

    pub fn finish(self) -> Summary {
        match self.summary.escapes {
            0 => self.summary,
            _ => Summary { capture_time: None, best_start: None, ..self.summary },
        }
    }

    /// The first answer that `probe` has for a pair with `cat1 <= cat2`, in order of id from
    /// `from` on. It is asked about only the finished pairs, or only the others.
    fn first_pair<T>(
        &self,
        rows: &[Row],
        from: (Cell, Cell),
        is_finished: bool,
        probe: impl Fn(Cell, Cell) -> Option<T>,
    ) -> Option<T> {
        let ranks = &self.placement.rank_of;
        for cat1 in from.0.index()..ranks.len() {
            let one = ranks[cat1];
            let first = if cat1 == from.0.index() { from.1.index() } else { cat1 };
            for (cat2, &other) in (first..).zip(&ranks[first..]) {
                let row = &rows[usize::from(one.max(other))];
                if (row.survivor_counts[usize::from(one.min(other))] == 0) != is_finished {
                    continue;
                } else if let Some(found) = probe(Cell::new(cat1 as u16), Cell::new(cat2 as u16)) {
                    return Some(found);
                }
            }
        }
        None
    }
}
