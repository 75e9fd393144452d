//! What a hunt's cats remember: a small game of their own, which never leaves the book.

use super::book::guess::first_guesses;
use super::hunt::Hunt;
use crate::two_cats::board::layout::{Layout, SIDES, is_position};
use crate::two_cats::board::pieces::{CatMoves, Cell, Move, Position};

/// How many steps the shadow may be behind the mouse. Each takes two bits.
pub const MOST_BEHIND: u8 = 8;
/// How long the cats go for the mouse itself, once they have caught only its shadow.
pub const POUNCE_TURNS: u8 = 6;

/// What gives a [`Hunt`]'s moves. It borrows only the hunt's bytes.
///
/// The cats chase a **shadow**, which follows the mouse's path at their own speed. Their next turn
/// comes once both have made their last moves, so each cat may ask by itself, and asking twice
/// before they move does no harm. If they catch the shadow and not the mouse, they **pounce**: they
/// step toward the mouse for six turns, and then go home.
///
/// The trail is lost if a cat is over a step from where it should be, if the mouse has made over two
/// steps since the last call, or if it is over eight ahead of its shadow. The cats then go home.
/// Whenever both are there, the hunt begins again, with the shadow on the mouse.
///
/// # The promise
/// It is for strict turns, in which the first call after the cats' move follows the mouse's move, and
/// for a level whose baking warned of no escape. A chase from home is then the quickest. With an empty
/// trail, the cats win from any position within the longest walk home plus the longest chase, which is
/// the bound that baking gives. With any other trail, as after a pause, they may need one more chase
/// and a pounce.
///
/// In real time, ask once for both cats, with the cell that the player is heading into, or with its
/// own if a cat is there. They then catch every player who turns only in the middle of a cell, and
/// whose steps each last at least the time between calls. That takes at most the bound and one call.
#[derive(Clone, Copy, Debug)]
pub struct Trail<'a> {
    hunt: Hunt<'a>,
    game: Option<Game>,
    is_chasing: bool,
}

impl<'a> Hunt<'a> {
    /// An empty trail, which gives the cats' moves. Keep one for each pair of cats.
    #[inline]
    #[must_use]
    pub const fn trail(&self) -> Trail<'a> {
        Trail { hunt: *self, game: None, is_chasing: false }
    }
}

impl Trail<'_> {
    /// The cats' moves. A cat next to the mouse takes it. Otherwise they chase, or lead home.
    ///
    /// `None` if the mouse is caught or an animal is off the board. Damaged data gives legal moves.
    #[inline]
    #[must_use = "the trail is laid where these moves lead"]
    pub const fn cat_moves(&mut self, position: Position) -> Option<CatMoves> {
        self.is_chasing = false;
        let layout = &self.hunt.book.layout;
        if !is_position(layout, position) {
            return None;
        }
        let Position { cat1, cat2, mouse } = position;
        let home = self.hunt.start();
        if cat1.index() == home.cat1.index() && cat2.index() == home.cat2.index() {
            self.game = Some(Game { at: position, mouse, path: Path::EMPTY, pounces: 0 });
        }
        let captures = [layout.move_onto(cat1, mouse), layout.move_onto(cat2, mouse)];
        let on_trail = match &mut self.game {
            Some(game) => game.follow(&self.hunt, position),
            None => None,
        };
        if let Some(moves) = on_trail {
            self.is_chasing = true;
            return Some(CatMoves {
                cat1: if let Some(capture) = captures[0] { capture } else { moves.cat1 },
                cat2: if let Some(capture) = captures[1] { capture } else { moves.cat2 },
            });
        }
        self.game = None;
        match captures {
            [None, None] => self.hunt.go_home(cat1, cat2),
            // If the other cat went home, the two could run in file for ever.
            _ => Some(first_guesses(layout, position)),
        }
    }

    /// Whether the last answer came from the chase or a pounce. It is false if the cats were off the
    /// trail, or there was no answer. If it is seldom true, the game keeps losing the trail.
    #[inline]
    #[must_use]
    pub const fn is_chasing(&self) -> bool {
        self.is_chasing
    }
}

