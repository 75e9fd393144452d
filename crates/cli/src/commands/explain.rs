//! `gridbake explain`.

use anyhow::{Result, bail};
use gridbake_judge::{Case, Problem};

use crate::args::{Explain, Format, Options, Question};
use crate::destination::Destination;
use crate::input::Preview;
use crate::picture::{self, gamstick, room_pairs, two_cats};
use crate::subject::Subject;
use crate::{input, output, progress};

pub fn run(explain: &Explain, options: &Options) -> Result<()> {
    if options.format != Format::Text {
        bail!("explain draws pictures, so it has no --format; --svg FILE saves them");
    }
    let Question { problem, input, board } = &explain.question;
    let is_two_cats = Problem::from(*problem) == Problem::TwoCats;
    if !explain.start.0.is_empty() && !is_two_cats {
        bail!("--start is for two-cats");
    }
    let svg =
        explain.svg.as_deref().map(|path| Destination::open(path, &board.maps)).transpose()?;
    let picture = match (!is_two_cats).then(|| input::subject(&explain.question)).transpose()? {
        Some(Subject::Contest(Case::RoomPairs { rows, cols, pairs })) => {
            room_pairs::explain(rows, cols, pairs)?
        }
        Some(Subject::Contest(Case::Gamstick { cols, miron, slava, .. })) => {
            gamstick::explain(cols, miron, slava)?
        }
        _ => {
            let (board, start) =
                input::board_and_start(input, board, &explain.start, Preview::IfPartial)?;
            let solution = progress::with_solver(options, |solver| solver.solve(&board))?;
            two_cats::explain(&solution, start.and_then(|start| input::opening(&solution, start)))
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
