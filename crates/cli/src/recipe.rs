//! The command that bakes a table again, for the top of its module.

use clap::parser::ValueSource;
use clap::{ArgMatches, Args, FromArgMatches};

/// These change no table, and so must not change its module.
const LEFT_OUT: [&str; 3] = ["output", "threads", "format"];
const POSITIONAL: [&str; 2] = ["problem", "input"];

/// The arguments of `bake` as they were given, quoted for a shell.
pub struct Recipe(pub String);

impl FromArgMatches for Recipe {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        // Each struct of arguments has an id too, which is the name of its type.
        let is_given = |id: &&str| {
            matches.value_source(id) == Some(ValueSource::CommandLine)
                && id.starts_with(char::is_lowercase)
                && !LEFT_OUT.contains(id)
        };
        let mut ids = Vec::from_iter(matches.ids().map(clap::Id::as_str).filter(is_given));
        // After --start, a size would be taken for a place.
        ids.sort_by_key(|id| !POSITIONAL.contains(id));
        let mut words = vec!["gridbake".to_owned(), "bake".to_owned()];
        for id in ids {
            let flag = (!POSITIONAL.contains(&id)).then(|| format!("--{}", id.replace('_', "-")));
            let is_switch = matches.try_get_one::<bool>(id).is_ok();
            for values in matches.get_raw_occurrences(id).into_iter().flatten() {
                let values = values.filter(|_| !is_switch).map(|it| it.to_string_lossy().into());
                words.extend(argument(flag.clone(), values.collect()));
            }
        }
        // No argument can hold the only character that cannot be quoted.
        Ok(Self(shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|recipe| *self = recipe)
    }
}

/// A value that looks like a flag is joined to its own.
fn argument(flag: Option<String>, values: Vec<String>) -> Vec<String> {
    match (flag, &values[..]) {
        (Some(flag), [value]) if value.starts_with('-') && value != "-" => {
            vec![format!("{flag}={value}")]
        }
        (flag, _) => flag.into_iter().chain(values).collect(),
    }
}

impl Args for Recipe {
    fn augment_args(command: clap::Command) -> clap::Command {
        command
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        command
    }
}