#[derive(Clone, Copy, Debug)]
struct Game {
    /// Where the cats should be, and the shadow.
    at: Position,
    /// Where the mouse was last seen.
    mouse: Cell,
    path: Path,
    /// The turns since the shadow was caught.
    pounces: u8,
}

impl Game {
    /// The moves that keep the real cats in this game; `None` if they have lost it.
    #[inline(always)]
    const fn follow(&mut self, hunt: &Hunt<'_>, real: Position) -> Option<CatMoves> {
        let layout = &hunt.book.layout;
        some!(self.see_mouse(layout, real.mouse));
        if real.cat1.index() == self.at.cat1.index() && real.cat2.index() == self.at.cat2.index() {
            let moves = some!(self.next_turn(hunt));
            self.at.cat1 = some!(layout.mapped_step(real.cat1, moves.cat1));
            self.at.cat2 = some!(layout.mapped_step(real.cat2, moves.cat2));
            return Some(moves);
        }
        Some(CatMoves {
            cat1: some!(layout.move_onto(real.cat1, self.at.cat1)),
            cat2: some!(layout.move_onto(real.cat2, self.at.cat2)),
        })
    }

    /// Notes its steps since the last call, up to two. The last is found backward, as in a C header,
    /// which so needs no search for the cell between.
    #[inline(never)]
    const fn see_mouse(&mut self, layout: &Layout<'_>, mouse: Cell) -> Option<()> {
        let last = some!(layout.record(self.mouse));
        let mut back = layout.move_onto(mouse, self.mouse);
        let mut side = 0;
        while back.is_none() && side < SIDES {
            if last.target(side) < layout.cells {
                back = layout.move_onto(mouse, Cell::new(last.target(side)));
            }
            side += 1;
        }
        self.mouse = mouse;
        let back = some!(back);
        if side > 0 {
            some!(self.path.push(side as u16 - 1));
        }
        match (back as u16).checked_sub(1) {
            Some(side) => self.path.push(side ^ 1),
            None => Some(()),
        }
    }

    #[inline(always)]
    const fn next_turn(&mut self, hunt: &Hunt<'_>) -> Option<CatMoves> {
        let layout = &hunt.book.layout;
        if self.pounces == POUNCE_TURNS {
            return None;
        } else if self.pounces > 0 || self.at.is_caught() {
            self.pounces += 1;
            self.path = Path::EMPTY;
            return Some(first_guesses(layout, Position { mouse: self.mouse, ..self.at }));
        }
        if let Some(step) = self.path.oldest() {
            let next =
                Position { mouse: some!(layout.mapped_step(self.at.mouse, step)), ..self.at };
            if !next.is_caught() {
                self.at = next;
                self.path.drop_oldest();
            }
        }
        hunt.book.cat_moves(self.at)
    }
}

/// The steps from the shadow to the mouse.
#[derive(Clone, Copy, Debug)]
struct Path {
    /// Each is a move value less one, in two bits. The newest is the lowest.
    sides: u16,
    len: u8,
}

impl Path {
    const EMPTY: Self = Self { sides: 0, len: 0 };

    /// A step straight back cancels the one before. `None` if there is no room.
    #[inline(never)]
    const fn push(&mut self, side: u16) -> Option<()> {
        if self.len > 0 && self.sides & 3 == side ^ 1 {
            self.sides >>= 2;
            self.len -= 1;
        } else if self.len < MOST_BEHIND {
            self.sides = self.sides << 2 | side;
            self.len += 1;
        } else {
            return None;
        }
        Some(())
    }

    #[inline(always)]
    const fn oldest(self) -> Option<Move> {
        let newer = some!(self.len.checked_sub(1));
        Some(Move::ALL[1 + (self.sides >> (2 * newer) & 3) as usize])
    }

    #[inline(always)]
    const fn drop_oldest(&mut self) {
        self.len -= 1;
    }
}
