//! Solves the small boards, and hands their tables to the library as phf maps.

use std::io::Write;

use gridbake_build::built_in::{self, Output};
use gridbake_build::{Bake, Board, Error};

/// Every grid and floor of up to this many cells is baked.
const MAX_CELLS: u16 = 20;

fn main() -> Result<(), Error> {
    let mut baked = Vec::new();
    for rows in 1..=MAX_CELLS {
        for cols in 1..=MAX_CELLS / rows {
            baked.push(Bake::floor("floor", rows, cols).bake()?);
            if rows * cols > 1 {
                baked.push(Bake::board("grid", Board::grid(rows, cols)?).distances().bake()?);
            }
        }
    }

    let (tables, output) = (built_in::by_kind(&baked), Output::from_env("GRIDBAKE_MIRROR")?);
    for (file_name, tables) in ["strategies.rs", "distances.rs", "plans.rs"].iter().zip(&tables) {
        output.write(file_name, |file| write!(file, "{tables}"))?;
    }
    output.write("checksums.txt", |file| write!(file, "{}", built_in::checksums(&tables)))
}
