//! How a chase ends, and the reply that makes it last.

use core::fmt;

use super::pieces::Move;

/// How a chase ends when both sides are perfect. The greater is the better for the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Distance {
    /// The cats need this many moves, the capturing one included.
    Capture(u16),
    /// The mouse can run for ever.
    Escape,
}

impl Distance {
    /// `Ord`, for a `const fn`.
    const fn rank(self) -> u32 {
        match self {
            Self::Capture(moves) => moves as u32,
            Self::Escape => u32::MAX,
        }
    }
}

impl fmt::Display for Distance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Capture(1) => f.write_str("capture in 1 move"),
            Self::Capture(moves) => write!(f, "capture in {moves} moves"),
            Self::Escape => f.write_str("escape"),
        }
    }
}

/// The first move with the greatest distance, given where each of the five leads.
pub(crate) const fn best_reply(distances: [Option<Distance>; 5]) -> Option<Move> {
    let (mut best, mut best_rank) = (None, 0);
    let mut value = 0;
    while value < distances.len() {
        match distances[value] {
            Some(distance) if distance.rank() > best_rank => {
                (best, best_rank) = (Some(Move::ALL[value]), distance.rank());
            }
            _ => {}
        }
        value += 1;
    }
    best
}
