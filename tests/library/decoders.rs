//! The decoders in C, JavaScript and Python give the answers of Rust's, call for call.
//!
//! A call is a line of seven numbers. The first is 0 for new cats on a level, 1 for their moves, 2 for
//! their way home, or 3 for a step. The others are its level, or its places and its move.

use std::process::Command;
use std::{env, fs};

use fastrand::Rng;
use gridbake::two_cats::{CatMoves, Cell, Hunt, Layout, Move, PackedStrategy, Position};
use gridbake_build::{Bake, Baked, javascript_module, join_hunts, python_module};

use crate::baking::bake;
use crate::c_header::output_of;
use crate::hunts::{any_spot, disturbed};
use crate::mirrors;
use crate::oracle::{self, Level, Spot};

const TURNS: usize = 1500;

/// A row and a column, which need not be on the board.
type Pair = [i64; 2];

#[derive(Default)]
struct Script {
    calls: String,
    answers: Vec<i64>,
}

impl Script {
    fn add(&mut self, call: u8, given: &[Pair], answers: &[i64]) {
        let numbers = given.concat().into_iter().chain([0; 6]).take(6);
        self.calls += &format!("{call}{}\n", String::from_iter(numbers.map(|it| format!(" {it}"))));
        self.answers.extend(answers);
    }

    fn add_steps(&mut self, layout: &Layout<'_>) {
        for row in -1..=i64::from(layout.rows()) {
            for col in -1..=i64::from(layout.cols()) {
                for step in Move::ALL {
                    let target = cell(layout, [row, col]).and_then(|from| layout.step(from, step));
                    self.add(3, &[[row, col], [step as i64, 0]], &pair(layout, target));
                }
            }
        }
    }

    /// Games that are paused, pushed and respawned, with some calls that have no answer.
    fn add_games(&mut self, random: &mut Rng, number: usize, level: &Level, baked: &Baked) {
        let file = baked.to_bytes();
        let hunt = Hunt::from_bytes(&file).ok();
        let packed = PackedStrategy::from_bytes(&file).ok();
        let layout = hunt.map_or_else(|| packed.unwrap().layout(), |hunt| hunt.layout());
        let start = hunt.map(|hunt| hunt.start());
        let home = start.map_or([None; 3], |it| [Some(it.cat1), Some(it.cat2), it.mouse]);
        let mut facts = vec![[layout.rows(), layout.cols()].map(i64::from)];
        facts.extend(home.map(|cell| pair(&layout, cell)));

        let mut trail = None;
        let mut spot = any_spot(random, level);
        for turn in 0..TURNS {
            if turn % 250 == 0 {
                self.add(0, &[[number as i64, 0]], &facts.concat());
                trail = hunt.map(|hunt| hunt.trail());
            }
            if let Some(start) = start.filter(|_| turn % 50 == 10) {
                spot = (start.cat1.into(), start.cat2.into(), spot.2);
            }
            let at = oracle::position(spot);
            let mut places = [at.cat1, at.cat2, at.mouse].map(|cell| pair(&layout, Some(cell)));
            if random.u8(..40) == 0 {
                places[random.usize(..3)][random.usize(..2)] += random.i64(-2..=2);
            }
            let [cat1, cat2, mouse] = places.map(|it| cell(&layout, it).unwrap_or(Cell::new(9999)));
            let asked = Position::new(cat1, cat2, mouse);
            let moves = match &mut trail {
                Some(trail) => trail.cat_moves(asked),
                None => packed.unwrap().cat_moves(asked),
            };
            let is_chasing = trail.map_or(moves.is_some(), |trail| trail.is_chasing());
            self.add(1, &places, &[value(moves), is_chasing.into()]);
            if let Some(hunt) = hunt {
                self.add(2, &places, &[value(hunt.go_home(cat1, cat2))]);
            }
            let after = moves.and_then(|moves| layout.move_cats(asked, moves));
            let after = after.map_or(spot, oracle::spot);
            // Some stretches are calm, and others let the mouse get far ahead of its shadow.
            let is_calm = random.u8(..if turn % 400 < 200 { 16 } else { 2 }) > 0;
            spot = match flee(random, level, after) {
                Some(next) if is_calm => next,
                next => disturbed(random, level, spot, next.unwrap_or(after), |spot| spot),
            };
        }
        self.add_steps(&layout);
    }
}

fn flee(random: &mut Rng, level: &Level, spot: Spot) -> Option<Spot> {
    let gap = |&(cat1, cat2, mouse): &Spot| level.walks[cat1][mouse].min(level.walks[cat2][mouse]);
    level.mouse_turns(spot).map(|turn| turn.1).max_by_key(|next| gap(next) + random.u32(..3))
}

fn cell(layout: &Layout<'_>, [row, col]: Pair) -> Option<Cell> {
    layout.cell(row.try_into().ok()?, col.try_into().ok()?)
}

fn pair(layout: &Layout<'_>, cell: Option<Cell>) -> Pair {
    let place = cell.and_then(|cell| layout.place(cell));
    place.map_or([-1, -1], |place| [place.row, place.col].map(i64::from))
}

fn value(moves: Option<CatMoves>) -> i64 {
    moves.map_or(-1, |moves| moves.letter() as i64 - 65)
}

/// Mirrors, tunnels, thin walls, escapes, and sides over 256.
fn levels(random: &mut Rng) -> Vec<Level> {
    let is_open = |side, along| !(2..=294).contains(&along) && (side, along) != (1, 298);
    let mut levels = vec![
        Level::grid(1, 2),
        Level::grid(9, 10),
        Level::new(3, 300, true, is_open),
        Level::new(300, 3, true, |row, col| is_open(col, row)),
        Level::sprawling(random, 16, 120),
    ];
    levels.extend((0..3).map(|_| Level::random(random)));
    levels.extend((0..6).map(|_| mirrors::level(random)));
    levels
}

