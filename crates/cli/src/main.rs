//! The `gridbake` command. It parses, calls the libraries, and prints.

mod args;
mod commands;
mod destination;
mod input;
mod output;
mod picture;
mod progress;
mod recipe;
mod replacement;
mod subject;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use args::{Arguments, Command};
use commands::Status;

const BAD_INPUT: u8 = 2;

fn main() -> ExitCode {
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error) if error.use_stderr() => {
            // The message repeats the arguments, which may have escape codes in them.
            let _ = write!(io::stderr(), "{}", output::printable(&error.render().to_string()));
            return ExitCode::from(BAD_INPUT);
        }
        Err(help) => help.exit(),
    };
    match run(&arguments) {
        Ok(Status::Accepted) => ExitCode::SUCCESS,
        Ok(Status::Rejected) => ExitCode::FAILURE,
        Ok(Status::Unjudged) => ExitCode::from(BAD_INPUT),
        Err(error) if output::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            output::error(format_args!("{error:#}"));
            ExitCode::from(BAD_INPUT)
        }
    }
}

fn run(arguments: &Arguments) -> Result<Status> {
    let options = &arguments.options;
    match &arguments.command {
        Command::Check(check) => return commands::check::run(check, options),
        Command::Judge(judge) => return commands::judge::run(judge, options),
        Command::Solve(solve) => commands::solve::run(solve, options)?,
        Command::Analyze(analyze) => commands::analyze::run(analyze, options)?,
        Command::Explain(explain) => commands::explain::run(explain, options)?,
        Command::Bake(bake) => commands::bake::run(bake, options)?,
        Command::Completions { shell } => commands::manual::completions(*shell)?,
        Command::Man { command } => commands::manual::man_page(command.as_deref())?,
    }
    Ok(Status::Accepted)
}
