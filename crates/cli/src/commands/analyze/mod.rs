//! `gridbake analyze`.

mod theorems;

use std::io::{self, Write};

use anyhow::Result;
use gridbake::two_cats::{Layout, Position, Summary};
use gridbake_core::two_cats::position_count;
use gridbake_judge::Problem;
use serde_json::{Value, json};

use crate::args::{Analyze, Format, Options};
use crate::input::Subject;
use crate::output::{self, count, grouped};
use crate::picture::two_cats::{describe, place};
use crate::progress;
use theorems::LargeGrid;

pub fn run(analyze: &Analyze, options: &Options) -> Result<()> {
    if let Some(grid) = LargeGrid::of(analyze) {
        return output::with_stdout(|out| {
            Ok(match options.format {
                Format::Json => output::json_line(out, &grid.to_json()),
                Format::Text | Format::Topcoder => grid.print_text(out),
            }?)
        });
    }
    let board = Subject::new(Problem::TwoCats, &analyze.size, &analyze.board)?.board()?;
    let summary = progress::with_solver(options, |solver| solver.summarize(&board))?;
    output::with_stdout(|out| {
        Ok(match options.format {
            Format::Json => output::json_line(out, &to_json(&board.layout(), &summary)),
            Format::Text | Format::Topcoder => print_text(out, &board.layout(), &summary),
        }?)
    })
}

fn to_json(layout: &Layout<'_>, summary: &Summary) -> Value {
    let place = |cell| [place(layout, cell).row, place(layout, cell).col];
    let Position { cat1, cat2, mouse } = summary.hardest_start;
    json!({
        "rows": layout.rows(),
        "cols": layout.cols(),
        "cells": layout.cell_count(),
        "positions": position_count(layout),
        "escapes": summary.escapes,
        "longest": summary.longest,
        "total": summary.total,
        "capture_time": summary.capture_time,
        "hardest_start": {"cat1": place(cat1), "cat2": place(cat2), "mouse": place(mouse)},
        "best_start": summary.best_start.map(|(cat1, cat2)| json!({"cat1": place(cat1), "cat2": place(cat2)})),
    })
}

fn print_text(out: &mut impl Write, layout: &Layout<'_>, summary: &Summary) -> io::Result<()> {
    let positions = position_count(layout) as u64;
    let (longest, hardest) =
        (count(summary.longest, "move"), describe(layout, summary.hardest_start));
    let (rows, cols, cells) = (layout.rows(), layout.cols(), grouped(layout.cell_count()));
    let wrapped = if layout.wraps() { " wrapped" } else { "" };
    writeln!(
        out,
        "board:          {rows}x{cols}{wrapped}, {cells} cells, {} positions",
        grouped(positions)
    )?;
    if let (Some(time), Some((cat1, cat2))) = (summary.capture_time, summary.best_start) {
        writeln!(out, "result:         two cats always win")?;
        writeln!(out, "longest chase:  {longest}, from {hardest}")?;
        writeln!(out, "mean chase:     {:.2} moves", summary.total as f64 / positions as f64)?;
        let (cat1, cat2) = (place(layout, cat1), place(layout, cat2));
        writeln!(
            out,
            "capture time:   {}, with the cats starting at {cat1} and {cat2}",
            count(time, "move")
        )
    } else {
        writeln!(
            out,
            "result:         the mouse escapes from {}",
            count(summary.escapes, "position")
        )?;
        writeln!(out, "an escape:      {hardest}")?;
        writeln!(out, "longest chase:  {longest}, where the cats do win")
    }
}
