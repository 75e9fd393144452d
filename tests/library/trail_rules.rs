//! A trail by its rules, on the oracle's cells and with no packing.

use std::collections::VecDeque;

use gridbake::two_cats::Book;

use crate::oracle::{self, Level, Spot};
use crate::packed;

const POUNCE_TURNS: u32 = 6;
const OPPOSITE: [usize; 5] = [0, 2, 1, 4, 3];

/// What does not change during a game.
#[derive(Clone, Copy)]
pub struct Rules<'a> {
    pub level: &'a Level,
    pub home: (usize, usize),
    /// For that home, which says which of several best moves the cats take.
    pub book: Book<'a>,
    pub truth: &'a dyn Fn(Spot) -> u16,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Laid {
    cats: (usize, usize),
    /// `None` once it is caught.
    shadow: Option<usize>,
    mouse: usize,
    path: VecDeque<usize>,
    pounces: u32,
}

impl Rules<'_> {
    /// The most moves from an empty trail, and from any other; `None` if the mouse can escape.
    pub fn bounds(&self) -> Option<[u32; 2]> {
        let Self { level, home, .. } = self;
        let walk = *level.walks[home.0].iter().chain(&level.walks[home.1]).max()?;
        let chase = level.spots().filter(|spot| (spot.0, spot.1) == *home).map(self.truth).max()?;
        let bound = walk + u32::from(chase);
        (walk != 9999 && chase != oracle::ESCAPE)
            .then_some([bound, bound + u32::from(chase) + POUNCE_TURNS])
    }

    /// Where the cats must go; `None` if they go home. It leaves `trail` empty unless they chase.
    pub fn cats_after(&self, trail: &mut Option<Laid>, spot: Spot) -> Option<(usize, usize)> {
        let (cat1, cat2, mouse) = spot;
        if (cat1, cat2) == self.home {
            let path = VecDeque::new();
            *trail = Some(Laid { cats: self.home, shadow: Some(mouse), mouse, path, pounces: 0 });
        }
        *trail = trail.take().and_then(|laid| self.follow(laid, spot));
        let is_beside = |cat: usize| self.level.walks[cat][mouse] == 1;
        let or_capture = |cat, usual| if is_beside(cat) { mouse } else { usual };
        match trail {
            Some(laid) => Some((or_capture(cat1, laid.cats.0), or_capture(cat2, laid.cats.1))),
            None if is_beside(cat1) || is_beside(cat2) => Some(self.pounce(spot)),
            None => None,
        }
    }

    fn follow(&self, mut laid: Laid, spot: Spot) -> Option<Laid> {
        let Level { steps, walks, .. } = self.level;
        let (cat1, cat2, mouse) = spot;
        let onto = |from: usize, to| steps[from].iter().position(|&target| target == Some(to));
        let two_moves = |first| Some([first, OPPOSITE[onto(mouse, steps[laid.mouse][first]?)?]]);
        for step in (0..5).find_map(two_moves)?.into_iter().filter(|&step| step != 0) {
            if laid.path.back() == Some(&OPPOSITE[step]) {
                laid.path.pop_back();
            } else {
                laid.path.push_back(step);
            }
            if laid.path.len() > 8 {
                return None;
            }
        }
        laid.mouse = mouse;
        if (cat1, cat2) != laid.cats {
            return (walks[cat1][laid.cats.0] <= 1 && walks[cat2][laid.cats.1] <= 1)
                .then_some(laid);
        }
        let Some(mut shadow) = laid.shadow else {
            let (path, pounces) = (VecDeque::new(), laid.pounces + 1);
            let laid = Laid { cats: self.pounce(spot), path, pounces, ..laid };
            return (pounces <= POUNCE_TURNS).then_some(laid);
        };
        let next = laid.path.front().map(|&step| steps[shadow][step].unwrap());
        if let Some(next) = next.filter(|&next| next != cat1 && next != cat2) {
            shadow = next;
            laid.path.pop_front();
        }
        let at = (cat1, cat2, shadow);
        let value = packed::value(self.book.cat_moves(oracle::position(at)));
        let after = self.level.cat_turns(at).find(|turn| turn.0 == value).unwrap().1;
        let is_caught = oracle::position(after).is_caught();
        if !is_caught {
            packed::assert_is_right(self.level, &self.truth, at, value);
        }
        Some(Laid { cats: (after.0, after.1), shadow: (!is_caught).then_some(shadow), ..laid })
    }

    fn pounce(&self, (cat1, cat2, mouse): Spot) -> (usize, usize) {
        (self.first_guess(cat1, mouse), self.first_guess(cat2, mouse))
    }

    fn first_guess(&self, cat: usize, mouse: usize) -> usize {
        let Level { places, steps, .. } = self.level;
        if steps[cat].contains(&Some(mouse)) {
            return mouse;
        }
        let ((row, col), (mouse_row, mouse_col)) = (places[cat], places[mouse]);
        let mut toward = [if mouse_col < col { 3 } else { 4 }, if mouse_row < row { 1 } else { 2 }];
        if row.abs_diff(mouse_row) > col.abs_diff(mouse_col) {
            toward.reverse();
        }
        let ranked = [toward[0], toward[1], OPPOSITE[toward[1]], OPPOSITE[toward[0]]];
        ranked.into_iter().find_map(|step| steps[cat][step]).unwrap_or(cat)
    }
}