/// What a script of each language prints, beside a module of these levels and a file of calls.
fn outputs(
    levels: &[Baked],
    calls: &str,
    python: &str,
    javascript: &str,
    heap: &str,
) -> [Vec<i64>; 3] {
    let folder = tempfile::tempdir().unwrap();
    let write = |name, text: &str| fs::write(folder.path().join(name), text).unwrap();
    write("chase.py", &python_module(levels, "").unwrap());
    write("chase.mjs", &javascript_module(levels, "").unwrap());
    write("calls", calls);
    write("main.py", python);
    write("main.mjs", javascript);
    let heap = format!("heapsize={heap}");
    let named = |variable, usual: &str| env::var(variable).unwrap_or(usual.into());
    [
        (named("OLDEST_PYTHON", "python3"), &["main.py"][..]),
        (named("MICROPYTHON", "micropython"), &["-X", &heap, "main.py"]),
        ("node".into(), &["main.mjs"]),
    ]
    .map(|(program, arguments)| {
        let ran =
            Command::new(&program).args(arguments).current_dir(&folder).output().expect(&program);
        // MicroPython prints its errors among the answers.
        let end = String::from_utf8_lossy(&ran.stdout[ran.stdout.len().saturating_sub(300)..]);
        assert!(ran.status.success(), "{program}: {end}{}", String::from_utf8_lossy(&ran.stderr));
        let printed = String::from_utf8(ran.stdout).unwrap();
        printed.split_whitespace().map(|number| number.parse().unwrap()).collect()
    })
}

fn assert_scripts_replay(levels: &[Baked], script: &Script, heap: &str) {
    let python = include_str!("../data/replays/replay.py");
    let javascript = include_str!("../data/replays/replay.mjs");
    let matches =
        outputs(levels, &script.calls, python, javascript, heap).map(|it| it == script.answers);
    assert_eq!(matches, [true; 3], "CPython, MicroPython and Node.js");
}

fn assert_c_replays(header: &str, script: &Script) {
    let calls = tempfile::NamedTempFile::new().unwrap();
    fs::write(&calls, &script.calls).unwrap();
    let define = format!("-DCALLS={:?}", calls.path());
    let program = [include_str!("../data/replays/replay.c")];
    assert!(output_of(header, &program, Some(&define)) == script.answers);
}

#[test]
#[ignore = "needs cc, c++, node, python3 and micropython"]
fn every_decoder_gives_rusts_answers() {
    let mut random = Rng::with_seed(1);
    let mut levels = levels(&mut random);
    let mut tables = Vec::new();
    let mut all = Script::default();
    for (number, level) in levels.iter().enumerate() {
        let baked = bake(&level.board(), Bake::packed);
        let mut script = Script::default();
        script.add_games(&mut random, number, level, &baked);
        assert_c_replays(&baked.to_c(), &script);
        all.calls += &script.calls;
        all.answers.extend(script.answers);
        tables.push(baked);
    }
    assert_scripts_replay(&tables, &all, "64m");

    // Packing so many cells would take too long.
    levels.push(Level::grid(32, 32));
    let mut hunts = Vec::new();
    let mut all = Script::default();
    for (number, level) in levels.iter().enumerate() {
        let (cat1, cat2, mouse) = any_spot(&mut random, level);
        let mouse = if random.bool() { mouse.to_string() } else { String::new() };
        let baked =
            bake(&level.board(), |bake| bake.hunt().start(&format!("{cat1} {cat2} {mouse}")));
        all.add_games(&mut random, number, level, &baked);
        hunts.push(baked);
    }
    assert_c_replays(&join_hunts("chase", &hunts).unwrap(), &all);
    assert_scripts_replay(&hunts, &all, "64m");
}

#[test]
#[ignore = "needs node, python3 and micropython"]
fn a_mazes_hunt_plays_in_a_heap_of_128_kib() {
    let maze = Vec::from_iter(include_str!("../chips/c/maze.txt").lines().map(str::as_bytes));
    let level = Level::new(maze.len(), maze[0].len(), true, |row, col| maze[row][col] != b'#');
    let hunt = [bake(&level.board(), Bake::hunt)];
    let mut script = Script::default();
    script.add_games(&mut Rng::with_seed(2), 0, &level, &hunt[0]);
    assert_scripts_replay(&hunt, &script, "128k");
}

#[test]
#[ignore = "needs node, python3 and micropython"]
fn a_whole_float_is_its_number_and_any_other_odd_place_has_no_answer() {
    let python = include_str!("../data/replays/odd_places.py");
    let javascript = include_str!("../data/replays/odd_places.mjs");
    for kind in [Bake::hunt, Bake::packed] {
        let baked = [bake(&Level::grid(3, 4).board(), kind)];
        assert_eq!(outputs(&baked, "", python, javascript, "1m"), [[1]; 3]);
    }
}

#[test]
fn a_module_takes_only_hunts_or_only_packed_tables() {
    let board = Level::grid(2, 2).board();
    let [hunt, packed, mouse] =
        [Bake::hunt, Bake::packed, Bake::mouse_side].map(|it| bake(&board, it));
    for levels in [&[][..], &[hunt, packed], &[mouse], &[Bake::floor("a", 2, 2).bake().unwrap()]] {
        for module in [python_module, javascript_module] {
            assert!(module(levels, "").unwrap_err().to_string().contains("all with .packed()"));
        }
    }
}
