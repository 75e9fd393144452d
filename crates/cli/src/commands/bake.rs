//! `gridbake bake`.

use std::io::{self, IsTerminal};

use anyhow::{Result, bail};
use gridbake_build::internal::{Choice, Form};
use gridbake_core::two_cats;
use gridbake_judge::Problem;

use crate::args::{Bake, Format, Language, Options, Side};
use crate::destination::Destination;
use crate::{input, output, progress};

/// More than all the flash of a small chip.
const LARGE: usize = 32 * 1024;

pub fn run(arguments: &Bake, options: &Options) -> Result<()> {
    let Bake { question, lang, name, .. } = arguments;
    if Problem::from(question.problem) != Problem::TwoCats {
        bail!("only two-cats has tables to print; a build script can bake a floor's plans");
    } else if options.format != Format::Text {
        bail!("bake prints source; choose it with --lang, not --format");
    }
    let level = input::level(&question.input, &question.board, &arguments.starts.0)?;
    let is_plain = two_cats::is_plain(&level.board);

    let destination = Destination::open(&arguments.output, question.board.map.as_deref())?;
    if matches!((lang, &destination), (Language::Bin, Destination::Stdout))
        && io::stdout().is_terminal()
    {
        bail!("a table file is not text; save it with --output FILE");
    }
    let baked =
        progress::with_solver(options, |solver| level.bake(name, choice(arguments), solver))?;
    baked.warnings().iter().for_each(output::warning);
    destination.write(|out| match lang {
        Language::Rust => baked.write_rust(out),
        Language::C => baked.write_c(out),
        Language::Bin => baked.write_bytes(out),
    })?;
    output::note(format_args!("the table takes {} bytes", baked.size()));
    if baked.size() > LARGE && !arguments.book && arguments.side == Side::Cats {
        output::note(
            "if every game begins at a few known starts, a book is far smaller: add --book --start PLACES",
        );
        if !arguments.packed && !arguments.distances {
            output::note("--packed keeps every position, in a fraction of this size");
        }
        if is_plain {
            output::note(
                "on a grid with no walls, two_cats::rule needs no table, and its longest chase is as short",
            );
        }
    }
    Ok(())
}

fn choice(arguments: &Bake) -> Choice {
    let flags = [
        (arguments.distances, Form::Distances),
        (arguments.packed, Form::Packed),
        (arguments.side == Side::Mouse, Form::MouseSide),
        (arguments.book, Form::Book),
    ];
    let asked = flags.into_iter().filter_map(|(is_given, form)| is_given.then_some(form));
    asked.fold(Choice::PLAIN, Choice::and)
}
