//! Works out on the host what the board must find in the maze.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use gridbake::two_cats::{self, Edges, Map, Position};
use levels::MAZE;

fn main() -> Result<(), Box<dyn Error>> {
    let map = Map::parse(include_str!("levels/maze.txt"), Edges::Wrapped, None)?;
    let solution = two_cats::solve(map.board())?;
    let start = solution.summary().hardest_start;

    let ids = |at: Position| [at.cat1, at.cat2, at.mouse].map(u16::from);
    let (mut mouse, mut replies) = (start.mouse, Vec::new());
    for turn in two_cats::chase(&MAZE, &solution, start) {
        replies.extend(
            turn.mouse.map(|reply| (ids(Position { mouse, ..turn.after }), u8::from(reply))),
        );
        mouse = turn.after.mouse;
    }

    let start = ids(start);
    let expected = format!(
        "const START: [u16; 3] = {start:?};\nconst LONGEST: u16 = {};\nconst REPLIES: &[([u16; 3], u8)] = &{replies:?};\nconst CHECKSUM: u32 = {};\n",
        solution.summary().longest,
        levels::checksum(&MAZE),
    );
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("expected.rs"), expected)?)
}
