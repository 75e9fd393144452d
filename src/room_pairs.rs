//! Room pairs: wall a floor so that exactly N pairs of rooms are adjacent.
//!
//! Every question but 2 2 2 has a plan. Those of floors with up to 20 cells are baked as text;
//! the rest are constructed, with no search and no heap.

#[cfg(feature = "solver")]
pub use gridbake_core::room_pairs::{CheckError, Rejection, check};
pub use gridbake_core::room_pairs::{
    Floor, InputError, Plan, PlanRow, Side, construct_without_table, max_pairs,
};

use crate::tables;

/// A plan with exactly `pairs` pairs of adjacent rooms, or `None` for 2 2 2, which has none.
///
/// ```
/// use gridbake::room_pairs;
///
/// let plan = room_pairs::construct(30, 30, 1000)?.expect("only 2 2 2 has no plan");
/// assert_eq!(plan.rows().len(), 61);
/// assert_eq!(room_pairs::construct(2, 2, 2)?, None);
/// # Ok::<(), room_pairs::InputError>(())
/// ```
///
/// # Errors
/// If a side is 0, or `pairs` is more than [`max_pairs`].
#[inline]
pub fn construct(rows: u16, cols: u16, pairs: u64) -> Result<Option<Plan>, InputError> {
    let plan = construct_without_table(rows, cols, pairs)?;
    Ok(plan.map(|plan| gridbake_core::room_pairs::with_baked_text(plan, lookup(rows, cols, pairs))))
}

/// The baked drawing of a plan: `""` for 2 2 2, and `None` if it is not baked.
///
/// ```
/// assert_eq!(gridbake::room_pairs::lookup(1, 1, 0), Some("+-+\n| |\n+-+"));
/// assert_eq!(gridbake::room_pairs::lookup(5, 5, 0), None);
/// ```
#[inline]
#[must_use]
pub fn lookup(rows: u16, cols: u16, pairs: u64) -> Option<&'static str> {
    tables::plans::BY_SIZE.get(&tables::key(rows, cols))?.get(pairs)
}

/// The plans of a floor whose size is known at compile time. It links no other floor's.
///
/// A size that is not baked fails `cargo build`, though not `cargo check`:
///
/// ```compile_fail,E0080
/// let floor = gridbake::room_pairs::baked::<5, 5>();
/// ```
#[inline]
#[must_use]
pub const fn baked<const ROWS: u16, const COLS: u16>() -> Floor<'static> {
    const { tables::plans::find(ROWS, COLS).expect("only floors of 1 to 20 cells are baked") }
}
