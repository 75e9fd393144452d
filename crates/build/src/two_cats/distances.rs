//! A solution's distances in bulk.

use gridbake_core::two_cats::solver::{self, Solution};
use gridbake_core::two_cats::{Cell, Distance, Position};

/// Every position in order, a row at a time, which is far quicker than asking for each.
pub fn for_each_distance<E>(
    solution: &Solution,
    mut visit: impl FnMut(Position, Distance) -> Result<(), E>,
) -> Result<(), E> {
    let cells = solution.layout().cells();
    for (cat1, cat2) in cells.clone().flat_map(|cat1| cells.clone().map(move |cat2| (cat1, cat2))) {
        for (mouse, distance) in (0..).zip(solver::distance_row(solution, cat1, cat2)) {
            let position = Position::new(cat1, cat2, Cell::new(mouse));
            if !position.is_caught() {
                visit(position, distance)?;
            }
        }
    }
    Ok(())
}
