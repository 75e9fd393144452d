//! The command line, and its help text.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Args, FromArgMatches, Parser, Subcommand, ValueEnum};
use gridbake::two_cats::{MapFormat, Place};
use gridbake_core::two_cats::map::FORMAT_NAMES;
use gridbake_judge::Problem;

use crate::recipe::Recipe;

/// The contests' limits, in seconds and MB.
pub const DEFAULT_TIME_LIMIT: f64 = 2.0;
pub const DEFAULT_MEMORY_LIMIT: u32 = 256;

/// Perfect answers to three grid games: two cats chasing a mouse, room pairs, and gamstick
#[derive(Parser)]
#[command(name = "gridbake", version, max_term_width = 100)]
#[command(after_help = "\
Examples:
  gridbake solve two-cats 5 4
  gridbake explain room-pairs 3 3 4
  gridbake judge gamstick solution.cpp

Exit codes: 0 an answer, 1 a rejected answer or solution, 2 bad usage or input.")]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Args)]
#[command(next_display_order = 100)]
pub struct Options {
    /// How to print results
    #[arg(long, global = true, value_enum, ignore_case = true, default_value_t = Format::Text)]
    pub format: Format,
    /// Use at most N threads
    #[arg(long, global = true, value_name = "N")]
    pub threads: Option<NonZeroUsize>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Topcoder,
    Json,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print the answer; with no INPUT, answer each case on standard input
    #[command(after_help = "\
Examples:
  gridbake solve two-cats 5 4
  gridbake solve two-cats --map level.txt --wrap
  gridbake solve room-pairs 3 3 4 --format topcoder
  gridbake solve gamstick 5 1 2 1 4
  gridbake solve gamstick < cases.txt")]
    Solve(Question),

    /// Say whether an answer is valid, and if not, why
    #[command(after_help = "\
Examples:
  echo KF | gridbake check two-cats 2 1
  gridbake check room-pairs 3 3 4 --answer plan.txt
  echo Miron | gridbake check gamstick 5 1 2 1 4")]
    Check(Check),

    /// Tell whether two cats always win on a board, how fast, and from where
    #[command(after_help = "\
Examples:
  gridbake analyze 20 20
  gridbake analyze --map level.txt --format json
  gridbake analyze --map level.txt --marks GGP")]
    Analyze(Analyze),

    /// Show why, in pictures
    #[command(after_help = "\
Examples:
  gridbake explain two-cats 5 4 --svg chase.svg
  gridbake explain two-cats 4 4 --wrap --start '0,0 0,1 2,2'
  gridbake explain room-pairs 2 2 2
  gridbake explain gamstick 5 1 1 2 4")]
    Explain(Explain),

    /// Write a two-cats table as Rust, C, JavaScript, Python or a table file
    #[command(after_help = "\
Examples:
  gridbake bake two-cats --map level.txt --marks GGP --hunt --lang c --name chase --output chase.h
  gridbake bake two-cats --map one.txt --map two.txt --hunt --lang c
  gridbake bake two-cats --map level.txt --hunt --lang python --output chase.py
  gridbake bake two-cats 5 5 --lang rust --distances > level.rs
  gridbake bake two-cats --map level.txt --lang c --packed
  gridbake bake two-cats --map level.txt --lang c --book --start '13,1 14,1 2,30'
  gridbake bake two-cats 8 8 --lang c --side mouse
  gridbake bake two-cats --map level.txt --lang bin --output level.bin")]
    Bake(Bake),

    /// Find the smallest input on which a solution fails
    #[command(after_help = "\
Examples:
  gridbake judge room-pairs RoomPairs.java
  gridbake judge gamstick solution.py --time-limit 5
  gridbake judge gamstick submissions/
  gridbake judge two-cats -- gridbake solve two-cats

This is not a sandbox: the solution runs with your rights.")]
    Judge(Judge),

    /// Print a shell's completion script
    #[command(after_help = "Example:\n  source <(gridbake completions bash)")]
    Completions {
        /// The shell
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },

