//! Asks a handle everything, and adds its answers to a checksum.

use core::hint::black_box;

use gridbake::room_pairs::Floor;
#[cfg(feature = "heap")]
use gridbake::two_cats::Summary;
use gridbake::two_cats::{Cats, Cell, Distance, Hunt, Layout, Mouse, Move, Position, Start};

use crate::Checksum;

const NO_ANSWER: u8 = u8::MAX;

/// A larger board is sampled, since the simulator is slow.
const MOST_POSITIONS: u32 = 30_000;

pub fn cats(sum: &mut Checksum, cats: &impl Cats) {
    let cats = black_box(cats);
    for position in positions(cats.layout()) {
        sum.byte(cats.cat_moves(position).map_or(NO_ANSWER, |moves| moves.letter() as u8));
    }
}

/// A game in which the mouse takes each move in turn, and now and then begins anew.
pub fn hunt(sum: &mut Checksum, hunt: &Hunt) {
    let (layout, mut trail) = (hunt.layout(), black_box(hunt).trail());
    let Start { cat1, cat2, .. } = hunt.start();
    let and_from_home = |position| [position, Position { cat1, cat2, ..position }];
    for mut position in positions(layout).step_by(197).flat_map(and_from_home) {
        sum.byte(
            hunt.go_home(position.cat1, position.cat2)
                .map_or(NO_ANSWER, |moves| moves.letter() as u8),
        );
        for reply in Move::ALL.into_iter().cycle().take(25) {
            let Some(moves) = trail.cat_moves(position) else { break };
            sum.byte(moves.letter() as u8);
            sum.byte(trail.is_chasing().into());
            // Before a step to the left the cats are held back, so the mouse gets ahead of its shadow.
            if reply != Move::Left {
                position = layout.move_cats(position, moves).unwrap_or(position);
            }
            position = layout.move_mouse(position, reply).unwrap_or(position);
        }
    }
}

pub fn mouse(sum: &mut Checksum, mouse: &impl Mouse) {
    let mouse = black_box(mouse);
    for position in positions(mouse.layout()) {
        sum.byte(mouse.mouse_move(position).map_or(NO_ANSWER, u8::from));
    }
}

/// Where the mouse's replies lead.
pub fn turns(sum: &mut Checksum, mouse: &impl Mouse) {
    let layout = black_box(mouse.layout());
    for position in positions(layout).step_by(7) {
        let after = mouse.mouse_move(position).and_then(|reply| layout.move_mouse(position, reply));
        sum.number(after.map_or(u16::MAX, |after| after.mouse.id()));
    }
}

pub fn distances(sum: &mut Checksum, layout: Layout, of: impl Fn(Position) -> Option<Distance>) {
    for position in positions(layout) {
        match black_box(&of)(position) {
            Some(Distance::Capture(moves)) => sum.bytes(&moves.to_le_bytes()),
            Some(Distance::Escape) => sum.byte(0),
            None => sum.byte(NO_ANSWER),
        }
    }
}

pub fn layout(sum: &mut Checksum, layout: Layout) {
    let layout = black_box(layout);
    let id = |cell: Option<Cell>| cell.map_or(u16::MAX, Cell::id);
    for cell in (0..=layout.cell_count()).chain([0x8000, u16::MAX]).map(Cell::new) {
        let (row, col) = layout.place(cell).map_or((u16::MAX, u16::MAX), Into::into);
        sum.number(row);
        sum.number(col);
        sum.number(id(layout.cell(row, col)));
        sum.number(id(layout.cell(row.wrapping_sub(1), col.wrapping_add(1))));
        for direction in Move::ALL {
            sum.number(id(layout.step(cell, direction)));
        }
    }
}

#[cfg(feature = "heap")]
pub fn summary(sum: &mut Checksum, summary: Summary) {
    let Summary { escapes, total, longest, hardest_start, capture_time, best_start, .. } = summary;
    let (Position { cat1, cat2, mouse }, best) = (hardest_start, best_start.unwrap_or_default());
    sum.number(escapes);
    sum.number(total);
    sum.number(longest);
    sum.number(capture_time.unwrap_or(u16::MAX));
    for cell in [cat1, cat2, mouse, best.0, best.1] {
        sum.number(cell.id());
    }
}

pub fn floor(sum: &mut Checksum, floor: Floor) {
    // The last three would wrap around to a plan.
    for pairs in (0..50).chain([500, 1 << 16, 1 << 32]) {
        sum.bytes(black_box(floor).get(pairs).unwrap_or("none").as_bytes());
    }
}

/// Positions in order, with those that are caught or have an animal just off the board.
fn positions(layout: Layout) -> impl Iterator<Item = Position> + use<> {
    let ids = u32::from(layout.cell_count()) + 1;
    let all = ids.pow(3);
    let stride = all.div_ceil(MOST_POSITIONS);
    let cell = move |number: u32| Cell::new((number % ids) as u16);
    (0..all / stride).map(move |sample| {
        // The remainder keeps a stride that divides `ids` from skipping the same mice every time.
        let number = sample * stride + sample % stride;
        Position::new(cell(number / ids / ids), cell(number / ids), cell(number))
    })
}
