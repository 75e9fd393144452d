//! The two sides of a chase, whatever table is behind each, and the loop that plays them.

use super::board::distance::Distance;
use super::board::layout::Layout;
use super::board::pieces::{CatMoves, Move, Position};
use super::lookup::{Book, Distances, PackedMouse, PackedStrategy, Strategy};

/// Whatever moves the cats: a table of any kind, a `Solution`, or a player of your own.
///
/// ```
/// use gridbake::two_cats::{self, Cats, Cell, Position};
///
/// fn cats_turn(cats: &impl Cats, position: Position) -> Option<Position> {
///     cats.layout().move_cats(position, cats.cat_moves(position)?)
/// }
///
/// // 1 2 m
/// let position = Position::new(Cell::new(0), Cell::new(1), Cell::new(2));
/// assert!(cats_turn(&two_cats::baked::<1, 3>(), position).unwrap().is_caught());
/// ```
pub trait Cats {
    /// The board's cells and steps.
    fn layout(&self) -> Layout<'_>;

    /// The cats' moves; `None` if the mouse is caught, or there is no answer.
    fn cat_moves(&self, position: Position) -> Option<CatMoves>;
}

/// Whatever moves the mouse: a table, a `Solution`, or a player of your own.
pub trait Mouse {
    /// The board's cells and steps.
    fn layout(&self) -> Layout<'_>;

    /// With the mouse to move, its move; `None` if it is caught, or there is no answer.
    fn mouse_move(&self, position: Position) -> Option<Move>;
}

/// Implements a side by a type's inherent calls.
macro_rules! plays {
    ($side:ident, $call:ident -> $answer:ty: $($player:ty),+) => {$(
        impl $side for $player {
            #[inline]
            fn layout(&self) -> Layout<'_> {
                Self::layout(self)
            }

            #[inline]
            fn $call(&self, position: Position) -> Option<$answer> {
                Self::$call(self, position)
            }
        }
    )+};
}

plays!(Cats, cat_moves -> CatMoves: Strategy<'_>, PackedStrategy<'_>, Book<'_>);
plays!(Mouse, mouse_move -> Move: Distances<'_>, PackedMouse<'_>);
#[cfg(feature = "alloc")]
plays!(Cats, cat_moves -> CatMoves: super::solver::Solution);
#[cfg(feature = "alloc")]
plays!(Mouse, mouse_move -> Move: super::solver::Solution);

/// The cats' moves and the mouse's reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Turn {
    /// What the cats did.
    pub cats: CatMoves,
    /// What the mouse did; `None` if they caught it.
    pub mouse: Option<Move>,
    /// Where all three are then.
    pub after: Position,
}

/// The turns of a chase from `start`, with the cats to move.
///
/// It ends with the capture, or before a turn in which a side has no legal move. If the mouse
/// escapes, it does not end.
///
/// ```
/// use gridbake::two_cats::{self, Cell, Position};
///
/// // 1 . . 2
/// // . . . .
/// // . m . .
/// let (cats, mouse) = (two_cats::baked::<3, 4>(), two_cats::baked_distances::<3, 4>());
/// let start = Position::new(Cell::new(0), Cell::new(3), Cell::new(9));
/// for turn in two_cats::chase(&cats, &mouse, start) {
///     println!("the cats go {}, and then there are {}", turn.cats, turn.after);
/// }
/// assert_eq!(two_cats::chase(&cats, &mouse, start).count(), 3);
/// ```
pub fn chase(
    cats: &(impl Cats + ?Sized),
    mouse: &(impl Mouse + ?Sized),
    start: Position,
) -> impl Iterator<Item = Turn> {
    let (layout, mut next) = (cats.layout(), Some(start));
    core::iter::from_fn(move || {
        let position = next.take().filter(|position| !position.is_caught())?;
        let moves = cats.cat_moves(position)?;
        let after_cats = layout.move_cats(position, moves)?;
        if after_cats.is_caught() {
            return Some(Turn { cats: moves, mouse: None, after: after_cats });
        }
        let reply = mouse.mouse_move(after_cats)?;
        next = layout.move_mouse(after_cats, reply);
        Some(Turn { cats: moves, mouse: Some(reply), after: next? })
    })
}

/// Plays a [`chase`] to its end, and tells how long it took, or that it would go on for ever.
///
/// With perfect sides this is the position's distance, so a level needs no table of those. It needs
/// no heap, and takes a repeated position for an escape, so a side must always answer a position in
/// the same way. A chase of over 65,535 moves counts as that many.
///
/// `None` if the mouse is already caught, or a side has no legal move.
///
/// ```
/// use gridbake::two_cats::{self, Cell, Distance, Position};
///
/// // 1 2 . . m
/// let (cats, mouse) = (two_cats::baked::<1, 5>(), two_cats::baked_distances::<1, 5>());
/// let start = Position::new(Cell::new(0), Cell::new(1), Cell::new(4));
/// assert_eq!(two_cats::play(&cats, &mouse, start), Some(Distance::Capture(3)));
/// ```
pub fn play(
    cats: &(impl Cats + ?Sized),
    mouse: &(impl Mouse + ?Sized),
    start: Position,
) -> Option<Distance> {
    let mut landmark = start;
    for (moves, turn) in (1u32..).zip(chase(cats, mouse, start)) {
        if turn.after.is_caught() {
            return Some(Distance::Capture(moves.try_into().unwrap_or(u16::MAX)));
        } else if turn.after == landmark {
            return Some(Distance::Escape);
        } else if moves.is_power_of_two() {
            // Brent's method: a landmark that stays twice as long each time ends up in any loop.
            landmark = turn.after;
        }
    }
    None
}
