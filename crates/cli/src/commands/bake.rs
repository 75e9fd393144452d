//! `gridbake bake`.

use std::io::{self, IsTerminal};

use anyhow::{Context, Result, bail};
use gridbake::two_cats::{Layout, Start};
use gridbake_build::{Baked, javascript_module, join_hunts, python_module, size_in_c};
use gridbake_core::two_cats;
use gridbake_judge::Problem;

use crate::args::{Bake, Format, Language, Options, Side};
use crate::destination::Destination;
use crate::input::stream::is_standard_stream;
use crate::input::{Level, Preview};
use crate::picture::scenery::place;
use crate::{input, output, progress};

/// More than all the flash of a small chip.
const LARGE: usize = 32 * 1024;

pub fn run(arguments: &Bake, options: &Options) -> Result<()> {
    check_usage(arguments, options)?;
    let Bake { question, lang, .. } = arguments;
    let levels = read_levels(arguments)?;
    let is_plain_grid = two_cats::is_plain(&levels[0].board);
    let destination = Destination::open(&arguments.output, &question.board.maps)?;
    if matches!((lang, &destination), (Language::Bin, Destination::Stdout))
        && io::stdout().is_terminal()
    {
        bail!("a table file is not text; save it with --output FILE");
    }

    let mut all = Vec::new();
    for (number, level) in levels.iter().enumerate() {
        let needs_home = arguments.hunt && level.starts.is_empty();
        let builder = builder(arguments, number, level);
        let baked = progress::with_solver(options, |solver| builder.bake_with(solver))?;
        let label = label(arguments, number);
        if needs_home && let Some(home) = baked.start() {
            let home = describe(&level.board.layout(), home);
            output::note(format_args!("{label}chose a home: {home}"));
        }
        for warning in baked.warnings() {
            output::warning(format_args!("{label}{warning}"));
        }
        if let Some(bound) = baked.bound() {
            output::note(format_args!(
                "{label}from any position, cats that move in every turn catch the mouse {bound}"
            ));
        }
        all.push(baked);
    }
    write(destination, arguments, &all)?;

    let size = if matches!(lang, Language::C) {
        size_in_c(&all)
    } else {
        all.iter().map(Baked::size).sum()
    };
    output::note(format_args!("the table takes {size} bytes, and its decoder comes on top"));
    if size > LARGE && !has_starts(arguments) && arguments.side == Side::Cats {
        suggest_smaller(arguments, is_plain_grid);
    }
    Ok(())
}

fn check_usage(arguments: &Bake, options: &Options) -> Result<()> {
    let maps = arguments.question.board.maps.len();
    let starts = arguments.starts.0.len();
    let layers = arguments.question.board.layers.len();
    let has_several_maps = maps > 1;
    let is_module = arguments.lang.is_module();
    let suits_a_module = (arguments.hunt || arguments.packed) && arguments.side == Side::Cats;
    if Problem::from(arguments.question.problem) != Problem::TwoCats {
        bail!("only two-cats has tables to print; a build script can bake a floor's plans");
    } else if options.format != Format::Text {
        bail!("bake prints source; choose it with --lang, not --format");
    } else if is_module && !suits_a_module {
        bail!(
            "JavaScript and Python take only the cats' side, as --hunt (small) or as --packed (the \
             quickest win from every position); bake any other table as Rust, C or a table file"
        );
    } else if has_several_maps && !is_module && !arguments.hunt {
        bail!(
            "only --hunt --lang c, --lang js and --lang python take several maps; bake any other \
             table for one map at a time"
        );
    } else if has_several_maps && matches!(arguments.lang, Language::Rust | Language::Bin) {
        bail!(
            "several maps are joined only so that they share a decoder; Rust's handles share one \
             already, so bake each map by itself"
        );
    } else if arguments.hunt && starts > 0 && arguments.question.board.marks.is_some() {
        bail!("a hunt has one start, the cats' home; give --marks or --start, not both");
    } else if has_several_maps && starts > 1 && starts != maps {
        bail!(
            "there are {maps} maps and {starts} starts; give one whole --start for each map, in order"
        );
    } else if arguments.question.board.maps.iter().filter(|it| is_standard_stream(it)).count() > 1 {
        bail!("standard input can be read only once; save it as a file, and name that each time");
    } else if layers > 1 && layers != maps {
        bail!(
            "--layer is given {layers} times; give each its own --map, as in --map game.py --layer A \
             --map game.py --layer B"
        );
    }
    Ok(())
}

