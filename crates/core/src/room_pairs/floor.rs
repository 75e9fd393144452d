//! The view of one floor's baked plans.

use core::fmt;

use super::input::max_pairs;
use crate::table::{self, Header, Kind, TableError, Text};

/// The length of a plan's text: `2R + 1` rows of `2C + 1` characters, and the newlines between.
pub const fn plan_len(rows: u16, cols: u16) -> u64 {
    (2 * rows as u64 + 1) * (2 * cols as u64 + 2) - 1
}

/// The drawn plans of one floor, one for each number of pairs.
///
/// ```
/// use gridbake::room_pairs::{self, Floor};
///
/// const HALL: Floor = room_pairs::baked::<1, 3>();
/// assert_eq!(HALL.get(1), Some("+-+-+-+\n| |   |\n+-+-+-+"));
/// assert_eq!(HALL.get(3), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Floor<'a> {
    rows: u16,
    cols: u16,
    plan_len: u32,
    text: Text<'a>,
}

impl<'a> Floor<'a> {
    /// Loads a table in format version 1.
    ///
    /// # Errors
    /// If the header is not a floor's, or a length is wrong. The text itself is not read.
    pub const fn from_v1(header: &[u8], text: &'a str) -> Result<Self, TableError> {
        Self::new(header, Text::direct(text))
    }

    /// As [`from_v1`](Self::from_v1), for text in a `static`, which is then linked only once.
    /// Baked source calls this.
    ///
    /// # Errors
    /// As `from_v1`.
    pub const fn from_v1_static(header: &[u8], text: &'a &'a str) -> Result<Self, TableError> {
        Self::new(header, Text::shared(text))
    }

    /// Finds the floor in a table file, as `Baked::to_bytes` gives one. It reads the text once.
    ///
    /// # Errors
    /// If the bytes are truncated or foreign, or have no such table.
    pub const fn from_bytes(file: &'a [u8]) -> Result<Self, TableError> {
        let (header, data) = ok!(table::find(file, Kind::Floor));
        Self::new(header, ok!(Text::from_bytes(data)))
    }

    const fn new(header: &[u8], text: Text<'a>) -> Result<Self, TableError> {
        let len = text.get().len();
        let (Header { rows, cols, .. }, rest) = ok!(Header::read(header, Kind::Floor, 1, len));
        let plan_len = plan_len(rows, cols);
        let plans = max_pairs(rows, cols) + 1;
        if !rest.is_empty() || plan_len.saturating_mul(plans) != len as u64 {
            return Err(TableError::Length);
        }
        Ok(Self { rows, cols, plan_len: plan_len as u32, text })
    }

    /// The floor's rows and columns of cells.
    #[must_use]
    pub const fn size(&self) -> (u16, u16) {
        (self.rows, self.cols)
    }

    /// The plan with `pairs` adjacent pairs: `""` for 2 2 2, and `None` past the floor's most.
    // Not `const`: Rust 1.85 cannot slice a `str` there without validating it again.
    #[inline]
    #[must_use]
    pub fn get(&self, pairs: u64) -> Option<&'a str> {
        let len = self.plan_len as usize;
        let start = usize::try_from(pairs).ok()?.checked_mul(len)?;
        let plan = self.text.get().get(start..)?.get(..len)?;
        Some(if plan.starts_with(' ') { "" } else { plan })
    }
}

impl fmt::Debug for Floor<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Floor").field("size", &self.size()).finish_non_exhaustive()
    }
}
