//! The promise for real time, in the loops that the guide shows.

#[path = "../../../examples/level/src/cats.rs"]
mod one_clock;
mod own_clocks;
mod search;

use std::fs;

use gridbake::two_cats::{Cell, Hunt, Layout, PackedStrategy};
use gridbake_build::{Bake, Baked};

use crate::c_header::output_of;
use search::{Clocks, Runner, Search, TICKS, Table};

const GUIDE: &str = include_str!("../../../docs/firmware.md");

/// Loops with a tunnel, halls round pillars, and thin walls with dead ends.
const LEVELS: [&str; 3] = [
    "#######\n#.....#\n#.#.#.#\n.......\n#######",
    "########\n#......#\n#.##.#.#\n#......#\n#..##..#\n#......#\n########",
    "+-+-+-+-+-+\n|         |\n+ +-+ +-+ +\n| |     | |\n+ +-+ +-+ +\n|         |\n+ +-+-+-+ +\n|         |\n+-+-+-+-+-+",
];

fn bake(map: &str, kind: fn(Bake) -> Bake) -> Baked {
    let baked = kind(Bake::map_text("chase", map).wrap()).bake().unwrap();
    assert!(baked.warnings().is_empty());
    baked
}

/// Calls `check` with a level's two tables, the hunt's home and its bound.
fn with_tables(map: &str, check: impl Fn(Layout<'_>, Table<'_>, [Cell; 2], u32)) {
    let baked = bake(map, Bake::hunt);
    let bound = baked.bound().unwrap();
    let files = [baked.to_bytes(), bake(map, Bake::packed).to_bytes()];
    let hunt = Hunt::from_bytes(&files[0]).unwrap();
    let packed = PackedStrategy::from_bytes(&files[1]).unwrap();
    let home = [hunt.start().cat1, hunt.start().cat2];
    for table in [Table::Hunt(hunt.trail()), Table::Packed(&packed)] {
        check(hunt.layout(), table, home, (bound.walk + bound.chase).into());
    }
}

/// A player on a cell, or at any tick of a step away from it.
fn runners(layout: &Layout<'_>, cell: Cell) -> Vec<Runner> {
    let mut runners = vec![Runner::standing(cell)];
    for _ in 1..TICKS {
        runners = runners.iter().flat_map(|runner| runner.choices(layout, true)).collect();
    }
    runners
}

#[test]
fn cats_on_one_clock_catch_every_player_who_is_no_faster_within_the_bound_and_one_call() {
    for map in LEVELS {
        with_tables(map, |layout, table, _, bound| {
            let mut search = Search::new(layout, true);
            for position in layout.positions() {
                let cats = one_clock::Cats::new([position.cat1, position.cat2], TICKS);
                for runner in runners(&layout, position.mouse) {
                    let calls = search.longest(Clocks::One(cats), runner, table);
                    assert!(calls.is_some_and(|calls| calls <= bound + 1), "{calls:?} {position}");
                }
            }
        });
    }
}

#[test]
fn a_player_who_is_as_fast_escapes_from_cats_on_their_own_clocks() {
    for map in LEVELS {
        with_tables(map, |layout, table, home, _| {
            let mut search = Search::new(layout, false);
            let mut escapes = 0;
            for lag in 1..TICKS {
                let cats = Clocks::Own(own_clocks::Cats::new(home, [0, lag], TICKS));
                let lasts = |cell| search.longest(cats, Runner::standing(cell), table);
                escapes += layout.cells().map(lasts).filter(Option::is_none).count();
            }
            assert!(escapes > 0, "{map}");
        });
    }
}

#[test]
fn a_faster_player_escapes_from_cats_on_one_clock() {
    with_tables(LEVELS[0], |layout, table, home, _| {
        let mut search = Search::new(layout, false);
        let cats = Clocks::One(one_clock::Cats::new(home, 2 * TICKS));
        assert!(
            layout
                .cells()
                .any(|cell| search.longest(cats, Runner::standing(cell), table).is_none())
        );
    });
}

#[test]
fn the_guide_shows_the_rust_loop_that_is_searched() {
    let (_, code) = include_str!("../../../examples/level/src/cats.rs").split_once("\n\n").unwrap();
    assert!(GUIDE.contains(code));
}

#[test]
#[ignore = "needs cc and c++"]
fn the_guides_c_loop_plays_every_tick_of_the_search_alike() {
    let (_, listing) = GUIDE.split_once("$ cat cats.h\n").unwrap();
    let (code, _) = listing.split_once("\n$ ").unwrap();
    let baked = bake(LEVELS[1], Bake::hunt);
    let file = baked.to_bytes();
    let hunt = Hunt::from_bytes(&file).unwrap();
    let cats = Clocks::One(one_clock::Cats::new([hunt.start().cat1, hunt.start().cat2], TICKS));
    let mut search = Search::new(hunt.layout(), true);
    search.log = Some(Vec::new());
    for cell in hunt.layout().cells() {
        search.longest(cats, Runner::standing(cell), Table::Hunt(hunt.trail())).unwrap();
    }

    let mut script = String::new();
    let mut expected = Vec::new();
    for tick in search.log.unwrap() {
        script += &format!("{} {} {}\n", tick.depth, tick.player.cell, tick.player.ahead);
        expected
            .extend([tick.is_caught.into(), tick.cats[0].id(), tick.cats[1].id()].map(i64::from));
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("script");
    fs::write(&path, script).unwrap();
    let program = include_str!("../../data/search_ticks.c").replace("#include \"cats.h\"", code);
    let define = format!("-DSCRIPT={path:?}");
    assert!(expected.len() > 10_000, "{}", expected.len());
    assert!(output_of(&baked.to_c(), &[&program], Some(&define)) == expected);
}