fn has_starts(arguments: &Bake) -> bool {
    arguments.book || arguments.hunt
}

fn builder(arguments: &Bake, number: usize, level: &Level) -> gridbake_build::Bake {
    use gridbake_build::Bake as Builder;

    let mut builder = Builder::board(&arguments.name, level.board.clone());
    let file = arguments.question.board.maps.get(number).filter(|path| !is_standard_stream(path));
    if let Some(file_name) = file.and_then(|path| path.file_name()) {
        builder = builder.title(&file_name.to_string_lossy());
    }
    for (is_given, option) in [
        (arguments.distances, Builder::distances as fn(Builder) -> Builder),
        (arguments.packed, Builder::packed),
        (arguments.side == Side::Mouse, Builder::mouse_side),
        (arguments.book, Builder::book),
        (arguments.hunt, Builder::hunt),
    ] {
        if is_given {
            builder = option(builder);
        }
    }
    level.starts.iter().copied().fold(builder, Builder::start_at)
}

/// All of them before any is solved, so that a bad map is refused at once.
fn read_levels(arguments: &Bake) -> Result<Vec<Level>> {
    let Bake { question, starts, .. } = arguments;
    let maps = &question.board.maps;
    let mut levels = Vec::new();
    for number in 0..maps.len().max(1) {
        let starts = match &starts.0[..] {
            each if maps.len() > 1 && each.len() > 1 => &each[number..=number],
            all => all,
        };
        let mut level =
            input::level(&question.input, &question.board, number, starts, Preview::IfItFits);
        if maps.len() > 1 {
            level = level.with_context(|| format!("level {number}"));
        }
        let mut level = level?;
        // For any other table, the marks only choose the area.
        if !has_starts(arguments) && starts.is_empty() {
            level.starts.clear();
        }
        for &start in &level.starts {
            output::note(format_args!(
                "{}{}",
                label(arguments, number),
                describe(&level.board.layout(), start)
            ));
        }
        levels.push(level);
    }
    Ok(levels)
}

/// What a message about one of several levels begins with.
fn label(arguments: &Bake, number: usize) -> String {
    if arguments.question.board.maps.len() > 1 {
        format!("level {number}: ")
    } else {
        String::new()
    }
}

fn describe(layout: &Layout<'_>, Start { cat1, cat2, mouse }: Start) -> String {
    let at = |cell| format!("at {}", place(layout, cell));
    let mouse = mouse.map_or("anywhere".into(), at);
    format!("cat 1 starts {}, cat 2 {} and the mouse {mouse}", at(cat1), at(cat2))
}

fn write(destination: Destination<'_>, arguments: &Bake, all: &[Baked]) -> Result<()> {
    let text = match (arguments.lang, all) {
        (Language::Rust, _) => return destination.write(|out| all[0].write_rust(out)),
        (Language::Bin, _) => return destination.write(|out| all[0].write_bytes(out)),
        (Language::C, [baked]) => return destination.write(|out| baked.write_c(out)),
        (Language::C, _) => join_hunts(&arguments.name, all)?,
        (Language::Js, _) => javascript_module(all, &arguments.recipe.0)?,
        (Language::Python, _) => python_module(all, &arguments.recipe.0)?,
    };
    destination.write(|out| out.write_all(text.as_bytes()))
}

fn suggest_smaller(arguments: &Bake, is_plain_grid: bool) {
    output::note("a hunt is far smaller, and still wins from any position: use --hunt");
    if arguments.lang.is_module() {
        return;
    }
    output::note("if nothing ever disturbs the chase, --book --start PLACES is small too");
    if !arguments.packed && !arguments.distances {
        output::note("--packed keeps every position, in a fraction of this size");
    }
    if is_plain_grid {
        output::note(
            "on a grid with no walls, two_cats::rule needs no table, and its longest chase is as short",
        );
    }
}
