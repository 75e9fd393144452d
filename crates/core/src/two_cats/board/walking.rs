//! Walking from cell to cell, with no other animal in the way.

use alloc::vec;
use alloc::vec::Vec;

use super::layout::Layout;
use super::pieces::{Cell, Move};

/// The walking distance to a cell in another area.
pub const UNREACHABLE: u16 = u16::MAX;

/// Where each move leads from each cell: `Layout::step` as a table, for loops over every position.
pub fn steps(layout: &Layout<'_>) -> Vec<[Option<Cell>; 5]> {
    layout.cells().map(|cell| Move::ALL.map(|direction| layout.step(cell, direction))).collect()
}

/// A breadth-first walk from one cell.
pub struct Walk {
    /// The cells that were reached, nearest first.
    pub order: Vec<Cell>,
    /// The distance to each cell.
    pub distances: Vec<u16>,
}

/// Walks a table of [`steps`] from `start`.
pub fn walk(steps: &[[Option<Cell>; 5]], start: Cell) -> Walk {
    let mut distances = vec![UNREACHABLE; steps.len()];
    let mut order = vec![start];
    distances[start.index()] = 0;
    let mut visited = 0;
    while let Some(&cell) = order.get(visited) {
        for &next in steps[cell.index()].iter().flatten() {
            if distances[next.index()] == UNREACHABLE {
                distances[next.index()] = distances[cell.index()] + 1;
                order.push(next);
            }
        }
        visited += 1;
    }
    Walk { order, distances }
}
