//! A plan as text, with no heap.

use core::fmt::{self, Write};
use core::ops::Range;

use super::plan::{Plan, Walls};
use crate::limits::saturated;

/// Two characters for each of 32 cells, so that a run of them is one write.
macro_rules! run_of {
    ($cell:literal) => {
        run_of!(@four concat!($cell, $cell, $cell, $cell, $cell, $cell, $cell, $cell))
    };
    (@four $eight:expr) => {
        concat!($eight, $eight, $eight, $eight)
    };
}

/// How one kind of line is drawn. A run with a newline and the left wall before it starts a line.
struct Pen {
    wall: &'static str,
    gap: &'static str,
}

const UNDER: Pen = Pen { wall: concat!("\n+", run_of!("-+")), gap: concat!("\n+", run_of!(" +")) };
const BESIDE: Pen = Pen { wall: concat!("\n|", run_of!(" |")), gap: concat!("\n|", run_of!("  ")) };
const RUN_START: usize = 2;

/// One of the `2R + 1` rows of a plan's drawing. It displays without a newline.
#[derive(Clone, Copy)]
pub struct PlanRow {
    pen: &'static Pen,
    walls: Walls,
    cols: u16,
}

impl PlanRow {
    #[inline(always)]
    fn draw(&self, out: &mut impl Write, after_newline: bool) -> fmt::Result {
        let Walls { start, end, trailing } = self.walls;
        let trailing = trailing.min(self.cols - end);
        let (Pen { wall, gap }, mut from) = (self.pen, usize::from(!after_newline));
        for (run, cells) in
            [(gap, start), (wall, end - start), (gap, self.cols - end - trailing), (wall, trailing)]
        {
            let mut left = usize::from(cells);
            while left > 0 {
                let drawn = left.min((run.len() - RUN_START) / 2);
                out.write_str(run.get(from..RUN_START + 2 * drawn).ok_or(fmt::Error)?)?;
                (from, left) = (RUN_START, left - drawn);
            }
        }
        Ok(())
    }
}

impl fmt::Display for PlanRow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.draw(f, false)
    }
}

impl fmt::Debug for PlanRow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{self}\"")
    }
}

/// Room on the stack for a few rows of cells, to be drawn once and written many times.
struct Stamp {
    bytes: [u8; Self::CAPACITY],
    len: usize,
}

impl Stamp {
    const CAPACITY: usize = 512;
}

impl Write for Stamp {
    #[inline(always)]
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let end = self.len + text.len();
        self.bytes.get_mut(self.len..end).ok_or(fmt::Error)?.copy_from_slice(text.as_bytes());
        self.len = end;
        Ok(())
    }
}

impl Plan {
    /// The rows of the drawing, from the top: the elements of the contest's answer.
    ///
    /// Where `usize` has 16 bits, `len` cannot count those of a floor of over 32,767 rows, and panics.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = PlanRow> + Clone + use<> {
        let plan = *self;
        (0..2 * u32::from(plan.size().0) + 1).map(move |line| match line.checked_sub(1) {
            Some(line) => plan.lines_of((line / 2) as u16)[line as usize % 2],
            None => plan.top_line(),
        })
    }

    fn top_line(&self) -> PlanRow {
        let (_, cols) = self.size();
        PlanRow { pen: &UNDER, walls: Walls { start: 0, end: cols, trailing: 0 }, cols }
    }

    /// The line through a row of cells, and the line under it.
    #[inline(always)]
    fn lines_of(&self, row: u16) -> [PlanRow; 2] {
        let (_, cols) = self.size();
        [
            PlanRow { pen: &BESIDE, walls: self.walls_beside(row), cols },
            PlanRow { pen: &UNDER, walls: self.walls_under(row), cols },
        ]
    }

    /// Draws rows of cells that all have the same walls.
    fn draw_alike(&self, f: &mut fmt::Formatter<'_>, rows: Range<u16>) -> fmt::Result {
        let [beside, under] = self.lines_of(rows.start);
        let row_len = 4 * u32::from(beside.cols) + 4;
        if rows.len() < 3 || row_len > Stamp::CAPACITY as u32 {
            return rows
                .into_iter()
                .try_for_each(|_| beside.draw(f, true).and_then(|()| under.draw(f, true)));
        }
        let (mut stamp, mut left) =
            (Stamp { bytes: [0; Stamp::CAPACITY], len: 0 }, rows.len() as u32 * row_len);
        beside.draw(&mut stamp, true)?;
        under.draw(&mut stamp, true)?;
        while 2 * stamp.len as u32 <= left.min(Stamp::CAPACITY as u32) {
            stamp.bytes.copy_within(..stamp.len, stamp.len);
            stamp.len *= 2;
        }
        let text = core::str::from_utf8(&stamp.bytes[..stamp.len]).map_err(|_| fmt::Error)?;
        while left > 0 {
            let piece = text.get(..saturated(left.into())).unwrap_or(text);
            f.write_str(piece)?;
            left -= piece.len() as u32;
        }
        Ok(())
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(text) = self.as_baked_str() {
            return f.write_str(text);
        }
        self.top_line().draw(f, false)?;
        let mut row = 0;
        while row < self.size().0 {
            let end = self.end_of_alike(row);
            self.draw_alike(f, row..end)?;
            row = end;
        }
        Ok(())
    }
}
