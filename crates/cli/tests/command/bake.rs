//! `bake`. The library's tests compile and compare what it prints.

use crate::run::{Folder, run};

#[test]
fn rust_is_one_constant_a_table_with_its_size_noted() {
    let baked = run("bake two-cats 2 1 --lang rust --name tiny --distances", "");
    assert_eq!(baked.stderr, "note: the table takes 40 bytes\n");
    let source = baked.ok().replace(' ', "");
    let constants: Vec<&str> = source.lines().filter(|line| line.starts_with("pubconst")).collect();
    assert_eq!(constants.len(), 2);
    assert!(
        constants[0].starts_with("pubconstTINY:::gridbake::two_cats::Strategy<'static>")
            && constants[0].contains(",\"KF\")")
    );
    assert!(constants[1].starts_with("pubconstTINY_DISTANCES:") && !source.contains("phf"));
}

#[test]
fn packing_gives_the_same_bytes_on_every_run() {
    let packed =
        |threads| run(&format!("bake two-cats 5 5 --packed --lang c --threads {threads}"), "").ok();
    assert!(packed(1).contains("int level_moves(int cat1, int cat2, int mouse);"));
    assert_eq!(packed(1), packed(2));
}

#[test]
fn a_level_with_escapes_bakes_with_a_warning() {
    let baked = run("bake two-cats 4 4 --wrap --lang rust", "");
    assert!(baked.stderr.starts_with("warning: the mouse can escape from 1936 positions"));
    assert!(baked.ok().split('"').any(|literal| literal.len() == 16 * 15 * 15));
}

#[test]
fn what_cannot_be_baked_is_refused() {
    for name in ["''", "_", "2fast", "a-b", "'x; y'", "é"] {
        run(&format!("bake two-cats 2 1 --lang c --name {name}"), "").refuses("not an identifier");
    }
    run("bake two-cats 16 17 --lang c", "").refuses("--packed");
    run("bake two-cats 2 2 --lang c --packed --distances", "").refuses("cannot be used with");
    run("bake room-pairs 2 2 1 --lang c", "").refuses("only two-cats");
}

#[test]
#[cfg(unix)]
fn a_file_name_stays_in_its_comment() {
    let name = "a*\n#error \u{202e}??\\";
    let folder = Folder::new().with(name, "..");
    for (language, comment) in [
        ("c", "/* Two cats on a___error ____ (1x2, 2 cells)."),
        ("rust", "// Two cats on a___error ____ (1x2, 2 cells)."),
    ] {
        assert_eq!(
            folder
                .run(&format!("bake two-cats --map '{name}' --lang {language}"), "")
                .ok()
                .lines()
                .next(),
            Some(comment)
        );
    }
}
