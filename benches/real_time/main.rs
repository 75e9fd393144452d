//! How often each kind of cat catches a fleeing mouse in a game that is not played in turns.
//!
//! Any arguments are more map files, whose edges are joined.

mod game;
#[allow(dead_code, reason = "the solver's benchmark draws more of them")]
#[path = "../solver/maps.rs"]
mod maps;

use std::error::Error;
use std::{env, fs};

use fastrand::Rng;
use gridbake::two_cats::{CatMoves, Hunt, PackedStrategy, Position};
use gridbake_build::Bake;

use game::{Ground, TICKS};

const GAMES: u64 = 100;

fn main() -> Result<(), Box<dyn Error>> {
    println!("Captures in {GAMES} games, and the median time of one in cells.");
    println!("{:<32}{:>6}{:>16}{:>16}{:>16}", "", "speed", "shortest path", "hunt", "packed");
    compare("the Arduino game's level 3", include_str!("../../examples/arduino/level3.txt"))?;
    compare("a maze with 10 loops", &maps::tile_maze(10, 10))?;
    compare("a maze with 25 loops", &maps::tile_maze(12, 25))?;
    // Cargo passes --bench.
    for path in env::args().skip(1).filter(|argument| !argument.starts_with("--")) {
        compare(path.rsplit('/').next().unwrap_or(&path), &fs::read_to_string(&path)?)?;
    }
    Ok(())
}

fn compare(name: &str, map: &str) -> Result<(), Box<dyn Error>> {
    let level = Bake::map_text("level", map).wrap();
    let hunt = level.clone().hunt().bake()?.to_bytes();
    let hunt = Hunt::from_bytes(&hunt)?;
    let packed = level.packed().bake()?.to_bytes();
    let packed = PackedStrategy::from_bytes(&packed)?;

    let ground = Ground::new(hunt.layout());
    let home = [hunt.start().cat1, hunt.start().cat2];
    let nearest = |Position { cat1, cat2, mouse }| {
        let [cat1, cat2] = [cat1, cat2].map(|cat| ground.shortest_step(cat, mouse));
        Some(CatMoves { cat1, cat2 })
    };
    for speed in [1.0, 1.1] {
        let results = [
            tally(|random| ground.play(random, home, speed, nearest)),
            tally(|random| {
                let mut trail = hunt.trail();
                ground.play(random, home, speed, |at| trail.cat_moves(at))
            }),
            tally(|random| ground.play(random, home, speed, |at| packed.cat_moves(at))),
        ];
        println!(
            "{name:<32}{speed:>6.1}{}",
            results.map(|result| format!("{result:>16}")).concat()
        );
    }
    Ok(())
}

fn tally(play: impl Fn(&mut Rng) -> Option<u32>) -> String {
    let mut ticks = Vec::from_iter((0..GAMES).filter_map(|seed| play(&mut Rng::with_seed(seed))));
    ticks.sort_unstable();
    match ticks.get(ticks.len() / 2) {
        Some(median) => format!("{}, in {:>3}", ticks.len(), median / TICKS),
        None => "0".into(),
    }
}
