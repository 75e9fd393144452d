//! Counts what the rounds find.

use super::bits::Bits;
use super::placement::Placement;
use super::table::{Row, Rows};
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
    pub fn add_round<const W: usize>(&mut self, rows: &[Row<W>], round: u32, caught: u64) {
        self.summary.escapes -= caught;
        self.summary.total += u64::from(round) * caught;
        if caught > 0 {
            self.summary.longest = round as u16;
        }
        let has_finished_pair = |row: &Row<W>| usize::from(row.unfinished.count()) < row.safe.len();
        if self.summary.best_start.is_none() && rows.iter().any(has_finished_pair) {
            self.summary.capture_time = Some(round as u16);
            self.summary.best_start =
                self.pairs_from(Cell::new(0), Cell::new(0)).find(|&(cat1, cat2)| {
                    let (high, low) = self.placement.pair(cat1, cat2);
                    rows[high].survivor_counts[low] == 0
                });
        }
    }

    /// Moves `hardest_start` on to the first position that will survive the coming round.
    ///
    /// It never moves back, so all the rounds together look at each pair about once.
    pub fn find_survivor<const W: usize>(&mut self, rows: &[Row<W>]) {
        let placement = self.placement;
        let Position { cat1, cat2, .. } = self.summary.hardest_start;
        let survivor = self.pairs_from(cat1, cat2).find_map(|(cat1, cat2)| {
            let (high, low) = placement.pair(cat1, cat2);
            if rows[high].survivor_counts[low] == 0 {
                return None;
            }
            let survivors = placement.around[low].iter().fold(Bits::FULL, |survivors, &other| {
                survivors
                    & Rows { first: 0, rows }.safe_after_any(&placement.around[high], other.into())
            });
            if survivors.is_empty() {
                return None;
            }
            let mut cells = (0..placement.cells() as u16).map(Cell::new);
            let mouse = cells.find(|&mouse| survivors.has(placement.bit_of_cell(mouse)))?;
            Some(Position { cat1, cat2, mouse })
        });
        self.summary.hardest_start = survivor.unwrap_or(self.summary.hardest_start);
    }

    pub fn finish(self) -> Summary {
        match self.summary.escapes {
            0 => self.summary,
            _ => Summary { capture_time: None, best_start: None, ..self.summary },
        }
    }

    /// The pairs with `cat1 <= cat2` in order of id, from one of them on.
    fn pairs_from(&self, cat1: Cell, cat2: Cell) -> impl Iterator<Item = (Cell, Cell)> + use<> {
        let cells = self.placement.cells() as u16;
        (cat1.id()..cells).flat_map(move |one| {
            let first = if one == cat1.id() { cat2.id() } else { one };
            (first..cells).map(move |two| (Cell::new(one), Cell::new(two)))
        })
    }
}
