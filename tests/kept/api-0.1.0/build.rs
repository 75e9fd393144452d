//! All of `gridbake-build`. `src/baked.rs` checks the tables that this writes.

use std::fmt::{Debug, Display};
use std::hash::Hash;

use gridbake_build::{Bake, Board, BoardError, Edges, Error};

#[macro_use]
#[path = "src/implement.rs"]
mod implement;

implement!(Bake: Clone + Debug);
implement!(Error: std::error::Error + Display + Debug + From<BoardError>);
implement!(Board: Clone + Debug + Eq);
implement!(BoardError: Copy + Debug + Eq + std::error::Error);
implement!(Edges: Copy + Debug + Eq + Hash + Default);

const _: fn(&str, Board) -> Bake = Bake::board;
const _: fn(&str, u16, u16) -> Bake = Bake::floor;
const _: [fn(Bake) -> Bake; 2] = [Bake::distances, Bake::packed];
const _: fn(Bake, &str) -> Result<(), Error> = Bake::write;

fn main() -> Result<(), Error> {
    Bake::board("corridor", Board::grid(3, 1)?).distances().write("corridor.rs")?;
    Bake::board("TORUS", Board::torus(3, 3)?).packed().write("torus.rs")?;
    let ring = Board::from_fn(3, 5, Edges::Closed, |row, col| row != 1 || col % 4 == 0)?;
    Bake::board("RING", ring).write("ring.rs")?;
    Bake::floor("HALL", 1, 21).write("hall.rs")?;
    #[cfg(feature = "uses-map-files")]
    bake_map_files()?;

    assert!(Bake::floor("no name", 2, 2).write("refused.rs").is_err());
    Ok(check_boards()?)
}

#[cfg(feature = "uses-map-files")]
fn bake_map_files() -> Result<(), Error> {
    use std::path::{Path, PathBuf};

    const _: fn(Bake) -> Bake = Bake::wrap;
    const _: fn(Bake, &str) -> Bake = Bake::blocked;
    fn from_any_path(path: impl Into<PathBuf>) -> Bake {
        Bake::map_file("LEVEL", path)
    }

    from_any_path(Path::new("level.txt")).write("level.rs")?;
    Bake::map_file("TUNNEL", "tunnel.txt").wrap().blocked("X").distances().write("tunnel.rs")
}

/// The builder re-exports these types, so a build script has them without the library.
fn check_boards() -> Result<(), BoardError> {
    assert_eq!(Board::from_map("..\n.."), Ok(Board::grid(2, 2)?));
    assert_eq!(Board::from_fn(2, 3, Edges::Wrapped, |_, _| true), Board::torus(2, 3));
    assert_eq!(Board::grid(2, 3)?.layout().cell_count(), 6);
    assert_eq!(Board::grid(1, 1), Err(BoardError::TooFewCells));
    assert_eq!(Board::grid(25, 41), Err(BoardError::TooManyCells { cells: 1025_usize }));
    assert_eq!(Board::from_fn(5000, 5000, Edges::Closed, |_, _| false), Err(BoardError::TooLarge));
    Ok(())
}
