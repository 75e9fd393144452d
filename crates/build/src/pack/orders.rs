//! Which of the 64 pairs of orders are right in each position.

use gridbake_core::memory::{self, OutOfMemory};
use gridbake_core::two_cats::packed::{
    FIRST_STEP_AWAY, FIRST_STEP_CLOSER, LAST_STEP_CLOSER, is_nearer, triangle_index,
};
use gridbake_core::two_cats::{Cell, Move};

use super::Walks;

/// A set of pairs of orders: bit `8 * near + far`.
pub type Allowed = u64;

/// What orders mean for a cat on one cell, with the mouse on another.
struct Cat {
    cell: Cell,
    walk: u8,
    /// The move value that each of the eight orders stands for.
    moves: [usize; 8],
    /// For each set of move values, the set of orders that stand for one of them.
    orders_for: [u8; 32],
    /// The set of orders that close in.
    closing: u8,
}

impl Cat {
    fn new(walks: &Walks, cell: Cell, mouse: Cell) -> Self {
        let changing = |by| {
            Move::ALL.into_iter().filter(move |&step| walks.change(cell, step, mouse) == Some(by))
        };
        let mut moves = [Move::Stay; 8];
        moves[..5].copy_from_slice(&Move::ALL);
        moves[usize::from(FIRST_STEP_CLOSER)] = changing(-1).next().unwrap_or(Move::Stay);
        moves[usize::from(LAST_STEP_CLOSER)] = changing(-1).next_back().unwrap_or(Move::Stay);
        moves[usize::from(FIRST_STEP_AWAY)] = changing(1).next().unwrap_or(Move::Stay);

        let orders_where = |wanted: &dyn Fn(Move) -> bool| {
            moves.iter().rev().fold(0, |orders, &step| orders << 1 | u8::from(wanted(step)))
        };
        Self {
            cell,
            walk: walks.modulo_256(cell, mouse),
            moves: moves.map(|step| step as usize),
            orders_for: std::array::from_fn(|set| {
                orders_where(&|step| set >> step as usize & 1 == 1)
            }),
            closing: orders_where(&|step| walks.closes_in(cell, step, mouse)),
        }
    }
}

/// A row for each cell of the nearer cat, with what is allowed at each rank of the farther.
///
/// `optimal` has the solver's row for each pair of cats, in the order of [`triangle_index`].
pub fn allowed(
    optimal: &[u32],
    walks: &Walks,
    by_rank: &[Cell],
    mouse: Cell,
) -> Result<Vec<Vec<Allowed>>, OutOfMemory> {
    let cells = by_rank.len();
    let cats: Vec<Cat> =
        (0..cells as u16).map(|id| Cat::new(walks, Cell::new(id), mouse)).collect();
    let allowed_for = |near: &Cat, far: &Cat| {
        if near.cell == mouse
            || far.cell == mouse
            || !is_nearer(near.cell, near.walk, far.cell, far.walk)
        {
            // The decoder never asks.
            return Allowed::MAX;
        }
        let letters =
            optimal[triangle_index(near.cell, far.cell) * cells + usize::from(mouse.id())];
        // The solver was asked with the higher cell as cat 1.
        let letters = if near.cell >= far.cell { letters } else { swap_cats(letters) };
        let far_orders = |orders: usize| match letters {
            0 => far.closing * (near.closing >> orders & 1),
            _ => far.orders_for[(letters >> (5 * near.moves[orders]) & 31) as usize],
        };
        Allowed::from_le_bytes(std::array::from_fn(far_orders))
    };
    let mut rows = memory::reserved(cells)?;
    for near in &cats {
        let mut row = memory::reserved(cells)?;
        row.extend(by_rank.iter().map(|far| allowed_for(near, &cats[usize::from(far.id())])));
        rows.push(row);
    }
    Ok(rows)
}

/// Transposes a 5x5 set of letters.
fn swap_cats(mut letters: u32) -> u32 {
    let mut swapped = 0;
    while letters != 0 {
        let value = letters.trailing_zeros();
        swapped |= 1 << (value % 5 * 5 + value / 5);
        letters &= letters - 1;
    }
    swapped
}
