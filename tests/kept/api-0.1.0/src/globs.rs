//! Every module imported whole. A new name that clashes with one used here breaks such a user.

use gridbake::gamstick::*;
use gridbake::room_pairs::*;
use gridbake::two_cats::*;
use gridbake::*;

pub fn check() -> Result<(), Box<dyn std::error::Error>> {
    let winner = outcome(5, Square::new(Row::Top, 2), Square::new(Row::Top, 4));
    assert_eq!(winner, Ok::<_, StartError>(Outcome::Miron));

    let plan: Plan = construct(1, 2, max_pairs(1, 2))?.ok_or("no plan")?;
    assert_eq!(plan.has_wall(0, 0, Side::Right), Some(true));

    // `lookup`, `baked` and `check` are in several modules, so they need a path.
    let strategy: Strategy = two_cats::lookup(2, 1).ok_or("not baked")?;
    let start = Position::new(Cell::new(0), Cell::new(0), Cell::new(1));
    assert_eq!(strategy.cat_moves(start), Some(CatMoves { cat1: Move::Down, cat2: Move::Stay }));
    assert_eq!(baked_distances::<2, 1>().distance(start), Some(Distance::Capture(1)));
    assert_eq!(Floor::from_v1(b"", ""), Err(TableError::Length));

    #[cfg(feature = "uses-heap")]
    assert_eq!(solve(&Board::grid(2, 1)?)?.to_string(), catch_mouse(2, 1)?);
    Ok(())
}
