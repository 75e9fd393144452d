//! Solves the small boards, and hands their tables to the library as phf maps.

use gridbake_tables::{Error, Output, PhfMap, checksums, floor, plain};

/// Every grid and floor of up to this many cells is baked.
const MAX_CELLS: u16 = 20;

fn main() -> Result<(), Error> {
    let mut strategies = PhfMap::new("STRATEGY");
    let mut distances = PhfMap::new("DISTANCES");
    let mut plans = PhfMap::new("PLANS");
    for rows in 1..=MAX_CELLS {
        for cols in 1..=MAX_CELLS / rows {
            plans.insert(floor::bake(rows, cols)?);
            if rows * cols > 1 {
                let grid = plain::bake_grid(rows, cols)?;
                strategies.insert(grid.strategy);
                distances.insert(grid.distances);
            }
        }
    }

    let output = Output::mirrored("GRIDBAKE_MIRROR")?;
    output.write("strategies.rs", &strategies)?;
    output.write("distances.rs", &distances)?;
    output.write("plans.rs", &plans)?;
    output.write("checksums.txt", &checksums(&[strategies, distances, plans]))
}
