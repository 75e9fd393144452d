//! The encoder of packed strategies. docs/formats.md describes the bytes.
//!
//! For each mouse cell, `orders` sets the signposts and finds every pair of orders that is optimal
//! in each position, `rows` picks among them so that few rows of few runs serve all, and this file
//! lays out the result.

mod orders;
mod rows;
mod walks;

use gridbake_core::memory::{self, OutOfMemory};
use gridbake_core::two_cats::packed::{DIRECTORY_ENTRY_LEN, ORDER_BITS, SIGNPOST_BITS, WIDTH_BITS};
use gridbake_core::two_cats::solver::{self, Solution};
use gridbake_core::two_cats::{Cell, Layout};

use orders::Orders;
use rows::SharedRows;
pub use walks::Walks;

/// The decoder reads an index entry as four bytes, and a block may end after three.
const PADDING: u8 = 0;

pub fn pack(solution: &Solution, walks: &Walks) -> Result<Vec<u8>, OutOfMemory> {
    let layout = solution.layout();
    let cells = usize::from(layout.cell_count());
    let pair_count = cells * (cells + 1) / 2;
    let mut optimal = memory::filled(0, cells * pair_count)?;
    let pairs =
        layout.cells().flat_map(|high| (0..=high.id()).map(move |low| (high, Cell::new(low))));
    for (pair, (high, low)) in pairs.enumerate() {
        let by_mouse = optimal[pair..].iter_mut().step_by(pair_count);
        by_mouse
            .zip(solver::optimal_row(solution, high, low))
            .for_each(|(slot, letters)| *slot = letters);
    }

    let by_rank = depth_first(&layout, walks);
    let entry_of = |cell: Cell| DIRECTORY_ENTRY_LEN * usize::from(cell.id());
    let mut data = vec![0; DIRECTORY_ENTRY_LEN * cells];
    for (rank, &cell) in (0u16..).zip(&by_rank) {
        data[entry_of(cell)..][..2].copy_from_slice(&rank.to_le_bytes());
    }
    for (mouse, optimal) in layout.cells().zip(optimal.chunks(pair_count)) {
        let orders = Orders::new(optimal, walks, layout.cells(), mouse);
        let mut nearest_first: Vec<usize> = (0..cells).collect();
        nearest_first.sort_by_key(|&rank| walks.distance(by_rank[rank], mouse));
        let allowed = |rank: usize| {
            by_rank.iter().map(|&other| orders.allowed(by_rank[rank], other)).collect::<Vec<_>>()
        };
        // The nearest cell is the mouse's own, where no cat stands.
        let rows = SharedRows::new(cells, &nearest_first[1..], allowed);

        let (width, block) = block(&rows, &orders, &by_rank);
        // An offset past its 27 bits would fail the check, but tables stay far below 128 MiB.
        let name = (data.len() << WIDTH_BITS | width) as u32;
        data[entry_of(mouse) + 2..][..4].copy_from_slice(&name.to_le_bytes());
        data.try_reserve(block.len() + 1)?;
        data.extend(block);
    }
    data.push(PADDING);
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

/// The width of an index entry, and one mouse cell's bytes: the index, and then the runs.
fn block(rows: &SharedRows, orders: &Orders<'_>, by_rank: &[Cell]) -> (usize, Vec<u8>) {
    let (mut starts, mut runs) = (Vec::new(), Vec::new());
    for mut row in rows.runs() {
        starts.push(runs.len());
        row[0].first_rank = row.len() as u16 - 1;
        runs.extend(row.iter().map(|run| run.first_rank << ORDER_BITS | u16::from(run.orders)));
    }
    let width =
        (usize::BITS - starts.last().unwrap_or(&0).leading_zeros() + SIGNPOST_BITS) as usize;
    let mut block = vec![0; (by_rank.len() * width).div_ceil(8)];
    for (&cell, &row) in by_rank.iter().zip(&rows.row_of_rank) {
        let entry = starts.get(row).unwrap_or(&0) << SIGNPOST_BITS | orders.signposts(cell);
        for place in 0..width {
            let bit = usize::from(cell.id()) * width + place;
            block[bit / 8] |= ((entry >> place & 1) as u8) << (bit % 8);
        }
    }
    block.extend(runs.into_iter().flat_map(u16::to_le_bytes));
    (width, block)
}
