//! Works out on the host what the board must find in the maze.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use gridbake::two_cats::{self, Edges, Map};
use levels::MAZE;

fn main() -> Result<(), Box<dyn Error>> {
    let map = Map::parse(include_str!("levels/maze.txt"), Edges::Wrapped, None)?;
    let solution = two_cats::solve(map.board())?;
    let (layout, start) = (MAZE.layout(), solution.summary().hardest_start);

    let (mut position, mut replies) = (start, Vec::new());
    while let Some(after_cats) =
        MAZE.cat_moves(position).and_then(|moves| layout.move_cats(position, moves))
    {
        let Some(reply) = solution.mouse_move(after_cats) else { break };
        position = layout.move_mouse(after_cats, reply).ok_or("the mouse's reply is not legal")?;
        replies.push(reply as u8);
    }

    let start = [start.cat1, start.cat2, start.mouse].map(|cell| cell.id());
    let expected = format!(
        "const START: [u16; 3] = {start:?};\nconst LONGEST: usize = {};\nconst REPLIES: &[u8] = &{replies:?};\nconst CHECKSUM: u32 = {};\n",
        solution.summary().longest,
        levels::checksum(&MAZE),
    );
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("expected.rs"), expected)?)
}
