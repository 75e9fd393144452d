//! `gridbake explain`.

use anyhow::{Context, Result, bail};
use gridbake::two_cats::{Cell, Layout, Position};
use gridbake_judge::{Case, Problem};

use crate::args::{Explain, Format, Options};
use crate::destination::Destination;
use crate::input::{Subject, numbers};
use crate::picture::{self, gamstick, room_pairs, two_cats};
use crate::{output, progress};

pub fn run(explain: &Explain, options: &Options) -> Result<()> {
    if options.format != Format::Text {
        bail!("explain draws pictures, so it has no --format; --svg FILE saves them");
    } else if !explain.start.is_empty()
        && Problem::from(explain.question.problem) != Problem::TwoCats
    {
        bail!("--start is for two-cats");
    }
    let (subject, map) =
        (Subject::of_question(&explain.question)?, explain.question.board.map.as_deref());
    let svg = explain.svg.as_deref().map(|path| Destination::open(path, map)).transpose()?;
    let picture = match subject {
        Subject::Contest(Case::RoomPairs { rows, cols, pairs }) => {
            room_pairs::explain(rows, cols, pairs)?
        }
        Subject::Contest(Case::Gamstick { cols, miron, slava, .. }) => {
            gamstick::explain(cols, miron, slava)?
        }
        subject => {
            let board = subject.board()?;
            let start = start(&board.layout(), &explain.start).context("--start")?;
            two_cats::explain(
                &progress::with_solver(options, |solver| solver.solve(&board))?,
                start,
            )
        }
    };
    let prints_svg = matches!(svg, Some(Destination::Stdout));
    if let Some(svg) = svg {
        svg.write(|out| out.write_all(picture::svg::render(&picture).as_bytes()))?;
    }
    if prints_svg {
        return Ok(());
    }
    output::with_stdout(|out| Ok(picture::terminal::print(out, &picture)?))
}

fn start(layout: &Layout<'_>, words: &[String]) -> Result<Option<Position>> {
    let by_place = |row: u64, col: u64| {
        let place = u16::try_from(row).ok().zip(u16::try_from(col).ok());
        let cell = place.and_then(|(row, col)| layout.cell(row, col));
        cell.with_context(|| {
            format!("({row}, {col}) is not an open cell; rows and columns count from 0")
        })
    };
    let by_id = |id: u64| {
        let cell = (id < layout.cell_count().into()).then(|| Cell::new(id as u16));
        cell.with_context(|| {
            format!("there is no cell {id}; ids run from 0 to {}", layout.cell_count() - 1)
        })
    };
    let position = match numbers::all(&words.join(" ").replace(['(', ')'], " "))?[..] {
        [] if words.is_empty() => return Ok(None),
        [r1, c1, r2, c2, r3, c3] => {
            Position::new(by_place(r1, c1)?, by_place(r2, c2)?, by_place(r3, c3)?)
        }
        [cat1, cat2, mouse] => Position::new(by_id(cat1)?, by_id(cat2)?, by_id(mouse)?),
        _ => bail!(
            "give a row and a column for cat 1, cat 2 and the mouse, as in '0,0 0,1 2,2', or three cell ids"
        ),
    };
    if position.is_caught() {
        bail!("the mouse cannot start on a cat");
    }
    Ok(Some(position))
}
