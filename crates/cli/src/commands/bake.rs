//! `gridbake bake`.

use std::io::{self, IsTerminal};

use anyhow::{Result, bail};
use gridbake_build::internal::bake_as_read;
use gridbake_judge::Problem;

use crate::args::{Bake, Format, Language, Options};
use crate::destination::Destination;
use crate::input::Subject;
use crate::{output, progress};

pub fn run(arguments: &Bake, options: &Options) -> Result<()> {
    let Bake { question, lang, name, .. } = arguments;
    if Problem::from(question.problem) != Problem::TwoCats {
        bail!("only two-cats has tables to print; a build script can bake a floor's plans");
    } else if options.format != Format::Text {
        bail!("bake prints source; choose it with --lang, not --format");
    }
    let map = question.board.map.as_deref();
    let mut bake = bake_as_read(name, Subject::of_question(question)?.board()?, map);
    if arguments.distances {
        bake = bake.distances();
    }
    if arguments.packed {
        bake = bake.packed();
    }

    let destination = Destination::open(&arguments.output, map)?;
    if matches!((lang, &destination), (Language::Bin, Destination::Stdout))
        && io::stdout().is_terminal()
    {
        bail!("a table file is not text; save it with --output FILE");
    }
    let baked = progress::with_solver(options, |solver| bake.bake_with(solver))?;
    baked.warnings().iter().for_each(output::warning);
    destination.write(|out| match lang {
        Language::Rust => baked.write_rust(out),
        Language::C => baked.write_c(out),
        Language::Bin => baked.write_bytes(out),
    })?;
    output::note(format_args!("the table takes {} bytes", baked.size()));
    Ok(())
}
