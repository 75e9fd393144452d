//! Textbook retrograde analysis: one queue, one counter a position, 16-bit distances, no symmetry.

use std::io::{self, Write};

use gridbake::two_cats::{Layout, Move};

pub struct Retrograde {
    cells: usize,
    /// For each cell, the distinct cells that one move reaches, each with its lowest move value.
    steps: Vec<Vec<(usize, u32)>>,
    /// With the cats to move; 0 for an escape or no position.
    distances: Vec<u16>,
}

impl Retrograde {
    pub fn solve(layout: &Layout<'_>) -> Self {
        let cells = usize::from(layout.cell_count());
        let steps_from = |cell| {
            let mut steps: Vec<(usize, u32)> = Vec::new();
            for direction in Move::ALL {
                let target = layout.step(cell, direction).map(|target| usize::from(target.id()));
                let target = target.filter(|&target| steps.iter().all(|step| step.0 != target));
                steps.extend(target.map(|target| (target, direction as u32)));
            }
            steps
        };
        let steps: Vec<_> = layout.cells().map(steps_from).collect();
        let index = |cat1: usize, cat2: usize, mouse: usize| (cat1 * cells + cat2) * cells + mouse;
        let pack =
            |cat1: usize, cat2: usize, mouse: usize| (cat1 << 20 | cat2 << 10 | mouse) as u32;

        // With the mouse to move: how many of its moves are not yet known to lose.
        let mut counters: Vec<u8> = Vec::with_capacity(cells.pow(3));
        let mut distances = vec![0; cells.pow(3)];
        let mut queue = Vec::with_capacity(cells.pow(3));
        let degrees: Vec<u8> = steps.iter().map(|steps| steps.len() as u8).collect();
        for (cat1, cat2) in (0..cells).flat_map(|cat1| (0..cells).map(move |cat2| (cat1, cat2))) {
            counters.extend_from_slice(&degrees);
            let second = if cat1 == cat2 { &[][..] } else { &steps[cat2] };
            for &(mouse, _) in
                steps[cat1].iter().chain(second).filter(|step| step.0 != cat1 && step.0 != cat2)
            {
                let at = index(cat1, cat2, mouse);
                counters[at] -= 1;
                if std::mem::replace(&mut distances[at], 1) == 0 {
                    queue.push(pack(cat1, cat2, mouse));
                }
            }
        }

        let mut head = 0;
        while let Some(&packed) = queue.get(head) {
            let [cat1, cat2, now] = [20, 10, 0].map(|shift| (packed >> shift & 1023) as usize);
            let distance = distances[index(cat1, cat2, now)] + 1;
            for &(mouse, _) in steps[now].iter().filter(|step| step.0 != cat1 && step.0 != cat2) {
                let counter = &mut counters[index(cat1, cat2, mouse)];
                *counter -= 1;
                if *counter > 0 {
                    continue;
                }
                for &(from1, _) in steps[cat1].iter().filter(|step| step.0 != mouse) {
                    for &(from2, _) in &steps[cat2] {
                        let before = &mut distances[index(from1, from2, mouse)];
                        if *before == 0 && from2 != mouse {
                            *before = distance;
                            queue.push(pack(from1, from2, mouse));
                        }
                    }
                }
            }
            head += 1;
        }
        Self { cells, steps, distances }
    }

    /// The longest chase, the sum of all, and the capture time, on a board with no escapes.
    pub fn summary(&self) -> (u16, u64, u16) {
        let (mut longest, mut total, mut capture_time) = (0, 0, u16::MAX);
        for row in self.distances.chunks(self.cells) {
            let worst = row.iter().copied().max().unwrap_or(0);
            (longest, capture_time) = (longest.max(worst), capture_time.min(worst));
            total += row.iter().map(|&distance| u64::from(distance)).sum::<u64>();
        }
        (longest, total, capture_time)
    }

    /// The canonical strategy of a board with no escapes.
    pub fn write_letters(&self, out: &mut impl Write) -> io::Result<()> {
        let cells = self.cells;
        let mut worst = vec![0; self.distances.len()];
        for (worst, distances) in worst.chunks_mut(cells).zip(self.distances.chunks(cells)) {
            for (worst, steps) in worst.iter_mut().zip(&self.steps) {
                *worst = steps.iter().map(|step| distances[step.0]).max().unwrap_or(0);
            }
        }
        let walks: Vec<Vec<u32>> = (0..cells).map(|cell| self.walk(cell)).collect();

        let (mut keys, mut letters) = (vec![0; cells], Vec::new());
        for (cat1, cat2) in (0..cells).flat_map(|cat1| (0..cells).map(move |cat2| (cat1, cat2))) {
            keys.fill(u32::MAX);
            for &(to1, move1) in &self.steps[cat1] {
                for &(to2, move2) in &self.steps[cat2] {
                    let costs = worst[(to1 * cells + to2) * cells..]
                        .iter()
                        .zip(&walks[to1])
                        .zip(&walks[to2]);
                    for (key, ((&worst, walk1), walk2)) in keys.iter_mut().zip(costs) {
                        *key = (*key).min(
                            u32::from(worst) << 16 | (walk1 + walk2) << 5 | (5 * move1 + move2),
                        );
                    }
                }
            }
            self.steps[cat2].iter().for_each(|&(mouse, move2)| keys[mouse] = move2);
            self.steps[cat1].iter().for_each(|&(mouse, move1)| keys[mouse] = 5 * move1);
            letters.clear();
            let mice = (0..cells).filter(|&mouse| mouse != cat1 && mouse != cat2);
            letters.extend(mice.map(|mouse| b'A' + (keys[mouse] & 31) as u8));
            out.write_all(&letters)?;
        }
        Ok(())
    }

    fn walk(&self, start: usize) -> Vec<u32> {
        let (mut walks, mut queue) =
            (vec![u32::MAX; self.cells], std::collections::VecDeque::from([start]));
        walks[start] = 0;
        while let Some(cell) = queue.pop_front() {
            for &(next, _) in &self.steps[cell] {
                if walks[next] == u32::MAX {
                    walks[next] = walks[cell] + 1;
                    queue.push_back(next);
                }
            }
        }
        walks
    }
}