    /// Print a man page
    #[command(
        after_help = "Examples:\n  gridbake man | man -l -\n  gridbake man judge > gridbake-judge.1"
    )]
    Man {
        /// The command whose page to print
        command: Option<String>,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ProblemName {
    #[value(aliases = ["TwoCatsAndAMouse", "twocats", "two_cats"])]
    TwoCats,
    #[value(aliases = ["RoomPairs", "room_pairs"])]
    RoomPairs,
    #[value(aliases = ["Game on Stick", "game-on-stick", "GameOnStick"])]
    Gamstick,
}

impl From<ProblemName> for Problem {
    fn from(name: ProblemName) -> Self {
        match name {
            ProblemName::TwoCats => Self::TwoCats,
            ProblemName::RoomPairs => Self::RoomPairs,
            ProblemName::Gamstick => Self::Gamstick,
        }
    }
}

#[derive(Args)]
pub struct Question {
    /// The problem; its contest name works too
    #[arg(ignore_case = true)]
    pub problem: ProblemName,
    /// Its numbers: R C for two-cats, R C N for room-pairs, N x1 y1 x2 y2 for gamstick
    #[arg(allow_negative_numbers = true)]
    pub input: Vec<String>,
    #[command(flatten)]
    pub board: BoardOptions,
}

#[derive(Args)]
pub struct BoardOptions {
    /// For two cats, read the board from a map; - is standard input
    #[arg(id = "map", long, value_name = "FILE", action = ArgAction::Set)]
    pub maps: Vec<PathBuf>,
    /// Replace the map's walls: characters, or for a matrix numbers
    #[arg(long, value_name = "WALLS", requires = "map", allow_hyphen_values = true)]
    pub blocked: Option<String>,
    /// Name the map's floor instead; every other tile is a wall
    #[arg(
        long,
        value_name = "TILES",
        requires = "map",
        conflicts_with = "blocked",
        allow_hyphen_values = true
    )]
    pub open: Option<String>,
    /// Do not guess the map's format, and take every line as part of it
    #[arg(long, value_parser = map_formats(), value_name = "FORMAT", ignore_case = true, requires = "map")]
    pub map_format: Option<MapFormat>,
    /// The array of a source file, or the layer of a Tiled map, that has the level
    #[arg(id = "layer", long, value_name = "NAME", requires = "map", action = ArgAction::Set)]
    pub layers: Vec<String>,
    /// The cells in a row, if the level is a flat list or a string on one line
    #[arg(long, value_name = "N", requires = "map", value_parser = clap::value_parser!(u16).range(1..))]
    pub width: Option<u16>,
    /// Play in the part of the map that has this cell, instead of the largest
    #[arg(long, value_name = "ROW,COL", requires = "map", value_parser = crate::input::numbers::place)]
    pub area: Option<Place>,
    /// Take the start from the map's marks for cat 1, cat 2 and perhaps the mouse, such as GGP
    #[arg(long, requires = "map", allow_hyphen_values = true)]
    pub marks: Option<String>,
    /// Join the board's opposite edges
    #[arg(long)]
    pub wrap: bool,
}

impl BoardOptions {
    /// The first map. Only `bake` takes more.
    pub fn map(&self) -> Option<&Path> {
        self.maps.first().map(PathBuf::as_path)
    }

    /// Each map has its own, or all have the same.
    pub fn layer_of(&self, map: usize) -> Option<&str> {
        self.layers.get(map).or(self.layers.first()).map(String::as_str)
    }
}

fn map_formats() -> impl TypedValueParser<Value = MapFormat> {
    PossibleValuesParser::new(FORMAT_NAMES.map(|(name, _)| name)).try_map(|name| name.parse())
}

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    pub question: Question,
    /// Read the answer from FILE instead of standard input
    #[arg(long, value_name = "FILE")]
    pub answer: Option<PathBuf>,
}

#[derive(Args)]
#[command(mut_arg("start", |start| start.conflicts_with("marks").help("\
Also report the chase from these places of cat 1, cat 2 and the mouse: a row and a column each, \
from 0, or three cell ids. Without the mouse's place, it takes its best")))]
pub struct Analyze {
    /// The grid's rows and columns: R C, or RxC
    #[arg(allow_negative_numbers = true)]
    pub size: Vec<String>,
    #[command(flatten)]
    pub board: BoardOptions,
    #[command(flatten)]
    pub start: Starts,
}

#[derive(Args)]
#[command(mut_arg("start", |start| start.conflicts_with("marks").help("\
For two cats, where cat 1, cat 2 and the mouse start: a row and a column each, from 0, or three \
cell ids. Without the mouse's place, it takes its best")))]
pub struct Explain {
    #[command(flatten)]
    pub question: Question,
    #[command(flatten)]
    pub start: Starts,
    /// Also write the pictures to FILE as SVG, replacing it; with -, print only the SVG
    #[arg(long, value_name = "FILE")]
    pub svg: Option<PathBuf>,
}

