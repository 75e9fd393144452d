//! A solution's distances, sliced by the mouse's cell, so that each slice is packed and checked alone.
//!
//! Cells go by rank here. A slice is a triangle, with a number for each unordered pair of cats.

use gridbake_core::memory::{self, OutOfMemory};
use gridbake_core::two_cats::solver::{self, Solution};
use gridbake_core::two_cats::{Cell, Distance};

use crate::encode::walks::Walks;
use crate::encode::work::Stage;
use crate::error::Error;

/// The distance where the mouse can run for ever. Where it is caught, the distance is 0.
pub const ESCAPE: u16 = u16::MAX;

pub struct Slices {
    pub walks: Walks,
    /// The cells in an order that follows corridors, along which the best moves change least.
    pub by_rank: Vec<Cell>,
    /// By rank: the rank that each move leads to.
    pub steps: Vec<[Option<u16>; 5]>,
    /// By the higher cat, then the mouse, then the lower cat.
    rows: Vec<Vec<u8>>,
    /// Whether a distance takes two bytes.
    is_wide: bool,
}

impl Slices {
    /// Takes the solution, whose memory is then free for the packing.
    pub fn new(solution: Solution, stage: &Stage<'_>) -> Result<Self, Error> {
        let walks = Walks::new(&solution.layout())?;
        let by_rank = walks.depth_first();
        let mut rank_of = vec![0; by_rank.len()];
        (0..).zip(&by_rank).for_each(|(rank, &cell)| rank_of[usize::from(cell)] = rank);
        let ranked = |target: Option<Cell>| Some(rank_of[usize::from(target?)]);
        let steps = by_rank.iter().map(|&cell| walks.steps(cell).map(ranked)).collect();

        let is_wide = solution.summary().longest >= u8::MAX.into();
        // Reserved on this thread, whose heap has the room that the solver has given back.
        let mut rows = Vec::new();
        for pairs in 1..=by_rank.len() {
            rows.push(memory::reserved((by_rank.len() * pairs) << usize::from(is_wide))?);
        }
        stage.for_each_cell(&mut rows, |high, row| {
            match is_wide {
                true => fill_row(row, &solution, &by_rank, high, u16::to_le_bytes),
                false => fill_row(row, &solution, &by_rank, high, |moves| [moves as u8]),
            }
            Ok(())
        })?;
        Ok(Self { walks, by_rank, steps, rows, is_wide })
    }

    pub fn cells(&self) -> usize {
        self.by_rank.len()
    }

    /// With the cats to move, how many moves they need.
    pub fn distances(&self, mouse: usize) -> Result<Vec<u16>, OutOfMemory> {
        let mut slice = memory::reserved(pair(self.cells(), 0))?;
        for row in &self.rows {
            let len = row.len() / self.cells();
            let bytes = &row[mouse * len..][..len];
            if self.is_wide {
                slice.extend(bytes.chunks_exact(2).map(|two| u16::from_le_bytes([two[0], two[1]])));
            } else {
                slice.extend(
                    bytes.iter().map(|&byte| if byte == u8::MAX { ESCAPE } else { byte.into() }),
                );
            }
        }
        Ok(slice)
    }

    /// With the mouse to move, the distance after its best reply.
    pub fn after_best_reply(&self, mouse: usize) -> Result<Vec<u16>, OutOfMemory> {
        let mut longest = self.distances(mouse)?;
        for &next in self.steps[mouse][1..].iter().flatten() {
            for (longest, reply) in longest.iter_mut().zip(self.distances(next.into())?) {
                // A mouse that is caught has no reply.
                *longest = if *longest == 0 { 0 } else { reply.max(*longest) };
            }
        }
        Ok(longest)
    }
}

/// Where a slice has two cats.
#[inline]
pub fn pair(one: usize, other: usize) -> usize {
    let high = one.max(other);
    high * (high + 1) / 2 + one.min(other)
}

/// A slice's numbers for one cat, by the rank of the other.
pub fn line<T: Copy>(slice: &[T], cells: usize, cat: usize) -> impl Iterator<Item = T> {
    let lower = slice[pair(cat, 0)..][..cat].iter().copied();
    lower.chain((cat..cells).map(move |high| slice[high * (high + 1) / 2 + cat]))
}

fn fill_row<const WIDTH: usize>(
    row: &mut Vec<u8>,
    solution: &Solution,
    by_rank: &[Cell],
    high: usize,
    to_bytes: impl Fn(u16) -> [u8; WIDTH],
) {
    let line_len = (high + 1) * WIDTH;
    row.resize(by_rank.len() * line_len, 0);
    for low in 0..=high {
        let distances = solver::distance_row(solution, by_rank[high], by_rank[low]);
        for (line, &mouse) in row.chunks_exact_mut(line_len).zip(by_rank) {
            line[low * WIDTH..][..WIDTH].copy_from_slice(&to_bytes(
                match distances[usize::from(mouse)] {
                    Distance::Capture(moves) => moves,
                    Distance::Escape => ESCAPE,
                },
            ));
        }
        for caught in [high, low] {
            row[caught * line_len + low * WIDTH..][..WIDTH].fill(0);
        }
    }
}
