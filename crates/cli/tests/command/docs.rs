//! Runs each `console` block of the README and the manual, and compares what it prints.
//!
//! `$ cat FILE` makes the file if it is not there, and `...` in the output stands for any text.

use std::fs;
use std::path::{Path, PathBuf};

use crate::run::Folder;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn matches(pattern: &str, text: &str) -> bool {
    match pattern.split_once("...") {
        None => pattern == text,
        Some((start, rest)) => text.strip_prefix(start).is_some_and(|text| {
            (0..=text.len())
                .any(|skipped| text.get(skipped..).is_some_and(|text| matches(rest, text)))
        }),
    }
}

/// Returns how many commands ran.
fn run_blocks(fence: &str) -> usize {
    let pages = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut commands = 0;
    for page in pages
        .chain([root().join("README.md")])
        .filter(|page| page.extension().is_some_and(|kind| kind == "md"))
    {
        let (text, folder) = (fs::read_to_string(&page).unwrap(), Folder::new());
        let blocks = text.split(fence).skip(1).map(|rest| rest.split("\n```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ")) {
            let (command, expected) = example
                .trim_start_matches("$ ")
                .split_once('\n')
                .unwrap_or((example.trim_start_matches("$ "), ""));
            if let Some(name) =
                command.strip_prefix("cat ").filter(|name| !folder.path(name).exists())
            {
                fs::write(folder.path(name), format!("{expected}\n")).unwrap();
            }
            let printed = folder.shell(&format!("exec 2>&1; {command}")).stdout;
            assert!(
                matches(expected.trim_end(), printed.trim_end()),
                "{page:?}: $ {command}\n{printed}"
            );
            commands += 1;
        }
    }
    commands
}

#[test]
fn the_examples_print_what_the_docs_show() {
    assert!(run_blocks("```console\n") >= 15);
}

#[test]
#[ignore = "needs cc and python3"]
fn the_examples_with_compilers_print_what_the_docs_show() {
    assert!(run_blocks("```console compilers\n") >= 4);
}

#[test]
#[ignore = "needs python3 and node"]
fn the_examples_in_python_and_javascript_print_what_the_docs_show() {
    assert!(run_blocks("```console scripts\n") >= 7);
}

#[test]
fn the_readmes_picture_is_what_explain_draws() {
    let folder = Folder::new();
    folder.run("explain two-cats 3 5 --start '0,0 2,1 1,2' --svg chase.svg", "").ok();
    assert!(
        fs::read(folder.path("chase.svg")).unwrap()
            == fs::read(root().join("docs/chase.svg")).unwrap()
    );
}
