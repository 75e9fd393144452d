//! Gamstick: two players race to visit more than half of a board with two rows.
//!
//! Miron moves first. A turn is a skip, or a step to a neighbouring cell that the other player has
//! never visited. The outcome is a formula, so there is no table.

pub use gridbake_core::gamstick::{CheckError, Outcome, Row, Square, StartError, check, outcome};
