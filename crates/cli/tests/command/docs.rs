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

/// The blocks of code in one language on a page.
fn blocks(page: &str, language: &str) -> Vec<String> {
    let text = fs::read_to_string(root().join("docs").join(page)).unwrap();
    let fence = format!("```{language}\n");
    text.split(&fence).skip(1).map(|rest| rest.split("```").next().unwrap().into()).collect()
}

/// A block whose first line is a comment with its file's path.
struct Excerpt {
    path: String,
    code: String,
}

fn excerpts_of_baking() -> Vec<Excerpt> {
    let excerpt = |block: String| {
        let (comment, code) = block.split_once('\n').unwrap();
        Excerpt { path: comment.split_once(' ').unwrap().1.into(), code: code.into() }
    };
    let blocks = ["rust", "toml"].map(|language| blocks("how-a-table-is-baked.md", language));
    blocks.into_iter().flatten().map(excerpt).collect()
}

#[test]
fn each_excerpt_is_in_its_file() {
    let unindented =
        |code: &str| String::from_iter(code.lines().flat_map(|line| ["\n", line.trim()])) + "\n";
    let mut excerpts = excerpts_of_baking();
    excerpts.retain(|excerpt| !excerpt.path.starts_with("stones/"));
    assert!(excerpts.len() >= 10);
    for Excerpt { path, code } in excerpts {
        let file = unindented(&fs::read_to_string(root().join(&path)).unwrap());
        let mut rest = file.as_str();
        for piece in unindented(&code).split("// ...") {
            let at = rest.find(piece).unwrap_or_else(|| panic!("{path} lacks:{piece}"));
            rest = &rest[at + piece.len() - 1..];
        }
    }
}

#[test]
#[ignore = "builds another crate"]
fn a_table_of_ones_own_prints_what_the_page_says() {
    let folder = Folder::new();
    fs::create_dir(folder.path("src")).unwrap();
    for Excerpt { path, code } in excerpts_of_baking() {
        if let Some(path) = path.strip_prefix("stones/") {
            fs::write(folder.path(path), code).unwrap();
        }
    }
    fs::copy(root().join("Cargo.lock"), folder.path("Cargo.lock")).unwrap();
    let run = folder.shell("CARGO_TARGET_DIR=target cargo run --quiet --offline");
    assert_eq!(run.stderr, "");
    let page = fs::read_to_string(root().join("docs/how-a-table-is-baked.md")).unwrap();
    assert!(page.contains(&format!("`cargo run` prints `{}`", run.ok().trim_end())));
}

#[test]
#[ignore = "needs cc, make and cmake"]
fn make_and_cmake_bake_again_only_when_the_level_changes() {
    let game = "#include <stdio.h>\n#define CHASE_IMPLEMENTATION\n#include \"chase.h\"\n\
        int main(void) { printf(\"%d\", CHASE_CELLS); }";
    for (language, file, build) in [
        ("make", "Makefile", "make -s >&2 && ./game"),
        ("cmake", "CMakeLists.txt", "(cmake -B out && cmake --build out) >&2 && out/game"),
    ] {
        let rules = &blocks("c-headers.md", language)[0];
        let folder = Folder::new().with(file, rules).with("game.c", game).with("level.txt", "#...");
        assert_eq!(folder.shell(build).ok(), "3");
        assert!(!folder.shell(build).stderr.contains("the table takes"));
        let folder = folder.with("level.txt", "#....");
        assert_eq!(folder.shell(build).ok(), "4");
        let broken = folder.with("level.txt", "####").shell(build);
        assert!(broken.stdout.is_empty() && broken.stderr.contains("error: "), "{broken:?}");
    }
}
