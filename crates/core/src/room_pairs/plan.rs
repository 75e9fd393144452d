//! The construction: which walls give exactly N adjacent pairs.
//!
//! Cut the floor into strips along its shorter side. Cells become rooms of their own in order,
//! strip by strip, and the remainder stays one room. Each cell adds one or two pairs; where that
//! skips N, one [`Tweak`] makes up the difference.

use super::input::{InputError, validate};

/// One of the four edges of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// Toward row 0.
    Top,
    /// Away from row 0.
    Bottom,
    /// Toward column 0.
    Left,
    /// Away from column 0.
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tweak {
    None,
    /// One pair fewer.
    JoinFirstTwoCells,
    /// One pair more.
    WallOffLastCell,
}

/// A floor with walls. It is a few numbers, and needs no heap at any size.
///
/// It displays as the contest's drawing, with a newline between rows and none at the end.
///
/// ```
/// let plan = gridbake::room_pairs::construct(2, 3, 3)?.expect("only 2 2 2 has no plan");
/// assert_eq!(
///     plan.to_string(),
///     "+-+-+-+\n\
///      | |   |\n\
///      +-+ + +\n\
///      | |   |\n\
///      +-+-+-+"
/// );
/// # Ok::<(), gridbake::room_pairs::InputError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    rows: u16,
    cols: u16,
    whole_strips: u16,
    /// Cells of the next strip that are rooms of their own.
    extra_cells: u16,
    tweak: Tweak,
    baked: Option<&'static str>,
}

/// The walls on one line of the drawing: those under a row's cells, or those to their right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Walls {
    /// The cells from `start` up to `end` have one.
    pub start: u16,
    pub end: u16,
    /// So do this many cells at the end of the row.
    pub trailing: u16,
}

impl Walls {
    const fn has(self, col: u16, cols: u16) -> bool {
        (self.start <= col && col < self.end) || cols - col <= self.trailing
    }
}

/// A plan with exactly `pairs` pairs of adjacent rooms, or `None` for 2 2 2, which has none.
///
/// It is the plan that `construct` gives, but this call links no table.
///
/// # Errors
/// If a side is 0, or `pairs` is more than the floor has inner edges.
pub const fn construct_without_table(
    rows: u16,
    cols: u16,
    pairs: u64,
) -> Result<Option<Plan>, InputError> {
    ok!(validate(rows, cols, pairs));
    let (strips, strip_len) = if rows >= cols { (rows, cols) } else { (cols, rows) };
    let pairs_per_strip = 2 * strip_len as u64 - 1;
    let whole_strips = (pairs / pairs_per_strip) as u16;
    let rest = (pairs % pairs_per_strip) as u32;

    // A strip's first cell adds one pair and the others two; in the last strip each adds one.
    let (extra_cells, tweak) = if whole_strips == strips - 1 {
        (rest, Tweak::None)
    } else if rest == 0 || rest % 2 == 1 {
        (rest.div_ceil(2), Tweak::None)
    } else if whole_strips > 0 {
        (rest / 2 + 1, Tweak::JoinFirstTwoCells)
    } else if strips > 2 {
        (rest / 2, Tweak::WallOffLastCell)
    } else {
        return Ok(None);
    };
    let extra_cells = extra_cells as u16;
    Ok(Some(Plan { rows, cols, whole_strips, extra_cells, tweak, baked: None }))
}

/// Attaches the text that a table holds for this plan.
pub const fn with_baked_text(plan: Plan, baked: Option<&'static str>) -> Plan {
    Plan { baked, ..plan }
}

impl Plan {
    /// The floor's rows and columns of cells.
    #[must_use]
    pub const fn size(&self) -> (u16, u16) {
        (self.rows, self.cols)
    }

    /// The drawing, if it came out of a table.
    #[must_use]
    pub const fn as_baked_str(&self) -> Option<&'static str> {
        self.baked
    }

    /// Whether a wall stands on one side of a cell; `None` if the cell is off the floor.
    #[must_use]
    pub const fn has_wall(&self, row: u16, col: u16, side: Side) -> Option<bool> {
        if row >= self.rows || col >= self.cols {
            return None;
        }
        Some(match side {
            Side::Top => row == 0 || self.walls_under(row - 1).has(col, self.cols),
            Side::Bottom => self.walls_under(row).has(col, self.cols),
            Side::Left => col == 0 || self.walls_beside(row).has(col - 1, self.cols),
            Side::Right => self.walls_beside(row).has(col, self.cols),
        })
    }

    /// How many cells at the start of a row are rooms of their own.
    #[inline]
    const fn single_rooms(&self, row: u16) -> u16 {
        if self.rows < self.cols {
            self.whole_strips + (row < self.extra_cells) as u16
        } else if row < self.whole_strips {
            self.cols
        } else if row == self.whole_strips {
            self.extra_cells
        } else {
            0
        }
    }

    /// A later row, such that all from `row` up to it have the same walls.
    #[inline]
    pub(super) fn end_of_alike(&self, row: u16) -> u16 {
        let last_rows = if self.tweak == Tweak::WallOffLastCell { 2 } else { 1 };
        let end = if self.tweak == Tweak::JoinFirstTwoCells && row == 0 {
            1
        } else if self.rows < self.cols {
            if row < self.extra_cells { self.extra_cells } else { self.rows }
        } else {
            if row <= self.whole_strips { self.whole_strips } else { self.rows }
        };
        end.min(self.rows - last_rows).max(row + 1)
    }

    #[inline]
    pub(super) const fn walls_beside(&self, row: u16) -> Walls {
        let joined = matches!(self.tweak, Tweak::JoinFirstTwoCells) && row == 0;
        let walled_off = matches!(self.tweak, Tweak::WallOffLastCell) && self.rows - row == 1;
        Walls { start: joined as u16, end: self.single_rooms(row), trailing: 1 + walled_off as u16 }
    }

    #[inline]
    pub(super) const fn walls_under(&self, row: u16) -> Walls {
        let walled_off = matches!(self.tweak, Tweak::WallOffLastCell) && self.rows - row == 2;
        let end = if self.rows - row == 1 { self.cols } else { self.single_rooms(row) };
        Walls { start: 0, end, trailing: walled_off as u16 }
    }
}

/// Plans are equal if their walls are, baked or not.
impl PartialEq for Plan {
    fn eq(&self, other: &Self) -> bool {
        let walls = |plan: &Self| (plan.size(), plan.whole_strips, plan.extra_cells, plan.tweak);
        walls(self) == walls(other)
    }
}

impl Eq for Plan {}
