//! The encoder of both sides' packed tables. docs/formats.md describes the bytes.
//!
//! `slices` sorts the distances by the mouse's cell. For each slice, `orders` finds every pair of
//! the cats' orders that is right in each position, `rows` picks among them so that few rows of few
//! runs serve all, this file lays out the result, and `check` reads it back.

mod check;
mod orders;
mod rows;
mod slices;

use gridbake_core::memory::{self, OutOfMemory};
use gridbake_core::table::Kind;
use gridbake_core::two_cats::Board;
use gridbake_core::two_cats::lookup::packed::SIGNPOST_BITS;
use gridbake_core::two_cats::lookup::rows::{DIRECTORY_ENTRY_LEN, ORDER_BITS, PADDING, WIDTH_BITS};
use gridbake_core::two_cats::solver::Solution;
use gridbake_tables::Table;

use crate::encode::work::Stage;
use crate::error::Error;
use orders::Orders;
use rows::{Allowed, SharedRows};
use slices::Slices;

/// A checked table of [`Kind::Packed`] or [`Kind::Mouse`].
pub fn pack(
    kind: Kind,
    board: &Board,
    solution: Solution,
    stage: &Stage<'_>,
) -> Result<Table, Error> {
    let [slicing, packing, checking] = stage.split([1, 2, 3]);
    let slices = Slices::new(solution, &slicing)?;
    let block = if kind == Kind::Mouse { mouse_block } else { cats_block };
    let mut blocks = vec![Block::default(); slices.cells()];
    packing.for_each_cell(&mut blocks, |mouse, slot| {
        *slot = block(&slices, mouse)?;
        Ok(())
    })?;
    let table = Table::of_board(kind, board, with_directory(&slices, &blocks)?)?;
    check::check(&table, &slices, &checking)?;
    Ok(table)
}

/// One mouse cell's bytes: the index, and then the runs.
#[derive(Clone, Default)]
struct Block {
    /// The bits of an index entry.
    width: usize,
    bytes: Vec<u8>,
}

fn cats_block(slices: &Slices, mouse: usize) -> Result<Block, OutOfMemory> {
    let orders = Orders::new(slices, mouse)?;
    let rows = shared_rows(slices, mouse, |leader, allowed| orders.allowed(leader, allowed))?;
    Block::new(slices, &rows, SIGNPOST_BITS, |rank| orders.signposts(rank))
}

/// Here the orders are the mouse's move value, and there are no signposts.
fn mouse_block(slices: &Slices, mouse: usize) -> Result<Block, OutOfMemory> {
    let longest = slices.after_best_reply(mouse)?;
    let mut best_replies = memory::filled(0, longest.len())?;
    for (value, target) in slices.steps[mouse].iter().enumerate() {
        let Some(target) = *target else { continue };
        let distances = slices.distances(target.into())?;
        for ((set, distance), &longest) in best_replies.iter_mut().zip(distances).zip(&longest) {
            *set |= u8::from(distance == longest) << value;
        }
    }
    let rows = shared_rows(slices, mouse, |leader, allowed| {
        let sets = slices::line(&best_replies, slices.cells(), leader);
        allowed.iter_mut().zip(sets).for_each(|(allowed, set)| *allowed = set.into());
    })?;
    Block::new(slices, &rows, 0, |_| 0)
}

fn shared_rows(
    slices: &Slices,
    mouse: usize,
    fill: impl Fn(usize, &mut [Allowed]),
) -> Result<SharedRows, OutOfMemory> {
    let walk = |rank: usize| slices.walks.distance(slices.by_rank[rank], slices.by_rank[mouse]);
    let mut nearest_first: Vec<usize> = (0..slices.cells()).filter(|&rank| rank != mouse).collect();
    nearest_first.sort_by_key(|&rank| walk(rank));
    let (mut rows, mut allowed) = (SharedRows::new(slices.cells()), vec![0; slices.cells()]);
    for leader in nearest_first {
        fill(leader, &mut allowed);
        // No cat stands there.
        allowed[mouse] = Allowed::MAX;
        rows.add(leader, &allowed)?;
    }
    Ok(rows)
}

impl Block {
    fn new(
        slices: &Slices,
        rows: &SharedRows,
        signpost_bits: u32,
        signposts: impl Fn(usize) -> usize,
    ) -> Result<Self, OutOfMemory> {
        let (mut starts, mut runs) = (Vec::new(), Vec::new());
        for mut row in rows.runs() {
            starts.push(runs.len());
            row[0].first_rank = row.len() as u16 - 1;
            runs.try_reserve(row.len())?;
            runs.extend(row.iter().map(|run| run.first_rank << ORDER_BITS | u16::from(run.orders)));
        }
        let start_bits = usize::BITS - starts.last().unwrap_or(&0).leading_zeros();
        let width = (start_bits + signpost_bits).max(1) as usize;
        let index_len = (slices.cells() * width).div_ceil(8);
        let mut bytes = memory::reserved(index_len + 2 * runs.len())?;
        bytes.resize(index_len, 0);
        for (rank, (&cell, &row)) in slices.by_rank.iter().zip(&rows.row_of_rank).enumerate() {
            let entry = starts.get(row).unwrap_or(&0) << signpost_bits | signposts(rank);
            for place in 0..width {
                let bit = usize::from(cell) * width + place;
                bytes[bit / 8] |= ((entry >> place & 1) as u8) << (bit % 8);
            }
        }
        bytes.extend(runs.into_iter().flat_map(u16::to_le_bytes));
        Ok(Self { width, bytes })
    }
}

/// The table's data, given the blocks by rank.
fn with_directory(slices: &Slices, blocks: &[Block]) -> Result<Vec<u8>, OutOfMemory> {
    let mut ranks: Vec<usize> = (0..slices.cells()).collect();
    ranks.sort_by_key(|&rank| slices.by_rank[rank]);
    let mut offset = DIRECTORY_ENTRY_LEN * ranks.len();
    let mut data =
        memory::reserved(offset + blocks.iter().map(|block| block.bytes.len()).sum::<usize>() + 1)?;
    for &rank in &ranks {
        data.extend((rank as u16).to_le_bytes());
        // An offset past its 27 bits would fail the check, but tables stay far below 128 MiB.
        data.extend(((offset << WIDTH_BITS | blocks[rank].width) as u32).to_le_bytes());
        offset += blocks[rank].bytes.len();
    }
    ranks.iter().for_each(|&rank| data.extend(&blocks[rank].bytes));
    data.push(PADDING);
    Ok(data)
}
