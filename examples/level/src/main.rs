//! You are the mouse: type w, a, s or d and Enter, or only Enter to stay. When the input ends,
//! a perfect mouse takes over.

use std::io;

use gridbake::two_cats::{self, Layout, Mouse, Move, Position};

include!(concat!(env!("OUT_DIR"), "/level.rs"));

struct Player;

impl Mouse for Player {
    fn layout(&self) -> Layout<'_> {
        LEVEL.layout()
    }

    fn mouse_move(&self, position: Position) -> Option<Move> {
        draw(position);
        let Some(Ok(key)) = io::stdin().lines().next() else {
            return LEVEL_DISTANCES.mouse_move(position);
        };
        let step = step_for(key.trim());
        Some(if self.layout().move_mouse(position, step).is_some() { step } else { Move::Stay })
    }
}

fn main() {
    let at = |row, col| LEVEL.layout().cell(row, col).expect("an open cell");
    let start = Position::new(at(1, 1), at(1, 15), at(12, 8));
    println!("At best: {}.", LEVEL_DISTANCES.distance(start).expect("a position"));
    for (moves, turn) in (1..).zip(two_cats::chase(&LEVEL, &Player, start)) {
        if turn.after.is_caught() {
            draw(turn.after);
            println!("Caught in {moves} moves.");
        }
    }
}

fn step_for(key: &str) -> Move {
    match key {
        "w" => Move::Up,
        "s" => Move::Down,
        "a" => Move::Left,
        "d" => Move::Right,
        _ => Move::Stay,
    }
}

fn draw(position: Position) {
    let layout = LEVEL.layout();
    for row in 0..layout.rows() {
        let tile = |col| match layout.cell(row, col) {
            None => '#',
            Some(cell) if cell == position.cat1 || cell == position.cat2 => 'C',
            Some(cell) if cell == position.mouse => 'm',
            Some(_) => ' ',
        };
        println!("{}", (0..layout.cols()).map(tile).collect::<String>());
    }
    println!();
}
