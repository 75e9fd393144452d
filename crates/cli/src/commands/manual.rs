//! `gridbake completions` and `gridbake man`.

use std::io::Write;

use anyhow::{Context, Result};
use clap::CommandFactory;
use clap_complete::Shell;

use crate::args::Arguments;
use crate::output;

pub fn completions(shell: Shell) -> Result<()> {
    // Into memory first, since the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "gridbake", &mut script);
    output::with_stdout(|out| Ok(out.write_all(&script)?))
}

pub fn man_page(name: Option<&str>) -> Result<()> {
    let mut whole = Arguments::command().disable_help_subcommand(true);
    whole.build();
    let command = match name {
        Some(name) => {
            whole.find_subcommand(name).with_context(|| format!("there is no command {name:?}"))?
        }
        None => &whole,
    };
    output::with_stdout(|out| Ok(clap_mangen::Man::new(command.clone()).render(out)?))
}
