//! A model of a careful player, who either flees or eats every crumb.

use std::cmp::Reverse;
use std::collections::VecDeque;

use fastrand::Rng;
use gridbake::two_cats::{Cell, Layout, Move};

/// An eater stops to flee if its room has fewer cells than this.
const LEAST_ROOM: usize = 12;

/// A level, with the walking distances between its cells.
pub struct Ground<'a> {
    pub layout: Layout<'a>,
    walks: Vec<Vec<u32>>,
}

/// What the player sees when it chooses.
pub struct View<'a> {
    pub cell: Cell,
    pub cats: [Cell; 2],
    /// How many steps the cats make while the player makes one.
    pub cat_speed: f64,
    pub crumbs: &'a [Cell],
}

impl<'a> Ground<'a> {
    pub fn new(layout: Layout<'a>) -> Self {
        let walks = layout.cells().map(|cell| walks_from(&layout, cell, |_, _| true)).collect();
        Self { layout, walks }
    }

    pub fn walk(&self, from: Cell, to: Cell) -> u32 {
        self.walks[usize::from(from)][usize::from(to)]
    }

    pub fn shortest_step(&self, cat: Cell, mouse: Cell) -> Move {
        let walk = |step| self.layout.step(cat, step).map_or(u32::MAX, |to| self.walk(mouse, to));
        Move::ALL.into_iter().min_by_key(|&step| walk(step)).unwrap_or_default()
    }

    /// The next cell. The player's room is the cells that it can reach and leave before a cat comes.
    /// With enough room it goes for the nearest crumb there, and otherwise for the most room.
    pub fn choose(&self, random: &mut Rng, view: &View<'_>) -> Cell {
        let gap = |cell| self.walk(view.cats[0], cell).min(self.walk(view.cats[1], cell));
        let reach_of_cats = |steps| 1.0 + (f64::from(steps) + 1.5) * view.cat_speed;
        let is_safe = |cell, steps| reach_of_cats(steps) < gap(cell).into();
        let merit = |&next: &Cell| {
            let walks = walks_from(&self.layout, next, is_safe);
            let room = walks.iter().filter(|&&walk| walk < u32::MAX).count();
            let nearest = view.crumbs.iter().map(|&crumb| walks[usize::from(crumb)]).min();
            let hunger = nearest.filter(|&walk| walk < u32::MAX && room >= LEAST_ROOM).map(Reverse);
            (hunger, room, gap(next), random.u32(..))
        };
        let around = Move::ALL.into_iter().filter_map(|step| self.layout.step(view.cell, step));
        around.max_by_key(merit).unwrap_or(view.cell)
    }
}

/// The steps to each cell by way of allowed ones, or `u32::MAX`.
fn walks_from(
    layout: &Layout<'_>,
    start: Cell,
    is_allowed: impl Fn(Cell, u32) -> bool,
) -> Vec<u32> {
    let mut walks = vec![u32::MAX; layout.cell_count().into()];
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((cell, walk)) = queue.pop_front() {
        if walk < walks[usize::from(cell)] && is_allowed(cell, walk) {
            walks[usize::from(cell)] = walk;
            let around = Move::ALL.into_iter().filter_map(|step| layout.step(cell, step));
            queue.extend(around.map(|next| (next, walk + 1)));
        }
    }
    walks
}
