//! Checked tables, and how they leave as Rust, C or a table file.

use std::{fmt, io};

use gridbake_core::table::Header;
use gridbake_core::two_cats::{Board, Start};
use gridbake_tables::Table;
use gridbake_tables::source::Written;

use crate::emit::name::Name;
use crate::emit::{self, c, drawing, rust};
use crate::encode::hunt::Bound;

/// Tables that are solved and checked. The same board and options give the same bytes anywhere.
///
/// Each `to_` call has a `write_` twin that streams, since source can be four times a table's size.
///
/// ```
/// use gridbake_build::Bake;
///
/// let baked = Bake::map_text("hall", "#....#").bake()?;
/// assert!(baked.to_rust().contains("pub const HALL"));
/// assert!(baked.to_c().contains("int hall_moves(int cat1, int cat2, int mouse);"));
/// assert_eq!(baked.to_bytes().len(), baked.size());
/// # Ok::<(), gridbake_build::Error>(())
/// ```
#[derive(Clone)]
#[must_use = "it writes nothing by itself"]
pub struct Baked {
    pub(crate) name: Name,
    /// Safe in a comment.
    pub(crate) description: String,
    /// A floor has none.
    pub(crate) board: Option<Board>,
    /// The first of a book or a hunt.
    pub(crate) start: Option<Start>,
    /// Of a hunt that always wins.
    pub(crate) bound: Option<Bound>,
    pub(crate) tables: Vec<Table>,
    pub(crate) warnings: Vec<String>,
}

impl Baked {
    /// Rust source with a public constant for each table.
    #[must_use]
    pub fn to_rust(&self) -> String {
        self.rust().to_string()
    }

    /// A C header that stands alone. A floor has no C form, so its header is an `#error`.
    #[must_use]
    pub fn to_c(&self) -> String {
        self.c().to_string()
    }

    /// A table file, in which each handle's `from_bytes` finds its table. It does not hold the name.
    #[must_use]
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut file = Vec::with_capacity(self.size());
        // Writing to a `Vec` cannot fail.
        let _ = self.write_bytes(&mut file);
        file
    }

    /// Writes what [`to_rust`](Self::to_rust) returns, in many small pieces.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_rust(&self, mut out: impl io::Write) -> io::Result<()> {
        write!(out, "{}", self.rust())
    }

    /// Writes what [`to_c`](Self::to_c) returns, in many small pieces.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_c(&self, mut out: impl io::Write) -> io::Result<()> {
        write!(out, "{}", self.c())
    }

    /// Writes what [`to_bytes`](Self::to_bytes) returns.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_bytes(&self, mut out: impl io::Write) -> io::Result<()> {
        for (count, table) in (1..).zip(&self.tables) {
            out.write_all(
                &Header { is_followed: count < self.tables.len(), ..table.header }.to_bytes(),
            )?;
            out.write_all(&table.cell_map)?;
            out.write_all(&table.data)?;
        }
        Ok(())
    }

    /// The bytes that the tables take in a Rust program or a table file.
    #[must_use]
    pub fn size(&self) -> usize {
        self.tables.iter().map(Table::size).sum()
    }

    /// What the level's author should know, such as that the mouse can escape. Each is one line.
    #[must_use]
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// A hunt's home, which the baker may have chosen, or a book's first start. Its cells are those of
    /// the board that is played. `None` for any other table.
    #[must_use]
    pub fn start(&self) -> Option<Start> {
        self.start
    }

    /// How soon a hunt catches the mouse. `None` if the mouse can escape, or this is no hunt.
    #[must_use]
    pub fn bound(&self) -> Option<Bound> {
        self.bound
    }

    /// The lines at the top of its source.
    pub(crate) fn comment(&self) -> Vec<String> {
        [
            vec![format!("{}.", self.description), emit::generated(self.tables[0].header.version)],
            self.details(),
        ]
        .concat()
    }

    /// The level as a picture, and what a hunt promises.
    pub(crate) fn details(&self) -> Vec<String> {
        let mut lines = self
            .board
            .as_ref()
            .map_or(Vec::new(), |board| drawing::draw(&board.layout(), self.start));
        lines.extend(self.bound.map(|bound| {
            format!("In strict turns and from an empty trail, they catch any mouse {bound}.")
        }));
        if !lines.is_empty() {
            lines.insert(0, String::new());
        }
        lines
    }

    pub(crate) fn c_level(&self) -> Option<c::Level<'_>> {
        Some(c::Level { board: self.board.as_ref()?, tables: &self.tables })
    }

    pub(crate) fn rust(&self) -> impl fmt::Display {
        Written(|out: &mut dyn fmt::Write| {
            rust::write_file(out, &self.name, &self.comment(), &self.tables)
        })
    }

    fn c(&self) -> impl fmt::Display {
        Written(|out: &mut dyn fmt::Write| match self.c_level() {
            Some(level) => c::write_header(out, &self.name, &self.comment(), &[level]),
            None => writeln!(
                out,
                "#error \"a floor's plans have no C form: bake them as Rust or a table file\""
            ),
        })
    }
}

impl fmt::Debug for Baked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Baked")
            .field("description", &self.description)
            .field("size", &self.size())
            .field("warnings", &self.warnings)
            .finish_non_exhaustive()
    }
}
