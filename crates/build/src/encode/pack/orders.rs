//! Which pairs of the cats' orders are right in each position, with the mouse on one cell.
//!
//! A fixed move goes wrong at every bend of a corridor, so each cell also has two signposts that a
//! cat can be told to follow: a step toward the mouse, and the best way when that one is wrong.
//!
//! Cells go by rank, and a set of moves has a bit for each value. The loops run along the other
//! cat's rank with no branch, so that they compile to vector instructions.

use gridbake_core::memory::{self, OutOfMemory};
use gridbake_core::two_cats::Move;
use gridbake_core::two_cats::lookup::packed::FOLLOW_FIRST;

use super::rows::Allowed;
use super::slices::{self, ESCAPE, Slices};

/// A 1 in the byte of each of the leader's orders.
const EACH_ORDER: Allowed = 0x01_0101_0101_0101;

pub struct Orders {
    cells: usize,
    /// By the leader, then its move, then the other cat: that cat's moves that are right with it.
    right: Vec<u8>,
    /// For each signpost and cell, the set of the one move that it shows.
    signposts: [Vec<u8>; 2],
}

impl Orders {
    pub fn new(slices: &Slices, mouse: usize) -> Result<Self, OutOfMemory> {
        let (walks, goal) = (&slices.walks, slices.by_rank[mouse]);
        let closing_from = |&cell| {
            let steps = Move::ALL.iter().filter(|&&step| walks.closes_in(cell, step, goal));
            steps.map(|&step| 1 << step as u8).sum()
        };
        let closing: Vec<u8> = slices.by_rank.iter().map(closing_from).collect();
        let walk: Vec<u16> =
            slices.by_rank.iter().map(|&cell| walks.distance(cell, goal)).collect();
        let first = closing.iter().map(|&set| 1 << values(set & !1).next().unwrap_or(1)).collect();

        let right = right_moves(slices, mouse, &closing)?;
        let mut orders = Self { cells: slices.cells(), right, signposts: [first, Vec::new()] };
        orders.signposts[1] = orders.second_signposts(&closing, &walk);
        Ok(orders)
    }

    /// A cell's two signposts, as its index entry has them.
    pub fn signposts(&self, rank: usize) -> usize {
        (self.shown(0, rank) - 1) | (self.shown(1, rank) - 1) << 2
    }

    /// For each place of the other cat, the pairs of orders that are right: bit `8 * leader + other`.
    pub fn allowed(&self, leader: usize, allowed: &mut [Allowed]) {
        let moves = [0, 1, 2, 3, 4, self.shown(0, leader), self.shown(1, leader)];
        let right = moves.map(|value| &self.right_with(leader, value)[..allowed.len()]);
        let [first, second] = self.signposts.each_ref().map(|sets| &sets[..allowed.len()]);
        for (other, allowed) in allowed.iter_mut().enumerate() {
            let fixed =
                right.iter().rev().fold(0, |all, sets| all << 8 | Allowed::from(sets[other]));
            // In each byte, any bit that is left carries into the signpost's.
            let follow = |shown: u8, bit: usize| {
                let matches = fixed & (EACH_ORDER * Allowed::from(shown));
                (matches + EACH_ORDER * ((1 << bit) - 1)) & EACH_ORDER << bit
            };
            *allowed = fixed
                | follow(first[other], FOLLOW_FIRST)
                | follow(second[other], FOLLOW_FIRST + 1);
        }
    }

