//! Finds the rooms of a drawing, and which of them are adjacent.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use crate::memory::{self, OutOfMemory};

const UNSEEN: u32 = u32::MAX;

/// The rooms of a drawing, numbered from 0 in order of their first cells.
#[derive(Clone, Debug)]
pub struct Rooms {
    /// Each cell's room, in row-major order.
    pub room_of_cell: Vec<u32>,
    /// How many rooms there are.
    pub rooms: u32,
    /// How many pairs of them are adjacent.
    pub pairs: u64,
}

impl Rooms {
    /// Floods a well-formed drawing, and reports each adjacent pair once, the lower room first.
    pub(super) fn flood(
        drawing: &[&str],
        cols: usize,
        mut on_pair: impl FnMut(u32, u32),
    ) -> Result<Self, OutOfMemory> {
        let mut room_of_cell = memory::filled(UNSEEN, drawing.len() / 2 * cols)?;
        // For each room, the latest room that was found next to it.
        let mut last_paired: Vec<u32> = Vec::new();
        let mut queue = VecDeque::new();
        let mut pairs = 0;
        for first in 0..room_of_cell.len() {
            if room_of_cell[first] != UNSEEN {
                continue;
            }
            let room = last_paired.len() as u32;
            memory::push(&mut last_paired, room)?;
            room_of_cell[first] = room;
            queue.push_back(first);
            while let Some(cell) = queue.pop_front() {
                queue.try_reserve(4)?;
                for (next, open) in neighbours(drawing, cols, cell).into_iter().flatten() {
                    let other = room_of_cell[next];
                    if other == UNSEEN && open {
                        room_of_cell[next] = room;
                        queue.push_back(next);
                    } else if other < room && last_paired[other as usize] != room {
                        last_paired[other as usize] = room;
                        pairs += 1;
                        on_pair(other, room);
                    }
                }
            }
        }
        Ok(Self { room_of_cell, rooms: last_paired.len() as u32, pairs })
    }
}

/// The cells around `cell`, each with whether the edge between is open.
#[inline]
fn neighbours(drawing: &[&str], cols: usize, cell: usize) -> [Option<(usize, bool)>; 4] {
    let (y, x) = (cell / cols * 2 + 1, cell % cols * 2 + 1);
    let open = |y: usize, x: usize| drawing[y].as_bytes()[x] == b' ';
    [
        (y > 1).then(|| (cell - cols, open(y - 1, x))),
        (y + 2 < drawing.len()).then(|| (cell + cols, open(y + 1, x))),
        (x > 1).then(|| (cell - 1, open(y, x - 1))),
        (x + 1 < 2 * cols).then(|| (cell + 1, open(y, x + 1))),
    ]
}
