use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use gridbake_build::{Bake, Board, Edges};

fn main() -> Result<(), Box<dyn Error>> {
    let out_dir = PathBuf::from(env::var("OUT_DIR")?);
    let bake = |file_stem: &str, bake: Bake| -> Result<(), Box<dyn Error>> {
        let baked = bake.bake()?;
        baked.write_rust(&mut fs::File::create(out_dir.join(format!("{file_stem}.rs")))?)?;
        Ok(fs::write(out_dir.join(format!("{file_stem}.bin")), baked.to_bytes())?)
    };
    let pillars = |rows, cols, edges| {
        Board::from_fn(rows, cols, edges, |row, col| row % 2 == 0 || col % 2 == 0)
    };
    // Rows and columns that take both of their bytes.
    let far_corner = Board::from_fn(300, 400, Edges::Closed, |row, col| row > 296 && col > 395)?;

    bake("plain", Bake::board("PLAIN", pillars(3, 7, Edges::Wrapped)?).distances())?;
    bake("corner", Bake::board("CORNER", far_corner).distances())?;
    // Its offsets pass 16 bits, and so does the count of its positions.
    bake("packed", Bake::board("PACKED", pillars(5, 11, Edges::Closed)?).packed())?;
    bake("mouse", Bake::board("MOUSE", pillars(5, 11, Edges::Closed)?).mouse_side())?;
    // Its ids take more than a byte.
    bake("book", Bake::board("BOOK", Board::grid(3, 90)?).book().start("0,88 1,89 2,3"))?;
    bake("hunt", Bake::board("HUNT", pillars(5, 11, Edges::Wrapped)?).hunt().start("0,0 4,9"))?;
    bake("too_large", Bake::board("TOO_LARGE", Board::grid(6, 6)?))?;
    bake("tiny", Bake::board("TINY", Board::grid(2, 2)?).packed())?;
    bake("floor", Bake::floor("FLOOR", 5, 5))?;
    println!("cargo::rerun-if-changed=build.rs");
    Ok(())
}