#[derive(Args)]
#[command(mut_arg("problem", |problem| problem.help("Only two-cats").hide_possible_values(true)))]
#[command(mut_arg("input", |input| input.help("The grid's rows and columns: R C, or RxC")))]
#[command(mut_arg("map", |map| map.action(ArgAction::Append).help("\
Read the board from a map; - is standard input. Repeat it for more levels in one module, or for more hunts in one C header")))]
#[command(mut_arg("layer", |layer| layer.action(ArgAction::Append).help("\
The array of a source file, or the layer of a Tiled map, that has the level. Give one, or one for each map")))]
pub struct Bake {
    // First, since each of the other fields takes its values away.
    #[command(flatten)]
    pub recipe: Recipe,
    #[command(flatten)]
    pub question: Question,
    /// The form of the table
    #[arg(long, value_enum, ignore_case = true)]
    pub lang: Language,
    /// Write to FILE, replacing it once the table is whole; - is standard output
    #[arg(long, short, value_name = "FILE", default_value = "-")]
    pub output: PathBuf,
    /// The Rust constant's name, in upper case, or the prefix of the C names
    #[arg(long, default_value = "level")]
    pub name: String,
    /// Add the moves to capture from each position
    #[arg(long)]
    pub distances: bool,
    /// Pack the table to a few percent of its size; for boards of up to 1,024 cells
    #[arg(long, conflicts_with = "distances")]
    pub packed: bool,
    /// Cats that walk home when they lose the trail: a small table that wins from any position
    #[arg(long, conflicts_with_all = ["distances", "packed", "book"])]
    pub hunt: bool,
    /// Keep only the positions that a game can reach from each --start, if nothing disturbs it
    #[arg(long, conflicts_with_all = ["distances", "packed"])]
    pub book: bool,
    #[command(flatten)]
    pub starts: Starts,
    /// Whose best moves to bake; the mouse's are always packed
    #[arg(long, value_enum, ignore_case = true, default_value_t = Side::Cats)]
    pub side: Side,
}

/// The words of each `--start`, joined. A derived list would run them all together.
pub struct Starts(pub Vec<String>);

impl Args for Starts {
    fn augment_args(command: clap::Command) -> clap::Command {
        let help = "Where the game starts: a row and a column, from 0, for cat 1, cat 2 and the mouse, \
            or for only the cats if the mouse may start anywhere. A book takes any number. A hunt takes \
            one, or one for each map, and without it chooses its own";
        let start = Arg::new("start").long("start").value_name("PLACES").num_args(1..=6);
        command.arg(start.action(ArgAction::Append).help(help))
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Starts {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let each = matches.get_occurrences::<String>("start").into_iter().flatten();
        Ok(Self(each.map(|words| Vec::from_iter(words.cloned()).join(" ")).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|starts| *self = starts)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Side {
    Cats,
    Mouse,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Language {
    /// Constants for the gridbake library
    Rust,
    /// A header that stands alone
    C,
    /// An ES module that stands alone, for --hunt or --packed
    Js,
    /// A module that stands alone, for --hunt or --packed; MicroPython runs it too
    Python,
    /// A table file, for the library's from_bytes
    Bin,
}

impl Language {
    pub fn is_module(self) -> bool {
        matches!(self, Self::Js | Self::Python)
    }
}

#[derive(Args)]
pub struct Judge {
    /// The problem; its contest name works too
    #[arg(ignore_case = true)]
    pub problem: ProblemName,
    /// C, C++, Java or Python, exactly as it would be submitted. Several files or a folder give a table
    #[arg(value_name = "PATH", required_unless_present = "command", conflicts_with = "command")]
    pub paths: Vec<PathBuf>,
    /// A program that reads a case on standard input and prints its answer
    #[arg(last = true)]
    pub command: Vec<OsString>,
    /// Run all 405,450 room-pairs inputs instead of a sample
    #[arg(long)]
    pub all: bool,
    /// Run only this case, such as '3 3 4'. Repeat it for more; gamstick's form one batch
    #[arg(long, value_name = "INPUT", conflicts_with = "all")]
    pub case: Vec<String>,
    /// The time for a case, or for a gamstick batch
    #[arg(long, value_name = "SECONDS", default_value_t = DEFAULT_TIME_LIMIT)]
    pub time_limit: f64,
    /// The memory for a case, or for a gamstick batch
    #[arg(long, value_name = "MB", default_value_t = DEFAULT_MEMORY_LIMIT, value_parser = clap::value_parser!(u32).range(1..))]
    pub memory_limit: u32,
}
