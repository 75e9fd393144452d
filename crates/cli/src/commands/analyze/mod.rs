//! `gridbake analyze`.

mod theorems;

use std::io::{self, Write};

use anyhow::Result;
use gridbake::two_cats::{Distance, Layout, Position, Summary};
use gridbake_core::two_cats::position_count;
use serde_json::{Value, json};

use crate::args::{Analyze, Format, Options};
use crate::input::{self, Preview};
use crate::output::{self, count, grouped};
use crate::picture::scenery::place;
use crate::picture::two_cats::describe;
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
    let (board, start) =
        input::board_and_start(&analyze.size, &analyze.board, &analyze.start, Preview::IfItFits)?;
    let (summary, chase) = progress::with_solver(options, |solver| match start {
        None => solver.summarize(&board).map(|summary| (summary, None)),
        Some(start) => solver.solve(&board).map(|solution| {
            let opening = input::opening(&solution, start);
            (solution.summary(), opening.and_then(|at| Some((at, solution.distance(at)?))))
        }),
    })?;
    let layout = board.layout();
    output::with_stdout(|out| {
        if options.format == Format::Json {
            return Ok(output::json_line(out, &to_json(&layout, &summary, chase))?);
        }
        print_text(out, &layout, &summary)?;
        if let Some((start, distance)) = chase {
            let result = match distance {
                Distance::Capture(moves) => format!("the cats win in {}", count(moves, "move")),
                Distance::Escape => "the mouse escapes".into(),
            };
            writeln!(out, "this start:     {result}, from {}", describe(&layout, start))?;
        }
        Ok(())
    })
}

fn to_json(layout: &Layout<'_>, summary: &Summary, chase: Option<(Position, Distance)>) -> Value {
    let place = |cell| [place(layout, cell).row, place(layout, cell).col];
    let places = |Position { cat1, cat2, mouse }| json!({"cat1": place(cat1), "cat2": place(cat2), "mouse": place(mouse)});
    let mut object = json!({
        "rows": layout.rows(),
        "cols": layout.cols(),
        "cells": layout.cell_count(),
        "positions": position_count(layout),
        "escapes": summary.escapes,
        "longest": summary.longest,
        "total": summary.total,
        "capture_time": summary.capture_time,
        "hardest_start": places(summary.hardest_start),
        "best_start": summary.best_start.map(|(cat1, cat2)| json!({"cat1": place(cat1), "cat2": place(cat2)})),
    });
    if let Some((start, distance)) = chase {
        object["start"] = places(start);
        object["moves"] =
            if let Distance::Capture(moves) = distance { moves.into() } else { Value::Null };
    }
    object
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
