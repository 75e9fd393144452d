//! Solves the small boards, and hands their tables to the library as phf maps.

use gridbake_build::Error;
use gridbake_build::built_in::{self, Output};

/// Every grid and floor of up to this many cells is baked.
const MAX_CELLS: u16 = 20;

fn main() -> Result<(), Error> {
    let sizes =
        || (1..=MAX_CELLS).flat_map(|rows| (1..=MAX_CELLS / rows).map(move |cols| (rows, cols)));
    let grids = sizes().filter(|(rows, cols)| rows * cols >= 2);

    let (strategies, distances) = built_in::two_cats(grids)?;
    let plans = built_in::room_pairs(sizes())?;

    let output = Output::from_env("GRIDBAKE_MIRROR")?;
    output.write("checksums.txt", &built_in::checksums(&[&strategies, &distances, &plans]))?;
    output.write("strategies.rs", &strategies.to_source())?;
    output.write("distances.rs", &distances.to_source())?;
    output.write("plans.rs", &plans.to_source())
}
