//! `gridbake bake`.

use std::io::Write;

use anyhow::{Result, bail};
use gridbake_build::internal::{Form, Level, Name};
use gridbake_judge::Problem;

use crate::args::{Bake, Format, Language, Options};
use crate::input::Subject;
use crate::{output, progress};

pub fn run(bake: &Bake, options: &Options) -> Result<()> {
    if Problem::from(bake.question.problem) != Problem::TwoCats {
        bail!("only two-cats has tables to print; a build script can bake a floor's plans");
    } else if options.format != Format::Text {
        bail!("bake prints source; choose it with --lang, not --format");
    }
    let name = Name::new(&bake.name)?;
    let board = Subject::of_question(&bake.question)?.board()?;
    let form = match (bake.packed, bake.distances) {
        (true, _) => Form::Packed,
        (_, true) => Form::WithDistances,
        _ => Form::Plain,
    };
    let level = progress::with_solver(options, |solver| Level::bake(&board, form, solver))?;
    if let Some(warning) = level.escape_warning() {
        output::warning(warning);
    }

    let file_name = bake.question.board.map.as_deref().and_then(|path| path.file_name());
    let origin = file_name.map_or("a board".into(), |name| name.to_string_lossy());
    let source = match bake.lang {
        Language::Rust => level.to_rust(&name, &origin),
        Language::C => level.to_c(&name, &origin),
    };
    output::with_stdout(|out| Ok(out.write_all(source.as_bytes())?))?;
    output::note(format_args!("the table takes {} bytes", level.size()));
    Ok(())
}
