//! Help, the version, completions and man pages.

use crate::run::{Folder, run};

#[test]
fn every_command_has_an_example_a_completion_and_a_man_page() {
    let completions =
        ["bash", "zsh", "fish"].map(|shell| run(&format!("completions {shell}"), "").ok());
    let overview = run("--help", "").ok();
    let listed = overview.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = listed.map_while(|line| line.strip_prefix("  ")?.split(' ').next());
    let commands: Vec<&str> = names.filter(|name| !["", "help"].contains(name)).collect();
    assert_eq!(commands.len(), 8);
    for command in commands {
        let help = run(&format!("{command} --help"), "").ok();
        assert!(
            help.split_once("Example")
                .is_some_and(|(_, examples)| examples.contains(&format!("gridbake {command}")))
        );
        assert!(completions.iter().all(|script| {
            script.split(|mark: char| !mark.is_alphabetic()).any(|word| word == command)
        }));
        assert!(
            run(&format!("man {command}"), "").ok().contains(&format!(".TH gridbake-{command} 1"))
        );
    }
    assert!(run("man", "").ok().contains(".TH gridbake 1"));
    assert_eq!(run("--version", "").ok(), format!("gridbake {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn bad_usage_is_exit_2_and_plain_text() {
    run("solve chess", "").refuses("two-cats, room-pairs, gamstick");
    run("solve '\u{1b}]0;title\u{7}\u{9b}'", "").refuses("invalid value");
    run("analyze --map '\u{1b}[2J'", "").refuses(r"\u{1b}[2J");
    run("analyze 2 2 --threads 0", "").refuses("--threads");
    Folder::new().with("maze.h", "..").run("analyze maze.h", "").refuses("put --map before it");
    run("man nothing", "").refuses("no command");
    assert_eq!(run("", "").code, Some(2));
}
