//! A plan as text, with no heap.

use core::fmt::{self, Write};

use super::plan::{Plan, Walls};

/// How one kind of line is drawn: its first character, then two characters for each cell.
#[derive(Debug)]
struct Pen {
    first: &'static str,
    wall: &'static str,
    gap: &'static str,
}

/// Thirty-two cells, so that a run of them is one write.
macro_rules! run_of {
    ($cell:literal) => {
        run_of!(@four concat!($cell, $cell, $cell, $cell, $cell, $cell, $cell, $cell))
    };
    (@four $eight:expr) => {
        concat!($eight, $eight, $eight, $eight)
    };
}

const UNDER: Pen = Pen { first: "+", wall: run_of!("-+"), gap: run_of!(" +") };
const BESIDE: Pen = Pen { first: "|", wall: run_of!(" |"), gap: run_of!("  ") };

/// One of the `2R + 1` rows of a plan's drawing. It displays without a newline.
#[derive(Clone, Copy, Debug)]
pub struct PlanRow {
    pen: &'static Pen,
    walls: Walls,
    cols: u16,
}

impl PlanRow {
    #[inline]
    fn draw(&self, out: &mut impl Write) -> fmt::Result {
        let Walls { start, end, trailing } = self.walls;
        let trailing = trailing.min(self.cols - end);
        out.write_str(self.pen.first)?;
        repeat(out, self.pen.gap, start)?;
        repeat(out, self.pen.wall, end - start)?;
        repeat(out, self.pen.gap, self.cols - end - trailing)?;
        repeat(out, self.pen.wall, trailing)
    }
}

#[inline]
fn repeat(out: &mut impl Write, run: &str, cells: u16) -> fmt::Result {
    let mut left = 2 * usize::from(cells);
    while left > 0 {
        let piece = run.get(..left).unwrap_or(run);
        out.write_str(piece)?;
        left -= piece.len();
    }
    Ok(())
}

impl fmt::Display for PlanRow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.draw(f)
    }
}

impl Plan {
    /// The rows of the drawing, from the top: the elements of the contest's answer.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = PlanRow> + Clone + use<> {
        let plan = *self;
        (0..2 * u32::from(plan.size().0) + 1).map(move |line| plan.line(line))
    }

    #[inline]
    fn line(&self, line: u32) -> PlanRow {
        let (_, cols) = self.size();
        let row = (line.saturating_sub(1) / 2) as u16;
        let (pen, walls) = match line {
            0 => (&UNDER, Walls { start: 0, end: cols, trailing: 0 }),
            _ if line % 2 == 1 => (&BESIDE, self.walls_beside(row)),
            _ => (&UNDER, self.walls_under(row)),
        };
        PlanRow { pen, walls, cols }
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(text) = self.as_baked_str() {
            return f.write_str(text);
        }
        for (index, row) in self.rows().enumerate() {
            if index > 0 {
                f.write_str("\n")?;
            }
            row.draw(f)?;
        }
        Ok(())
    }
}
