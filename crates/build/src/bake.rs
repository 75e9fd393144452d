//! The builder: the one way from a board, a map or a floor to its tables.

use std::path::PathBuf;
use std::time::Instant;

use gridbake_core::two_cats::map::places::{self, GivenStart};
use gridbake_core::two_cats::map::{self, Map, MapFormat};
use gridbake_core::two_cats::solver::Solver;
use gridbake_core::two_cats::{Board, Place, Start};
use gridbake_tables::floor;
use gridbake_tables::output::{self, Output};

use crate::baked::Baked;
use crate::emit::name::Name;
use crate::encode::form::{Choice, Form};
use crate::error::Error;
use crate::level::Level;
use crate::pace;
use crate::read::options::MapOptions;

/// One thing to solve and check, with a name for its source.
///
/// The name is an identifier. A Rust constant is that in upper case, and C's names start with it.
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
#[must_use = "nothing is baked until `bake` or `write`"]
pub struct Bake {
    name: String,
    subject: Subject,
    /// The map's file, for messages.
    path: Option<PathBuf>,
    title: String,
    reading: MapOptions,
    choice: Choice,
    starts: Vec<GivenStart>,
}

#[derive(Clone, Debug)]
enum Subject {
    Board(Board),
    MapText(String),
    #[cfg(feature = "map-files")]
    MapFile(PathBuf),
    Floor {
        rows: u16,
        cols: u16,
    },
}

impl Bake {
    /// The `two_cats::Strategy` of a board of up to 256 cells. The other kinds of table go to 1,024.
    pub fn board(name: &str, board: Board) -> Self {
        Self::new(name, Subject::Board(board))
    }

    /// As [`board`](Self::board), for one area of a map, read as the `gridbake` command
    /// reads it.
    pub fn map_text(name: &str, text: impl Into<String>) -> Self {
        Self::new(name, Subject::MapText(text.into()))
    }

    /// As [`map_text`](Self::map_text), from a file. In a build script, a relative path starts at
    /// the package's folder.
    #[cfg(feature = "map-files")]
    pub fn map_file(name: &str, path: impl Into<PathBuf>) -> Self {
        let path = path.into();
        let title = path.file_name().unwrap_or_default().to_string_lossy().into();
        Self { path: Some(path.clone()), title, ..Self::new(name, Subject::MapFile(path)) }
    }

    /// A `room_pairs::Floor`, with a plan for every number of pairs: up to 16 MiB of text.
    pub fn floor(name: &str, rows: u16, cols: u16) -> Self {
        Self::new(name, Subject::Floor { rows, cols })
    }

    /// Says what the source's comment calls the level, as a map file's name does by default.
    pub fn title(self, title: &str) -> Self {
        Self { title: title.into(), ..self }
    }

    /// Joins a map's opposite edges, as `--wrap` does.
    pub fn wrap(mut self) -> Self {
        self.reading.wrap = true;
        self
    }

    /// Replaces a map's walls, as `--blocked` does: characters, or for a matrix numbers.
    pub fn blocked(mut self, walls: &str) -> Self {
        self.reading.blocked = Some(walls.into());
        self
    }

    /// Names a map's floor instead, as `--open` does. Every other tile is a wall.
    pub fn open(mut self, floor: &str) -> Self {
        self.reading.open = Some(floor.into());
        self
    }

    /// Turns guessing off, as `--map-format` does: every line belongs to the map.
    pub fn map_format(mut self, format: MapFormat) -> Self {
        self.reading.format = Some(format);
        self
    }

    /// Picks a layer of a Tiled map, or an array of source code, as `--layer` does.
    pub fn layer(mut self, name: &str) -> Self {
        self.reading.layer = Some(name.into());
        self
    }

    /// Says how many cells a row of a flat list has, as `--width` does.
    pub fn width(mut self, cells: u16) -> Self {
        self.reading.width = Some(cells);
        self
    }

    /// Keeps the area of a map that has this row and column, as `--area` does.
    pub fn area(mut self, row: u16, col: u16) -> Self {
        self.reading.area = Some(Place::new(row, col));
        self
    }

    /// Takes the area, and the first start of a book or a hunt, from a map's own marks for cat 1,
    /// cat 2 and perhaps the mouse, as `--marks GGP` does.
    pub fn marks(mut self, marks: &str) -> Self {
        self.reading.marks = Some(marks.into());
        self
    }

    /// Adds a second table, `NAME_DISTANCES`: the board's `two_cats::Distances`.
    pub fn distances(self) -> Self {
        self.ask_for(Form::Distances)
    }

    /// Makes the table a `two_cats::PackedStrategy`, which has no distances.
    pub fn packed(self) -> Self {
        self.ask_for(Form::Packed)
    }

    /// Makes the table a `two_cats::Book`: the cats' moves in just the positions that can arise
    /// from each [`start`](Self::start).
    pub fn book(self) -> Self {
        self.ask_for(Form::Book)
    }

    /// Makes the table a `two_cats::Hunt`: cats that win from any position, in about a book's bytes.
    /// Their home is the [`marks`](Self::marks), or one [`start`](Self::start). With neither, it is
    /// chosen to keep the table small, and the hunt's `start` tells where it is.
    pub fn hunt(self) -> Self {
        self.ask_for(Form::Hunt)
    }

