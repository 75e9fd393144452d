//! Perfect answers for JavaScript. Board 0 is the 5x4 grid, and board 1 is yard.txt. Each call
//! returns -1 for what does not exist.

#![no_std]

use gridbake::gamstick::{self, Row, Square};
use gridbake::room_pairs;
use gridbake::two_cats::{self, Cell, Distance, Distances, Move, Position, Strategy};

include!(concat!(env!("OUT_DIR"), "/yard.rs"));

#[panic_handler]
fn trap(_: &core::panic::PanicInfo<'_>) -> ! {
    core::arch::wasm32::unreachable()
}

fn tables(board: u32) -> Option<(Strategy<'static>, Distances<'static>)> {
    match board {
        0 => Some((two_cats::lookup(5, 4)?, two_cats::baked_distances::<5, 4>())),
        1 => Some((YARD, YARD_DISTANCES)),
        _ => None,
    }
}

fn to_cell(id: u32) -> Cell {
    Cell::new(id.try_into().unwrap_or(u16::MAX))
}

fn position(cat1: u32, cat2: u32, mouse: u32) -> Position {
    Position::new(to_cell(cat1), to_cell(cat2), to_cell(mouse))
}

fn or_minus_one(answer: impl FnOnce() -> Option<i32>) -> i32 {
    answer().unwrap_or(-1)
}

#[unsafe(no_mangle)]
extern "C" fn cells(board: u32) -> i32 {
    or_minus_one(|| Some(tables(board)?.0.layout().cell_count().into()))
}

#[unsafe(no_mangle)]
extern "C" fn step(board: u32, cell: u32, value: usize) -> i32 {
    or_minus_one(|| {
        Some(tables(board)?.0.layout().step(to_cell(cell), *Move::ALL.get(value)?)?.id().into())
    })
}

/// As `5 * v1 + v2`.
#[unsafe(no_mangle)]
extern "C" fn cat_moves(board: u32, cat1: u32, cat2: u32, mouse: u32) -> i32 {
    or_minus_one(|| {
        Some(tables(board)?.0.cat_moves(position(cat1, cat2, mouse))?.letter() as i32 - 'A' as i32)
    })
}

#[unsafe(no_mangle)]
extern "C" fn mouse_move(board: u32, cat1: u32, cat2: u32, mouse: u32) -> i32 {
    or_minus_one(|| Some(tables(board)?.1.mouse_move(position(cat1, cat2, mouse))? as i32))
}

/// 0 for an escape.
#[unsafe(no_mangle)]
extern "C" fn distance(board: u32, cat1: u32, cat2: u32, mouse: u32) -> i32 {
    or_minus_one(|| match tables(board)?.1.distance(position(cat1, cat2, mouse))? {
        Distance::Capture(moves) => Some(moves.into()),
        Distance::Escape => Some(0),
    })
}

/// How many moves a chase takes when it is played out, up to 100.
#[unsafe(no_mangle)]
extern "C" fn play(board: u32, cat1: u32, cat2: u32, mouse: u32) -> i32 {
    or_minus_one(|| {
        let (strategy, distances) = tables(board)?;
        Some(two_cats::chase(&strategy, &distances, position(cat1, cat2, mouse)).take(100).count()
            as i32)
    })
}

/// One character of a plan of the 2x3 floor.
#[unsafe(no_mangle)]
extern "C" fn plan_char(pairs: u32, index: usize) -> i32 {
    or_minus_one(|| {
        Some((*room_pairs::baked::<2, 3>().get(pairs.into())?.as_bytes().get(index)?).into())
    })
}

/// 0 Miron, 1 Slava, 2 a draw.
#[unsafe(no_mangle)]
extern "C" fn gamstick(cols: u64, x1: u32, y1: u64, x2: u32, y2: u64) -> i32 {
    let square =
        |x: u32, y| Some(Square::new(*[Row::Top, Row::Bottom].get(x.checked_sub(1)? as usize)?, y));
    or_minus_one(|| Some(gamstick::outcome(cols, square(x1, y1)?, square(x2, y2)?).ok()? as i32))
}
