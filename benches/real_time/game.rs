//! A model of a game that runs in ticks, in which every animal keeps its own time.

use std::collections::VecDeque;

use fastrand::Rng;
use gridbake::two_cats::{CatMoves, Cell, Layout, Move, Position};

/// A cat crosses a cell in so many ticks.
pub const TICKS: u32 = 16;
const MOST_TICKS: u32 = 600 * TICKS;

/// A level, with the walking distances between its cells.
pub struct Ground<'a> {
    layout: Layout<'a>,
    walks: Vec<Vec<u16>>,
}

/// It changes cell half way, and chooses its next move in the middle of one.
#[derive(Clone, Copy)]
struct Walker {
    from: Cell,
    to: Cell,
    /// In ticks at a cat's speed.
    progress: f64,
}

impl Walker {
    fn cell(self) -> Cell {
        if self.progress < f64::from(TICKS / 2) { self.from } else { self.to }
    }

    /// Whether it has come to the middle of a cell.
    fn advance(&mut self, speed: f64) -> bool {
        self.progress += speed;
        let has_arrived = self.progress >= f64::from(TICKS);
        if has_arrived {
            self.from = self.to;
            self.progress -= f64::from(TICKS);
        }
        has_arrived
    }
}

impl<'a> Ground<'a> {
    pub fn new(layout: Layout<'a>) -> Self {
        let walk = |start: Cell| {
            let mut walks = vec![u16::MAX; layout.cell_count().into()];
            let mut queue = VecDeque::from([(start, 0)]);
            while let Some((cell, walk)) = queue.pop_front() {
                if walk < walks[usize::from(cell)] {
                    walks[usize::from(cell)] = walk;
                    let around = Move::ALL.into_iter().filter_map(|step| layout.step(cell, step));
                    queue.extend(around.map(|next| (next, walk + 1)));
                }
            }
            walks
        };
        Self { layout, walks: layout.cells().map(walk).collect() }
    }

    pub fn shortest_step(&self, cat: Cell, mouse: Cell) -> Move {
        let walk = |step| self.layout.step(cat, step).map_or(u16::MAX, |to| self.walk(mouse, to));
        Move::ALL.into_iter().min_by_key(|&step| walk(step)).unwrap_or_default()
    }

    /// The tick of the capture, if there is one in time. `speed` is the mouse's, and a cat's is 1.
    pub fn play(
        &self,
        random: &mut Rng,
        home: [Cell; 2],
        speed: f64,
        mut ask: impl FnMut(Position) -> Option<CatMoves>,
    ) -> Option<u32> {
        let is_clear = |&cell: &Cell| home.iter().all(|&cat| self.walk(cat, cell) > 4);
        let start = random.choice(Vec::from_iter(self.layout.cells().filter(is_clear)))?;
        let mut walker =
            |cell| Walker { from: cell, to: cell, progress: random.u32(..TICKS).into() };
        let mut mouse = walker(start);
        let mut cats = home.map(walker);
        (1..=MOST_TICKS).find(|_| {
            if mouse.advance(speed * (0.8 + 0.4 * random.f64())) {
                mouse.to = self.flee(random, mouse.from, cats.map(|cat| cat.to));
            }
            (0..cats.len()).any(|cat| {
                let is_caught = |cats: [Walker; 2]| cats.map(Walker::cell).contains(&mouse.cell());
                if is_caught(cats) {
                    return true;
                } else if cats[cat].advance(1.0) {
                    let cells = cats.map(Walker::cell);
                    let ahead = if cells.contains(&mouse.to) { mouse.cell() } else { mouse.to };
                    let moves = ask(Position::new(cells[0], cells[1], ahead)).unwrap_or_default();
                    let step = [moves.cat1, moves.cat2][cat];
                    cats[cat].to = self.layout.step(cells[cat], step).unwrap_or(cells[cat]);
                }
                is_caught(cats)
            })
        })
    }

    /// The next cell, by way of which the mouse reaches the most ground before the cats.
    fn flee(&self, random: &mut Rng, mouse: Cell, cats: [Cell; 2]) -> Cell {
        let nearest_cat = |cell| self.walk(cats[0], cell).min(self.walk(cats[1], cell));
        let ground = |next: Cell| {
            let is_first = |&cell: &Cell| 1 + self.walk(next, cell) < nearest_cat(cell);
            self.layout.cells().filter(is_first).count()
        };
        let around = Move::ALL.into_iter().filter_map(|step| self.layout.step(mouse, step));
        around
            .max_by_key(|&next| (ground(next), nearest_cat(next), random.u32(..)))
            .unwrap_or(mouse)
    }

    fn walk(&self, from: Cell, to: Cell) -> u16 {
        self.walks[usize::from(from)][usize::from(to)]
    }
}
