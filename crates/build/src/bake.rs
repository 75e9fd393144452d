//! The builder that other crates' build scripts use.

#[cfg(feature = "map-files")]
use std::path::PathBuf;

use gridbake_core::two_cats::solver::Solver;
use gridbake_core::two_cats::{Board, Edges};

use crate::name::Name;
use crate::output::{self, Output};
use crate::two_cats::{Form, Level};
use crate::{Error, room_pairs, rust};

/// One thing to solve, check and write as a named constant.
///
/// The name is an identifier, and the constant is that in upper case.
///
/// ```no_run
/// use gridbake_build::{Bake, Board, Error};
///
/// fn main() -> Result<(), Error> {
///     Bake::board("ARENA", Board::grid(8, 8)?).packed().write("arena.rs")?;
///     Bake::floor("OFFICE", 6, 6).write("office.rs")
/// }
/// ```
#[derive(Clone, Debug)]
#[must_use = "nothing is baked until `write`"]
pub struct Bake {
    name: String,
    subject: Subject,
    edges: Edges,
    blocked: Option<String>,
    distances: bool,
    packed: bool,
}

#[derive(Clone, Debug)]
enum Subject {
    Board(Board),
    #[cfg(feature = "map-files")]
    MapFile(PathBuf),
    Floor {
        rows: u16,
        cols: u16,
    },
}

impl Bake {
    /// The `two_cats::Strategy` of a board of up to 256 cells, or 1,024 if [`packed`](Self::packed).
    pub fn board(name: &str, board: Board) -> Self {
        Self::new(name, Subject::Board(board))
    }

    /// As [`board`](Self::board), for the largest area of a map file, read as the `gridbake`
    /// command reads it. A relative path starts at the package's folder.
    #[cfg(feature = "map-files")]
    pub fn map_file(name: &str, path: impl Into<PathBuf>) -> Self {
        Self::new(name, Subject::MapFile(path.into()))
    }

    /// A `room_pairs::Floor`, with a plan for every number of pairs: up to 16 MiB of text.
    pub fn floor(name: &str, rows: u16, cols: u16) -> Self {
        Self::new(name, Subject::Floor { rows, cols })
    }

    /// Joins a map file's opposite edges, as `--wrap` does.
    #[cfg(feature = "map-files")]
    pub fn wrap(self) -> Self {
        Self { edges: Edges::Wrapped, ..self }
    }

    /// Replaces a map file's walls, as `--blocked` does: characters, or for a matrix numbers.
    #[cfg(feature = "map-files")]
    pub fn blocked(self, walls: &str) -> Self {
        Self { blocked: Some(walls.into()), ..self }
    }

    /// Adds a second constant, `NAME_DISTANCES`: the board's `two_cats::Distances`.
    pub fn distances(self) -> Self {
        Self { distances: true, ..self }
    }

    /// Makes the constant a `two_cats::PackedStrategy`, which has no distances.
    pub fn packed(self) -> Self {
        Self { packed: true, ..self }
    }

    /// Bakes, and writes the Rust source to `file_name` in `OUT_DIR`.
    ///
    /// Cargo is told to run the script again only when the script or the map file changes, so
    /// print `cargo::rerun-if-changed` for any other file that it reads. Cargo shows a warning if
    /// cells are left out of a map, or the mouse can escape.
    ///
    /// # Errors
    /// If the name, the map or the options are wrong, a limit is passed, or a file cannot be read
    /// or written.
    pub fn write(self, file_name: &str) -> Result<(), Error> {
        let output = Output::new()?;
        let name = Name::new(&self.name)?;
        let reads_map = self.edges == Edges::Wrapped || self.blocked.is_some();
        let source = match &self.subject {
            #[cfg(feature = "map-files")]
            Subject::MapFile(path) => {
                output::watch(path)?;
                let map =
                    crate::map_file::read_map_file(path, self.edges, self.blocked.as_deref())?;
                if map.cells_left_out() > 0 {
                    output::warn(format_args!("{path:?}: {map}"));
                }
                self.level(
                    &name,
                    map.board(),
                    &path.file_name().unwrap_or_default().to_string_lossy(),
                )?
            }
            _ if reads_map => {
                return Err(Error::new(
                    "wrap and blocked are for a map file; see Board::torus and Board::from_fn",
                ));
            }
            Subject::Board(board) => self.level(&name, board, "a board")?,
            Subject::Floor { .. } if self.distances || self.packed => {
                return Err(Error::new("distances and packed are for two cats, not for a floor"));
            }
            &Subject::Floor { rows, cols } => {
                let description = format!("Room pairs on a {rows}x{cols} floor");
                rust::user_source(
                    &description,
                    &[(name.constant(), &room_pairs::bake(rows, cols)?)],
                )
            }
        };
        output.write(file_name, &source)
    }

    fn new(name: &str, subject: Subject) -> Self {
        Self {
            name: name.into(),
            subject,
            edges: Edges::Closed,
            blocked: None,
            distances: false,
            packed: false,
        }
    }

    fn level(&self, name: &Name, board: &Board, origin: &str) -> Result<String, Error> {
        let form = match (self.distances, self.packed) {
            (false, false) => Form::Plain,
            (true, false) => Form::WithDistances,
            (false, true) => Form::Packed,
            (true, true) => {
                return Err(Error::new("a packed table has no distances; choose one of the two"));
            }
        };
        let level = Level::bake(board, form, &Solver::new())?;
        if let Some(warning) = level.escape_warning() {
            output::warn(format_args!("{}: {warning}", name.constant()));
        }
        Ok(level.to_rust(name, origin))
    }
}
