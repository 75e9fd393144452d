//! How each kind of cat fares in a game that is not played in turns.
//!
//! Any arguments are more map files, whose edges are joined.

mod game;
#[allow(dead_code, reason = "the solver's benchmark draws more of them")]
#[path = "../solver/maps.rs"]
mod maps;
#[path = "../../examples/level/src/cats.rs"]
mod one_clock;
#[path = "../../tests/library/real_time/own_clocks.rs"]
mod own_clocks;
mod player;

use std::error::Error;
use std::{env, fs};

use fastrand::Rng;
use gridbake::two_cats::{CatMoves, Hunt, PackedStrategy, Position};
use gridbake_build::Bake;

use game::{Ending, Rules, TICKS};
use player::Ground;

const GAMES: u64 = 100;

fn main() -> Result<(), Box<dyn Error>> {
    println!("Captures in {GAMES} games, and then their median steps or an eater's wins.");
    compare("the terminal game's level", include_str!("../../examples/level/level.txt"))?;
    compare("the Arduino game's level 3", include_str!("../../examples/arduino/level3.txt"))?;
    compare("a maze with 25 loops", &maps::tile_maze(12, 25))?;
    // Cargo passes --bench.
    for path in env::args().skip(1).filter(|argument| !argument.starts_with("--")) {
        compare(path.rsplit('/').next().unwrap_or(&path), &fs::read_to_string(&path)?)?;
    }
    Ok(())
}

fn all_rules() -> Vec<Rules> {
    let fleeing = |has_one_clock, cat_ticks| Rules {
        has_one_clock,
        cat_ticks,
        has_crumbs: false,
        most_steps: 600,
    };
    let eating =
        |cat_ticks| Rules { has_one_clock: true, cat_ticks, has_crumbs: true, most_steps: 2000 };
    let mut all =
        vec![fleeing(true, 20), fleeing(false, 20), fleeing(true, 22), fleeing(false, 22)];
    all.extend([20, 25, 33, 40, 50].map(eating));
    all
}

fn compare(name: &str, map: &str) -> Result<(), Box<dyn Error>> {
    let level = Bake::map_text("level", map).wrap();
    let chosen = level.clone().hunt().bake()?.to_bytes();
    let chosen = Hunt::from_bytes(&chosen)?;
    let corner = level.clone().hunt().start("0 0").bake()?.to_bytes();
    let corner = Hunt::from_bytes(&corner)?;
    let packed = level.packed().bake()?.to_bytes();
    let packed = PackedStrategy::from_bytes(&packed)?;

    let ground = Ground::new(chosen.layout());
    let home = |hunt: &Hunt<'_>| [hunt.start().cat1, hunt.start().cat2];
    let nearest = |Position { cat1, cat2, mouse }| {
        let [cat1, cat2] = [cat1, cat2].map(|cat| ground.shortest_step(cat, mouse));
        Some(CatMoves { cat1, cat2 })
    };
    let columns = ["shortest path", "hunt", "from a corner", "packed"];
    println!("\n{name:<32}{}", columns.map(|column| format!("{column:>15}")).concat());
    for rules in all_rules() {
        let by_hunt = |hunt: &Hunt<'_>, random: &mut Rng| {
            let mut trail = hunt.trail();
            game::play(&ground, rules, home(hunt), random, |at| trail.cat_moves(at))
        };
        let from_home = |random: &mut Rng, ask: &dyn Fn(Position) -> Option<CatMoves>| {
            game::play(&ground, rules, home(&chosen), random, ask)
        };
        let results = [
            tally(rules, |random| from_home(random, &nearest)),
            tally(rules, |random| by_hunt(&chosen, random)),
            tally(rules, |random| by_hunt(&corner, random)),
            tally(rules, |random| from_home(random, &|at| packed.cat_moves(at))),
        ];
        let player = if rules.has_crumbs { "eats" } else { "flees" };
        let clocks = if rules.has_one_clock { "one clock" } else { "own clocks" };
        let speed = 100 * TICKS / rules.cat_ticks;
        let results = results.map(|result| format!("{result:>15}")).concat();
        println!("{player:<7}{clocks:<11}cats at {speed:>3}%  {results}");
    }
    Ok(())
}

fn tally(rules: Rules, play: impl Fn(&mut Rng) -> Ending) -> String {
    let endings = Vec::from_iter((0..GAMES).map(|seed| play(&mut Rng::with_seed(seed))));
    let wins = endings.iter().filter(|&&ending| ending == Ending::AteAll).count();
    let mut captures = Vec::from_iter(endings.into_iter().filter_map(|ending| match ending {
        Ending::Caught { steps } => Some(steps),
        _ => None,
    }));
    captures.sort_unstable();
    match captures.get(captures.len() / 2) {
        _ if rules.has_crumbs => format!("{} : {wins}", captures.len()),
        Some(median) => format!("{} ({median})", captures.len()),
        None => "0".into(),
    }
}
