//! Tables as a module of Python or JavaScript that stands alone: a decoder, and table files in base64.
//!
//! The decoders are the plain source files in the folders beside this one. A module has `board` and
//! one kind of table, without the lines by which those files import each other.

use base64::prelude::{BASE64_STANDARD, Engine};
use gridbake_core::table::Kind;

use crate::baked::Baked;
use crate::emit;
use crate::error::Error;

/// The bytes of a table on each line, which take 96 characters.
const LINE_BYTES: usize = 72;

const READING_ON: &str =
    "The rest is the decoder, and then the tables. gridbake's docs/formats.md explains its words.";

struct Language {
    comment: &'static str,
    /// How the calls are made, for a hunt and then for either kind.
    home_calls: &'static str,
    calls: &'static str,
    board: &'static str,
    hunt: &'static str,
    packed: &'static str,
    /// How the lines start that join the decoder's files.
    links: &'static [&'static str],
    /// What stands round the list of levels, and round each table. `KIND` is its class.
    list: Frame,
    table: Frame,
}

struct Frame {
    before: &'static str,
    after: &'static str,
}

const PYTHON: Language = Language {
    comment: "#",
    calls: "level = levels[0]                       # its size is level.rows by level.cols
cats = level.cats()                     # keep them for the whole game
moves = cats.moves(cat1, cat2, mouse)   # None if the mouse is caught or a place is no cell
cat1 = level.step(cat1, moves[0])       # None at a wall
cats.is_chasing                         # whether the last answer came from a chase",
    home_calls:
        "cat1, cat2, mouse = level.start         # the cats' home, and the mouse's place or None
moves = level.go_home(cat1, cat2)       # a step on each cat's way there",
    board: include_str!("python/board.py"),
    hunt: include_str!("python/hunt.py"),
    packed: include_str!("python/packed.py"),
    links: &["from board "],
    list: Frame { before: "\nlevels = [\n", after: "]\n" },
    table: Frame { before: "    _KIND(b\"\"\"\n", after: "\"\"\"),\n" },
};

const JAVASCRIPT: Language = Language {
    comment: "//",
    calls: "const level = levels[0];                // its size is level.rows by level.cols
const cats = level.cats();              // keep them for the whole game
moves = cats.moves(cat1, cat2, mouse);  // null if the mouse is caught or a place is no cell
cat1 = level.step(cat1, moves[0]);      // null at a wall
cats.isChasing;                         // whether the last answer came from a chase",
    home_calls:
        "[cat1, cat2, mouse] = level.start;      // the cats' home, and the mouse's place or null
moves = level.goHome(cat1, cat2);       // a step on each cat's way there",
    board: include_str!("javascript/board.js"),
    hunt: include_str!("javascript/hunt.js"),
    packed: include_str!("javascript/packed.js"),
    links: &["import {", "/** @import {", "export {"],
    list: Frame { before: "export const levels = [\n", after: "];\n" },
    table: Frame { before: "  new KIND(`\n", after: "`),\n" },
};

/// A Python module that stands alone, whose list `levels` has these tables. It runs on Python 3.10
/// and later, and on MicroPython. Its top comment gives `command` as the way to bake it again.
///
/// ```
/// use gridbake_build::{Bake, python_module};
///
/// let hunt = Bake::map_text("level", "....\n.#..\n....").hunt().bake()?;
/// assert!(python_module(&[hunt], "cargo build")?.contains("levels = ["));
/// # Ok::<(), gridbake_build::Error>(())
/// ```
///
/// # Errors
/// Unless the tables are all [hunts](crate::Bake::hunt) or all [packed](crate::Bake::packed), and
/// there is at least one.
pub fn python_module(levels: &[Baked], command: &str) -> Result<String, Error> {
    PYTHON.module(levels, command)
}

/// As [`python_module`], but an ES module for browsers and Node.js, which exports `levels`.
///
/// # Errors
/// As `python_module`.
pub fn javascript_module(levels: &[Baked], command: &str) -> Result<String, Error> {
    JAVASCRIPT.module(levels, command)
}

impl Language {
    fn module(&self, levels: &[Baked], command: &str) -> Result<String, Error> {
        let kind = shared_kind(levels)?;
        let mut module = String::new();
        for line in self.top_comment(kind, levels, command) {
            module += format!("{} {line}", self.comment).trim_end();
            module.push('\n');
        }
        let (class, decoder) = match kind {
            Kind::Hunt => ("Hunt", self.hunt),
            _ => ("Packed", self.packed),
        };
        for file in [self.board, decoder] {
            let is_link = |line: &str| self.links.iter().any(|link| line.starts_with(link));
            let code = String::from_iter(file.split_inclusive('\n').filter(|line| !is_link(line)));
            module.extend(["\n", code.trim(), "\n"]);
        }
        module.extend(["\n", self.list.before]);
        for level in levels {
            module += &self.table.before.replace("KIND", class);
            for line in level.to_bytes().chunks(LINE_BYTES) {
                BASE64_STANDARD.encode_string(line, &mut module);
                module.push('\n');
            }
            module += self.table.after;
        }
        Ok(module + self.list.after)
    }

    fn top_comment(&self, kind: Kind, levels: &[Baked], command: &str) -> Vec<String> {
        let indented = |line: &str| format!("    {line}");
        // A line break would end the comment, and other hidden characters could disguise it.
        let is_hidden = |mark: char| !mark.is_ascii_graphic() && mark.escape_debug().len() > 1;
        let mut lines = vec![
            format!("{}.", levels[0].tables[0].contents()),
            emit::generated(kind.version()),
            String::new(),
            indented(&command.replace(is_hidden, "?")),
            String::new(),
            "Import `levels`. A place is a row and a column, and a move is what it adds to them."
                .into(),
            String::new(),
        ];
        lines.extend(self.calls.lines().map(indented));
        lines.extend(self.home_calls.lines().filter(|_| kind == Kind::Hunt).map(indented));
        for (number, level) in levels.iter().enumerate() {
            lines.extend([String::new(), format!("levels[{number}]: {}.", level.description)]);
            lines.extend(level.details());
        }
        lines.extend([String::new(), READING_ON.into()]);
        lines
    }
}

fn shared_kind(levels: &[Baked]) -> Result<Kind, Error> {
    let are_all = |&kind: &Kind| levels.iter().all(|level| level.tables[0].kind() == kind);
    let kind = [Kind::Hunt, Kind::Packed].into_iter().find(are_all).filter(|_| !levels.is_empty());
    kind.ok_or_else(|| {
        Error::new(
            "a module takes one or more levels, all baked with .hunt() or all with .packed()",
        )
    })
}