    /// Each nearer cat, closing in, votes for the moves that work where the first signpost does not.
    fn second_signposts(&self, closing: &[u8], walk: &[u16]) -> Vec<u8> {
        let mut votes = [(); 4].map(|()| vec![0u16; self.cells]);
        let mut works = vec![0; self.cells];
        for leader in (0..self.cells).filter(|&leader| walk[leader] > 0) {
            works.fill(0);
            for value in values(closing[leader]) {
                works
                    .iter_mut()
                    .zip(self.right_with(leader, value))
                    .for_each(|(all, set)| *all |= set);
            }
            let leaders_walk = walk[leader];
            for ((works, first), &walk) in works.iter_mut().zip(&self.signposts[0]).zip(walk) {
                *works *= u8::from((*works & first == 0) & (leaders_walk <= walk));
            }
            for (value, votes) in (1..).zip(&mut votes) {
                votes
                    .iter_mut()
                    .zip(&works)
                    .for_each(|(sum, set)| *sum += u16::from(set >> value & 1));
            }
        }
        let winner = |rank: usize| {
            (1..5).max_by_key(|&value| (votes[value - 1][rank], closing[rank] >> value & 1))
        };
        (0..self.cells).map(|rank| 1 << winner(rank).unwrap_or(1)).collect()
    }

    fn right_with(&self, leader: usize, value: usize) -> &[u8] {
        &self.right[(5 * leader + value) * self.cells..][..self.cells]
    }

    fn shown(&self, signpost: usize, rank: usize) -> usize {
        self.signposts[signpost][rank].trailing_zeros() as usize
    }
}

/// [`Orders::right`]: the moves that leave the least distance, or at an escape those that close in.
fn right_moves(slices: &Slices, mouse: usize, closing: &[u8]) -> Result<Vec<u8>, OutOfMemory> {
    let cells = slices.cells();
    let outcomes = Outcomes::new(slices, mouse)?;
    let (mut right, mut least) = (memory::filled(0, 5 * cells * cells)?, vec![0; cells]);
    for (leader, by_move) in right.chunks_exact_mut(5 * cells).enumerate() {
        least.fill(ESCAPE);
        for &target in slices.steps[leader].iter().flatten() {
            let after = outcomes.with_leader_on(target);
            for (other, least) in least[..cells].iter_mut().enumerate() {
                *least = after.iter().fold(*least, |least, after| least.min(after[other]));
            }
        }
        for (value, sets) in by_move.chunks_exact_mut(cells).enumerate() {
            let Some(target) = slices.steps[leader][value] else { continue };
            let (after, closes_in) =
                (outcomes.with_leader_on(target), closing[leader] >> value & 1);
            let (least, closing) = (&least[..cells], &closing[..cells]);
            for (other, set) in sets[..cells].iter_mut().enumerate() {
                let is_least =
                    after.iter().rev().map(|after| u8::from(after[other] == least[other]));
                let (quickest, toward) =
                    (is_least.fold(0, |set, bit| set << 1 | bit), closing[other] * closes_in);
                *set = if least[other] == ESCAPE { toward } else { quickest };
            }
        }
    }
    Ok(right)
}

/// The distance after the cats' turn and the best reply: by the leader's new cell, then the other
/// cat's move, then the cell that this cat leaves. An impossible move counts as an escape.
struct Outcomes {
    cells: usize,
    distances: Vec<u16>,
}

impl Outcomes {
    fn new(slices: &Slices, mouse: usize) -> Result<Self, OutOfMemory> {
        let (cells, slice) = (slices.cells(), slices.after_best_reply(mouse)?);
        let targets = [1, 2, 3, 4].map(|value| {
            Vec::from_iter(slices.steps.iter().map(|steps| steps[value].unwrap_or(cells as u16)))
        });
        let (mut distances, mut line) = (memory::reserved(5 * cells * cells)?, Vec::new());
        for leader in 0..cells {
            line.clear();
            line.extend(slices::line(&slice, cells, leader));
            distances.extend(&line);
            line.push(ESCAPE);
            for targets in &targets {
                distances.extend(targets.iter().map(|&target| line[usize::from(target)]));
            }
        }
        Ok(Self { cells, distances })
    }

    #[inline]
    fn with_leader_on(&self, rank: u16) -> [&[u16]; 5] {
        let at = |value| (5 * usize::from(rank) + value) * self.cells;
        [0, 1, 2, 3, 4].map(|value| &self.distances[at(value)..][..self.cells])
    }
}

/// The move values in a set.
fn values(set: u8) -> impl Iterator<Item = usize> {
    (0..5).filter(move |value| set >> value & 1 == 1)
}
