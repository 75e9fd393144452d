//! Gives each cell a bit, so that the mouse's move is a few shifts of a short vector.
//!
//! The cats' cells are ranked in the same order. Neighbours then have close ranks, which is what
//! lets a round work in place.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::bits::{Set, WIDTHS};
use crate::two_cats::walking::{self, UNREACHABLE};
use crate::two_cats::{Cell, Layout, MAX_CELLS, Place};

/// The rest of a round costs about as much as this many shifts.
const COST_BESIDE_SHIFTS: usize = 6;

/// A numbering of a board's cells.
#[derive(Clone)]
pub struct Placement {
    /// The width of a vector.
    pub words: usize,
    /// By cell id: where each move leads.
    pub steps: Vec<[Option<Cell>; 5]>,
    /// By cell id: its rank.
    pub rank_of: Vec<u16>,
    /// By rank: the cell's bit. Increasing, with gaps where there are walls.
    pub bit_of: Vec<u16>,
    /// All those bits.
    pub all_cells: Set,
    /// By bit: the cell's rank.
    pub rank_at: Vec<u16>,
    /// By rank: the ranks that one move reaches, sorted. An impossible move counts as staying.
    pub around: Vec<[u16; 5]>,
    /// By rank: the table's rows that working out this one may read. Both ends only ever rise.
    pub reads: Vec<Range<usize>>,
}

impl Placement {
    /// The quickest numbering, or if `spares_memory` the quickest of the narrowest.
    pub fn new(layout: &Layout<'_>, spares_memory: bool) -> Self {
        let steps = walking::steps(layout);
        let places: Vec<Place> = layout.cells().filter_map(|cell| layout.place(cell)).collect();
        let (dense, boxed) = (breadth_first(&steps), by_bounding_box(&places, layout.wraps()));
        let is_too_wide = spares_memory && width(&boxed) > width(&dense);
        let is_slower = cost(&boxed, &steps) > cost(&dense, &steps);
        let bits = if is_too_wide || is_slower { dense } else { boxed };

        let mut bit_of: Vec<u16> = bits.iter().map(|&bit| bit as u16).collect();
        bit_of.sort_unstable();
        let words = width(&bits).unwrap_or_default();
        let mut rank_at = vec![0; 64 * words];
        let mut all_cells = Set::EMPTY;
        for (rank, &bit) in bit_of.iter().enumerate() {
            all_cells.insert(bit.into());
            rank_at[usize::from(bit)] = rank as u16;
        }
        let rank_of: Vec<u16> = bits.iter().map(|&bit| rank_at[bit]).collect();
        let mut around = vec![[0; 5]; steps.len()];
        for (&rank, targets) in rank_of.iter().zip(&steps) {
            let ranks = &mut around[usize::from(rank)];
            *ranks = targets.map(|target| target.map_or(rank, |cell| rank_of[cell.index()]));
            ranks.sort_unstable();
        }
        let mut reads: Vec<_> =
            around.iter().map(|ranks| ranks[0].into()..usize::from(ranks[4]) + 1).collect();
        for rank in 1..reads.len() {
            reads[rank].end = reads[rank].end.max(reads[rank - 1].end);
        }
        for rank in (1..reads.len()).rev() {
            reads[rank - 1].start = reads[rank - 1].start.min(reads[rank].start);
        }
        Self { words, steps, rank_of, bit_of, all_cells, rank_at, around, reads }
    }

    /// The farthest back that any row reads.
    pub fn lag(&self) -> usize {
        self.reads.iter().enumerate().map(|(rank, reads)| rank - reads.start).max().unwrap_or(0)
    }

    #[inline(always)]
    pub fn cells(&self) -> usize {
        self.bit_of.len()
    }

    #[inline(always)]
    pub fn bit_of_cell(&self, cell: Cell) -> usize {
        self.bit_of[self.rank_of[cell.index()] as usize] as usize
    }

    /// The ranks of two cats as the table's row and column: the higher first.
    #[inline(always)]
    pub fn pair(&self, cat1: Cell, cat2: Cell) -> (usize, usize) {
        let (one, two) = (self.rank_of[cat1.index()] as usize, self.rank_of[cat2.index()] as usize);
        if one >= two { (one, two) } else { (two, one) }
    }
}

/// The narrowest width that holds these bits, and takes no more memory than the largest board.
fn width(bits: &[usize]) -> Option<usize> {
    let needed = bits.iter().max()? / 64 + 1;
    let words = WIDTHS.iter().copied().find(|&words| words >= needed)?;
    let largest = u32::from(MAX_CELLS);
    (words as u32 * (bits.len() as u32).pow(2) <= largest / 64 * largest.pow(2)).then_some(words)
}

fn cost(bits: &[usize], steps: &[[Option<Cell>; 5]]) -> usize {
    let Some(words) = width(bits) else { return usize::MAX };
    let mut distances = Set::EMPTY;
    for (from, targets) in bits.iter().zip(steps) {
        for to in targets.iter().flatten() {
            distances.insert(bits[to.index()].abs_diff(*from));
        }
    }
    // Each distance is a shift both ways, but for a stay.
    let shifts = 2 * usize::from(distances.count()) - 1;
    words * (shifts + COST_BESIDE_SHIFTS)
}

/// Line by line across the open cells' bounding box: four shifts, but a wall takes a bit too.
fn by_bounding_box(places: &[Place], wraps: bool) -> Vec<usize> {
    let span = |axis: fn(&Place) -> u16| {
        let first = places.iter().map(axis).min().unwrap_or_default();
        let offsets: Vec<usize> =
            places.iter().map(|place| usize::from(axis(place) - first)).collect();
        (offsets.iter().max().map_or(0, |last| last + 1), offsets)
    };
    let (rows, cols) = (span(|place| place.row), span(|place| place.col));
    let ((lines, line_of), (line_len, within)) =
        if rows.0 >= cols.0 { (rows, cols) } else { (cols, rows) };
    // Taking lines from both ends in turn keeps a torus's first and last lines together.
    let fold = |line: usize| (2 * line).min(2 * (lines - line) - 1);
    let bit = |(line, within)| if wraps { fold(line) } else { line } * line_len + within;
    line_of.into_iter().zip(within).map(bit).collect()
}

/// With no gaps, from one end of each area to the other: for boards that sprawl.
fn breadth_first(steps: &[[Option<Cell>; 5]]) -> Vec<usize> {
    const UNPLACED: usize = UNREACHABLE as usize;
    let mut bits = vec![UNPLACED; steps.len()];
    let mut placed = 0;
    while let Some(first) = bits.iter().position(|&bit| bit == UNPLACED) {
        let first = Cell::new(first as u16);
        let far_end = walking::walk(steps, first).order.pop().unwrap_or(first);
        for cell in walking::walk(steps, far_end).order {
            bits[cell.index()] = placed;
            placed += 1;
        }
    }
    bits
}
