//! The encoder of packed strategies. docs/formats.md describes the bytes.
//!
//! `orders` finds every pair of orders that is optimal in each position, `rows` picks among them
//! so that few rows of few runs serve a mouse cell, and this file lays out the result.

mod orders;
mod rows;
mod walks;

use gridbake_core::memory::{self, OutOfMemory};
use gridbake_core::two_cats::packed::ORDER_BITS;
use gridbake_core::two_cats::solver::{self, Solution};
use gridbake_core::two_cats::{Cell, Layout};

use rows::SharedRows;
pub use walks::Walks;

/// The decoder reads an index entry as four bytes, and a block may end after two.
const PADDING: [u8; 2] = [0; 2];

pub fn pack(solution: &Solution, walks: &Walks) -> Result<Vec<u8>, OutOfMemory> {
    let layout = solution.layout();
    let cells = usize::from(layout.cell_count());
    let pairs =
        || layout.cells().flat_map(|high| (0..=high.id()).map(move |low| (high, Cell::new(low))));
    let mut optimal = memory::reserved(cells * (cells + 1) / 2 * cells)?;
    pairs().for_each(|(high, low)| optimal.extend(solver::optimal_row(solution, high, low)));

    let by_rank = depth_first(&layout, walks);
    let mut data = vec![0; 6 * cells];
    for (rank, cell) in (0u16..).zip(&by_rank) {
        data[6 * usize::from(cell.id())..][..2].copy_from_slice(&rank.to_le_bytes());
    }
    data.try_reserve(cells * (cells + 1) / 2)?;
    data.extend(pairs().map(|(high, low)| walks.modulo_256(high, low)));

    let blocks_start = data.len();
    for mouse in layout.cells() {
        let start = (data.len() - blocks_start) as u32;
        data[6 * usize::from(mouse.id()) + 2..][..4].copy_from_slice(&start.to_le_bytes());
        let block = block(&SharedRows::new(orders::allowed(&optimal, walks, &by_rank, mouse)?));
        data.try_reserve(block.len() + PADDING.len())?;
        data.extend(block);
    }
    data.extend(PADDING);
    Ok(data)
}

/// The cells in an order that follows corridors, along which the best orders change least.
fn depth_first(layout: &Layout<'_>, walks: &Walks) -> Vec<Cell> {
    let mut seen = vec![false; layout.cell_count().into()];
    let mut order = Vec::new();
    let mut stack: Vec<Cell> = layout.cells().rev().collect();
    while let Some(cell) = stack.pop() {
        if !std::mem::replace(&mut seen[usize::from(cell.id())], true) {
            order.push(cell);
            stack.extend(walks.steps(cell).iter().rev().flatten());
        }
    }
    order
}

/// One mouse cell's bytes: the width of an index entry, the index, and the runs.
fn block(rows: &SharedRows) -> Vec<u8> {
    let (mut starts, mut runs) = (Vec::new(), Vec::new());
    for mut row in rows.runs() {
        starts.push(runs.len());
        row[0].first_rank = row.len() as u16 - 1;
        runs.extend(row.iter().map(|run| run.first_rank << ORDER_BITS | u16::from(run.orders)));
    }
    let width = (usize::BITS - starts.last().unwrap_or(&0).leading_zeros()) as usize;
    let mut block = vec![0; 1 + (rows.row_of_cell.len() * width).div_ceil(8)];
    block[0] = width as u8;
    for (cell, &row) in rows.row_of_cell.iter().enumerate() {
        for place in 0..width {
            let bit = cell * width + place;
            block[1 + bit / 8] |= ((starts[row] >> place & 1) as u8) << (bit % 8);
        }
    }
    block.extend(runs.into_iter().flat_map(u16::to_le_bytes));
    block
}