    /// Adds a start to a [`book`](Self::book) or a [`hunt`](Self::hunt), as `--start` does: a row and
    /// a column for cat 1, cat 2 and the mouse, such as `"13,1 14,1 2,30"`. With only the cats', the
    /// mouse may start anywhere.
    pub fn start(mut self, places: &str) -> Self {
        self.starts.push(GivenStart::Text(places.into()));
        self
    }

    /// As [`start`](Self::start), from the cells of the board that is played.
    pub fn start_at(mut self, start: Start) -> Self {
        self.starts.push(GivenStart::Cells(start));
        self
    }

    /// Makes the table a `two_cats::PackedMouse`, as `--side mouse` does: the mouse's best replies.
    pub fn mouse_side(self) -> Self {
        self.ask_for(Form::MouseSide)
    }

    /// Solves and checks. It needs no cargo, prints nothing and writes no file.
    ///
    /// # Errors
    /// If the name, the map or the options are wrong, a limit is passed, or memory runs out.
    pub fn bake(self) -> Result<Baked, Error> {
        self.bake_with(&Solver::new())
    }

    /// As [`bake`](Self::bake), with a solver's cap on threads and its report of progress.
    ///
    /// # Errors
    /// As `bake`.
    pub fn bake_with(self, solver: &Solver<'_>) -> Result<Baked, Error> {
        let map = match &self.subject {
            Subject::MapText(text) => self.reading.read(text, &self.starts)?,
            #[cfg(feature = "map-files")]
            Subject::MapFile(path) => std::fs::File::open(path)
                .map_err(Error::from)
                .and_then(crate::read::text::read_text)
                .and_then(|text| self.reading.read(&text, &self.starts))
                .map_err(|error| Error::new(format_args!("{path:?}: {error}")))?,
            _ if self.reading != MapOptions::default() => {
                return Err(Error::new(
                    "wrap, blocked and the like are for a map file or a map's text; see Board::torus and Board::from_fn",
                ));
            }
            Subject::Board(board) => return self.tables(board.clone(), None, solver),
            &Subject::Floor { rows, cols } => return self.plans(rows, cols),
        };
        let of_map = self.warnings_of(&map);
        let marked = map.start();
        let mut baked = self.tables(map.into_board(), marked, solver)?;
        baked.warnings = [of_map, baked.warnings].concat();
        Ok(baked)
    }

    /// In a build script: bakes, shows the warnings, and writes the Rust source to `file_name` in
    /// `OUT_DIR`. If that takes seconds because the script is not optimised, a warning has the cure.
    ///
    /// Cargo is told to run the script again only when the script or the map file changes, so
    /// print `cargo::rerun-if-changed` for any other file that it reads. For a map's text, or a
    /// map file under `OUT_DIR`, cargo is told nothing, and by default watches the whole package.
    ///
    /// # Errors
    /// As [`bake`](Self::bake), or if the file cannot be written.
    pub fn write(self, file_name: &str) -> Result<(), Error> {
        let output = Output::new()?;
        match (&self.subject, &self.path) {
            (Subject::MapText(_), _) => {}
            // The script made that file, so it would be newer than every run.
            (_, Some(path)) if output.contains(path) => {}
            (_, Some(path)) => output::watch(path)?,
            // With no instruction of this kind, cargo would watch the whole package.
            (_, None) => println!("cargo::rerun-if-env-changed=OUT_DIR"),
        }
        let started = Instant::now();
        let baked = self.bake()?;
        pace::add(started.elapsed());
        for warning in baked.warnings() {
            output::warn(format_args!("{}: {warning}", baked.name.constant()));
        }
        Ok(output.write(file_name, &baked.rust())?)
    }

    fn new(name: &str, subject: Subject) -> Self {
        Self {
            name: name.into(),
            subject,
            path: None,
            title: "a board".into(),
            reading: MapOptions::default(),
            choice: Choice::PLAIN,
            starts: Vec::new(),
        }
    }

    fn ask_for(self, form: Form) -> Self {
        Self { choice: self.choice.and(form), ..self }
    }

    fn warnings_of(&self, map: &Map) -> Vec<String> {
        let file = self.path.as_ref().map_or(String::new(), |path| format!("{path:?}: "));
        let skipped = map::unmarked_captions(map).map(|line| {
            format!("{file}skipped line {line} as a caption; start it with ; if it is one")
        });
        (map.cells_left_out() > 0)
            .then(|| format!("{file}{map}"))
            .into_iter()
            .chain(skipped)
            .collect()
    }

    fn tables(
        &self,
        board: Board,
        marked: Option<Start>,
        solver: &Solver<'_>,
    ) -> Result<Baked, Error> {
        let form = self.choice.form()?;
        // For any other table, the marks only choose the area.
        let marked = marked.filter(|_| form.has_starts());
        let starts =
            places::read_starts(&board.layout(), marked, &self.starts).map_err(Error::new)?;
        Level { board, title: &self.title, starts }.bake(Name::new(&self.name)?, form, solver)
    }

    fn plans(&self, rows: u16, cols: u16) -> Result<Baked, Error> {
        let name = Name::new(&self.name)?;
        if self.choice != Choice::PLAIN || !self.starts.is_empty() {
            return Err(Error::new(
                "the kinds of table, such as packed, are for two cats, not for a floor",
            ));
        }
        let description = format!("Room pairs on a {rows}x{cols} floor");
        let tables = vec![floor::bake(rows, cols)?];
        Ok(Baked {
            name,
            description,
            board: None,
            start: None,
            bound: None,
            tables,
            warnings: Vec::new(),
        })
    }
}
