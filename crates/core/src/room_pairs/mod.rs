//! Room pairs: wall a floor so that exactly N pairs of rooms are adjacent.

#[cfg(feature = "alloc")]
mod check;
mod draw;
mod floor;
mod input;
mod plan;
#[cfg(feature = "alloc")]
mod rooms;

#[cfg(feature = "alloc")]
pub use check::{CheckError, MAX_CHECKED_SIDE, Rejection, check, check_rows, rooms_of};
pub use draw::PlanRow;
pub use floor::{Floor, plan_len};
pub use input::{InputError, max_pairs, validate};
pub use plan::{Plan, Side, construct_without_table, with_baked_text};
#[cfg(feature = "alloc")]
pub use rooms::Rooms;
