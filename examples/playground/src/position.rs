//! What perfect play makes of one position.

use gridbake::two_cats::{CatMoves, Cell, Distance, Layout, Move, Position, Solution};
use serde_json::{Value, json};

/// The ids of cat 1, cat 2 and the mouse.
pub type Ids = [u16; 3];

pub fn ids(Position { cat1, cat2, mouse }: Position) -> Ids {
    [cat1, cat2, mouse].map(Cell::id)
}

fn position([cat1, cat2, mouse]: Ids) -> Position {
    Position::new(cat1.into(), cat2.into(), mouse.into())
}

/// `None` if a move is not possible.
pub fn step(layout: &Layout<'_>, at: Ids, moves: &[u8]) -> Option<Ids> {
    let direction = |value: u8| Move::try_from(value).ok();
    let after = match *moves {
        [cat1, cat2] => layout
            .move_cats(position(at), CatMoves { cat1: direction(cat1)?, cat2: direction(cat2)? }),
        [mouse] => layout.move_mouse(position(at), direction(mouse)?),
        _ => None,
    };
    after.map(ids)
}

/// The cats' moves that are `left`, the `best` move, cat 2's best after each of cat 1's, and as
/// `heat` the count for a mouse on each cell. A count is 0 for a capture, and null for an escape.
pub fn look(solution: &Solution, at: Ids, is_mouse_turn: bool) -> Value {
    let at = position(at);
    if is_mouse_turn {
        let best = solution.mouse_move(at).map(|reply| [reply as u8]);
        return json!({"left": count(after_best_reply(solution, at)), "best": best});
    }
    let heat =
        solution.layout().cells().map(|mouse| count(solution.distance(Position { mouse, ..at })));
    json!({
        "left": count(solution.distance(at)),
        "best": solution.cat_moves(at).map(|moves| [moves.cat1 as u8, moves.cat2 as u8]),
        "bestSecond": Move::ALL.map(|cat1| best_second(solution, at, cat1).map(u8::from)),
        "heat": Vec::from_iter(heat),
    })
}

fn best_second(solution: &Solution, at: Position, cat1: Move) -> Option<Move> {
    let usual = solution.cat_moves(at)?.cat2;
    let cost = |cat2| {
        let after = solution.layout().move_cats(at, CatMoves { cat1, cat2 })?;
        Some((after_best_reply(solution, after), cat2 != usual, cat2))
    };
    Move::ALL.into_iter().filter_map(cost).min().map(|(_, _, cat2)| cat2)
}

/// `None`, which is less than any distance, if the mouse is caught.
fn after_best_reply(solution: &Solution, at: Position) -> Option<Distance> {
    solution.distance(solution.layout().move_mouse(at, solution.mouse_move(at)?)?)
}

fn count(distance: Option<Distance>) -> Option<u16> {
    match distance {
        None => Some(0),
        Some(Distance::Capture(moves)) => Some(moves),
        Some(Distance::Escape) => None,
    }
}
