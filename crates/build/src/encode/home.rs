//! Chooses a hunt's home. Short chases reach few positions, and so make a small table.

use gridbake_core::two_cats::Start;
use gridbake_core::two_cats::solver::{self, Solution};

use super::mirror::Mirror;
use crate::error::Error;

/// The cells with the least sum of chases. If they can be their own mirror image they are, since
/// the chases on the two sides then share their positions.
pub fn choose(solution: &Solution) -> Result<Start, Error> {
    let layout = solution.layout();
    let mirror = Mirror::of(&layout);
    let pairs = layout.cells().flat_map(|cat2| {
        layout.cells().take_while(move |&cat1| cat1 <= cat2).map(move |cat1| (cat1, cat2))
    });
    let leaves_a_cell = |&(cat1, cat2): &_| cat1 == cat2 || layout.cell_count() > 2;
    let ranked = pairs.filter(leaves_a_cell).filter_map(|(cat1, cat2)| {
        let image = (mirror.image(cat1), mirror.image(cat2));
        let is_lopsided = image != (cat1, cat2) && image != (cat2, cat1);
        let moves = solver::sum_of_moves_left(solution, cat1, cat2)?;
        Some((is_lopsided, moves, Start { cat1, cat2, mouse: None }))
    });
    ranked.min().map(|(_, _, home)| home).ok_or_else(|| {
        Error::new(
            "the mouse can escape from every home, so none is the best. To bake a hunt all the same, \
             give it one: --start '0,0 0,1' or --marks GGP, or in a build script .start or .marks",
        )
    })
}
