//! `gridbake solve`.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use gridbake::room_pairs::{self, Plan};
use gridbake::two_cats;
use gridbake_judge::{Case, Problem};

use crate::args::{Format, Options, Question};
use crate::input::cases::Cases;
use crate::input::{self, stream};
use crate::subject::Subject;
use crate::{output, progress};

pub fn run(question: &Question, options: &Options) -> Result<()> {
    if !question.input.is_empty() || question.board.map().is_some() {
        let subject = input::subject(question)?;
        return output::with_stdout(|out| answer(out, &subject, options));
    }
    let problem = question.problem.into();
    input::check_options(problem, &question.board)?;
    if io::stdin().is_terminal() {
        output::note(format_args!(
            "type {} for each case, and Ctrl-D to end",
            problem.fields().join(" ")
        ));
    }
    let mut cases = Cases::new(problem, stream::decoded(io::stdin().lock()));
    output::with_stdout(|out| {
        let mut is_first = true;
        while let Some(case) = cases.next(|| Ok(out.flush()?))? {
            if !is_first && (problem, options.format) == (Problem::RoomPairs, Format::Text) {
                writeln!(out)?;
            }
            answer(out, &Subject::of_case(case, question.board.wrap)?, options)?;
            is_first = false;
        }
        Ok(())
    })
}

/// Prints one answer.
pub fn answer(out: &mut impl Write, subject: &Subject, options: &Options) -> Result<()> {
    let mut printer = Printer { out, subject, format: options.format };
    let baked = match *subject {
        Subject::Contest(Case::Gamstick { outcome, .. }) => {
            return Ok(printer.word(outcome.as_str())?);
        }
        Subject::Contest(Case::RoomPairs { rows, cols, pairs }) => {
            let source =
                if room_pairs::lookup(rows, cols, pairs).is_some() { "table" } else { "formula" };
            return Ok(printer.plan(room_pairs::construct(rows, cols, pairs)?, source)?);
        }
        Subject::Contest(Case::TwoCats { rows, cols }) => two_cats::lookup(rows, cols),
        Subject::Custom(..) => None,
    };
    if let Some(strategy) = baked {
        return Ok(printer.line(strategy, "table")?);
    }
    let board = subject.board()?;
    let solution = progress::with_solver(options, |solver| solver.solve(&board))?;
    if solution.summary().escapes > 0 {
        output::note("the mouse can escape, so the strategy is empty; `analyze` says from where");
    }
    Ok(printer.line(solution, "solver")?)
}

/// Streams answers. None has a character that quotes would need escaped.
struct Printer<'a, W> {
    out: &'a mut W,
    subject: &'a Subject,
    format: Format,
}

impl<W: Write> Printer<'_, W> {
    fn word(&mut self, word: &str) -> io::Result<()> {
        if self.format != Format::Text {
            return self.line(word, "formula");
        }
        // The formatting machinery would take as long as the rest of a gamstick case.
        self.out.write_all(word.as_bytes())?;
        self.out.write_all(b"\n")
    }

    fn line(&mut self, line: impl Display, source: &str) -> io::Result<()> {
        match self.format {
            Format::Text => writeln!(self.out, "{line}"),
            Format::Topcoder => writeln!(self.out, "\"{line}\""),
            Format::Json => self.object(format_args!("\"{line}\""), source),
        }
    }

    fn plan(&mut self, plan: Option<Plan>, source: &str) -> io::Result<()> {
        match (self.format, plan) {
            (Format::Text, Some(plan)) => writeln!(self.out, "{plan}"),
            (Format::Text, None) => writeln!(self.out, "impossible"),
            (Format::Topcoder, _) => writeln!(self.out, "{{{} }}", QuotedRows(plan, ", ")),
            (Format::Json, _) => self.object(format_args!("[{}]", QuotedRows(plan, ",")), source),
        }
    }

    fn object(&mut self, answer: impl Display, source: &str) -> io::Result<()> {
        let input = serde_json::json!(self.subject.numbers());
        writeln!(self.out, r#"{{"input":{input},"answer":{answer},"source":"{source}"}}"#)
    }
}

/// A plan's rows in quotes, with a separator between.
struct QuotedRows(Option<Plan>, &'static str);

impl Display for QuotedRows {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut rows = self.0.iter().flat_map(Plan::rows).enumerate();
        rows.try_for_each(|(index, row)| {
            write!(f, "{}\"{row}\"", if index == 0 { "" } else { self.1 })
        })
    }
}
