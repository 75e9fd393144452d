//! What is known of a plain grid that is too large for the solver. docs/rule.md has the theorems.

use std::io::{self, Write};

use gridbake_core::two_cats::MAX_CELLS;
use serde_json::{Value, json};

use crate::args::Analyze;
use crate::input::numbers;
use crate::output::grouped;

pub struct LargeGrid {
    rows: u64,
    cols: u64,
}

/// Each count is `None` past `u64`.
impl LargeGrid {
    pub fn of(analyze: &Analyze) -> Option<Self> {
        let [rows, cols] = numbers::all(&analyze.size.join(" ")).ok()?[..] else { return None };
        let is_plain =
            analyze.board.map().is_none() && !analyze.board.wrap && analyze.start.0.is_empty();
        (is_plain && rows.saturating_mul(cols) > MAX_CELLS.into()).then_some(Self { rows, cols })
    }

    fn cells(&self) -> Option<u64> {
        self.rows.checked_mul(self.cols)
    }

    fn positions(&self) -> Option<u64> {
        self.cells().and_then(|cells| cells.checked_mul((cells - 1).checked_pow(2)?))
    }

    fn longest(&self) -> Option<u64> {
        (self.rows - 1).checked_add(self.cols - 1)
    }

    /// The theorem does not cover a corridor.
    fn capture_time(&self) -> Option<u64> {
        (self.rows.min(self.cols) > 1).then(|| self.rows.midpoint(self.cols) - 1)
    }

    pub fn to_json(&self) -> Value {
        json!({
            "rows": self.rows,
            "cols": self.cols,
            "cells": self.cells(),
            "positions": self.positions(),
            "escapes": 0,
            "longest": self.longest(),
            "total": null,
            "capture_time": self.capture_time(),
            "hardest_start": {"cat1": [0, 0], "cat2": [0, 0], "mouse": [self.rows - 1, self.cols - 1]},
            "best_start": null,
        })
    }

    pub fn print_text(&self, out: &mut impl Write) -> io::Result<()> {
        let shown =
            |count: Option<u64>| count.map_or("2^64 or more".into(), |n| grouped(n).to_string());
        let Self { rows, cols } = self;
        let (cells, positions) = (shown(self.cells()), shown(self.positions()));
        writeln!(out, "board:          {rows}x{cols}, {cells} cells, {positions} positions")?;
        writeln!(out, "result:         two cats always win")?;
        let (longest, corner) = (shown(self.longest()), format!("({}, {})", rows - 1, cols - 1));
        writeln!(
            out,
            "longest chase:  {longest} moves, from cats at (0, 0) and (0, 0), mouse at {corner}"
        )?;
        let unknown = match self.capture_time() {
            Some(time) => {
                writeln!(out, "capture time:   {} moves", grouped(time))?;
                "the mean chase and the cats' best start"
            }
            None => "the mean chase and the capture time",
        };
        writeln!(out, "not known:      {unknown}, which need the solver; its limit is 1,024 cells")
    }
}
