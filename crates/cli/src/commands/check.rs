//! `gridbake check`.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use gridbake::two_cats::Board;
use gridbake_core::{room_pairs, two_cats};
use gridbake_judge::answer::{self, Shape};
use gridbake_judge::verify::{self, Checked, Reason};
use gridbake_judge::{Case, pasted};
use serde_json::json;

use super::Status;
use crate::args::{Check, Format, Options};
use crate::input;
use crate::input::stream::{decoded, is_standard_stream};
use crate::picture::{self, Picture};
use crate::subject::Subject;
use crate::{output, progress};

/// Beyond twice a right answer's length: room for indents, quotes and empty lines.
const SPARE_BYTES: u64 = 1 << 20;

pub fn run(check: &Check, options: &Options) -> Result<Status> {
    let file = check.answer.as_deref().filter(|path| !is_standard_stream(path));
    if file.is_none() && check.question.board.map().is_some_and(is_standard_stream) {
        bail!("the map and the answer cannot both come from standard input; give --answer FILE");
    }
    let subject = input::subject(&check.question)?;
    let rejection = match read_answer(file, 2 * answer_len(&subject)? + SPARE_BYTES)? {
        Some(text) => judge_answer(&subject, &text, options)?,
        None => Some((Reason::Other("the answer is far longer than a right one".into()), None)),
    };

    output::with_stdout_or_none(|out| {
        match (&rejection, options.format) {
            (_, Format::Json) => {
                let reason = rejection.as_ref().map(|(reason, _)| reason.to_string());
                output::json_line(
                    out,
                    &json!({"input": subject.numbers(), "valid": reason.is_none(), "reason": reason}),
                )?;
            }
            (None, _) => writeln!(out, "accepted")?,
            (Some((reason, picture)), _) => {
                writeln!(out, "rejected: {}", output::printable(&reason.to_string()))?;
                if let Some(picture) = picture {
                    writeln!(out)?;
                    picture::terminal::print(out, picture)?;
                }
            }
        }
        Ok(())
    })?;
    Ok(if rejection.is_some() { Status::Rejected } else { Status::Accepted })
}

fn answer_len(subject: &Subject) -> Result<u64> {
    Ok(match *subject {
        Subject::Contest(Case::Gamstick { .. }) => 0,
        Subject::Contest(Case::RoomPairs { rows, cols, .. }) => room_pairs::plan_len(rows, cols),
        _ => two_cats::position_count(&subject.board()?.layout()) as u64,
    })
}

/// `None` if it is longer than `limit`.
fn read_answer(file: Option<&Path>, limit: u64) -> Result<Option<String>> {
    let read = |stream: &mut dyn Read| {
        let mut bytes = Vec::new();
        decoded(stream).take(limit + 1).read_to_end(&mut bytes)?;
        io::Result::Ok(String::from_utf8(bytes).ok().filter(|text| text.len() as u64 <= limit))
    };
    if let Some(path) = file {
        return File::open(path)
            .and_then(|mut file| read(&mut file))
            .with_context(|| format!("{path:?}"));
    }
    if io::stdin().is_terminal() {
        output::note("paste the answer, and Ctrl-D to end");
    }
    read(&mut io::stdin().lock()).context("cannot read standard input")
}

/// Why the answer is wrong, if it is, and a picture of that.
fn judge_answer(
    subject: &Subject,
    text: &str,
    options: &Options,
) -> Result<Option<(Reason, Option<Picture>)>> {
    let shape =
        if let Subject::Contest(case) = subject { verify::shape(case) } else { Shape::Line };
    let text = match pasted::answer_in(text, subject.numbers().as_deref()) {
        Ok(text) => text,
        Err(why) => return Ok(Some((Reason::Other(why), None))),
    };
    let rows = match answer::parse(&text, shape) {
        Ok(rows) => rows,
        Err(why) => return Ok(Some((Reason::Other(why), None))),
    };
    let checked = match subject {
        Subject::Contest(case) => verify::verify(case, &rows),
        Subject::Custom(board, _) if rows[0].is_empty() => verify_empty(board, options),
        Subject::Custom(board, _) => verify::verify_on(board, &rows[0]),
    };
    let reason = checked.map_err(|error| anyhow!(error))?;
    Ok(reason.map(|reason| {
        let picture = picture::rejection::of(subject, &rows, &reason);
        (reason, picture)
    }))
}

/// Only the solver knows whether the mouse can escape.
fn verify_empty(board: &Board, options: &Options) -> Checked {
    let summary = progress::with_solver(options, |solver| solver.summarize(board))?;
    Ok((summary.escapes == 0)
        .then(|| Reason::Other("the strategy is empty, but the cats always win here".into())))
}
