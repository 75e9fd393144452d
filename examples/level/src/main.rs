//! You are the mouse: type w, a, s or d and Enter, or only Enter to stay. When the input ends,
//! a perfect mouse takes over.

use std::io;

use gridbake::two_cats::{Move, Position};

include!(concat!(env!("OUT_DIR"), "/level.rs"));

fn main() {
    let moves = play().expect("the tables answer for every position of the level");
    println!("Caught in {moves} moves.");
}

fn play() -> Option<u32> {
    let layout = LEVEL.layout();
    let mut position = Position::new(layout.cell(1, 1)?, layout.cell(1, 15)?, layout.cell(12, 8)?);
    let mut keys = io::stdin().lines().map_while(Result::ok);
    println!("At best: {}.", LEVEL_DISTANCES.distance(position)?);
    for turn in 1.. {
        position = layout.move_cats(position, LEVEL.cat_moves(position)?)?;
        draw(position);
        if position.is_caught() {
            return Some(turn);
        }
        let step = match keys.next() {
            Some(key) => step_for(key.trim()),
            None => LEVEL_DISTANCES.mouse_move(position)?,
        };
        position = layout.move_mouse(position, step).unwrap_or(position);
    }
    None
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
