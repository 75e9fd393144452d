//! Where `--output` and `--svg` write.

use crate::run::{Folder, run};

/// Each takes a file's name next.
const WRITERS: [&str; 2] = [
    "gridbake bake two-cats --map level.txt --lang c --output",
    "gridbake explain two-cats --map level.txt --svg",
];

fn folder() -> Folder {
    Folder::new().with("level.txt", ".....\n.#.#.\n.....\n").with("old", "old\n")
}

#[test]
fn a_failed_write_leaves_the_old_file_and_no_other() {
    for write in WRITERS {
        let folder = folder();
        folder.shell(&format!("trap '' XFSZ; ulimit -f 1; {write} old")).refuses("cannot write");
        folder
            .shell(&format!("ln -s old link; trap '' XFSZ; ulimit -f 1; {write} link"))
            .refuses("cannot write");
        assert_eq!(folder.shell("cat old; ls -A").ok(), "old\nlevel.txt\nlink\nold\nstdin\ntmp\n");
    }
}

#[test]
fn the_map_is_not_overwritten_under_any_name() {
    for write in WRITERS {
        let folder = folder();
        folder.shell("ln -s level.txt soft; ln level.txt hard").ok();
        for name in ["level.txt", "tmp/../level.txt", "soft", "hard"] {
            folder.shell(&format!("{write} {name}")).refuses("is the map");
        }
        folder
            .shell(&format!("{} level.txt < level.txt", write.replace("level.txt", "-")))
            .refuses("is the map");
        assert_eq!(folder.shell("head -1 level.txt").ok(), ".....\n");
    }
}

#[test]
fn links_pipes_and_devices_are_written_through() {
    for write in WRITERS {
        let scripts = [
            format!(
                "ln -s old link; chmod 640 old; {write} link; test -L link; ls -l old | grep -q ^-rw-r-----; cat old"
            ),
            format!("ln -s new link; {write} link; test -L link; cat new"),
            format!("mkfifo pipe; cat pipe > got & {write} pipe; wait; test -p pipe; cat got"),
            format!("{write} /dev/fd/3 3>> old; grep -qx old old; tail -n +2 old"),
        ];
        let expected = folder().shell(&format!("{write} -")).ok();
        for script in scripts {
            let quiet = script.replace(write, &format!(">/dev/null {write}"));
            assert_eq!(folder().shell(&format!("set -e; {quiet}")).ok(), expected, "{script}");
        }
    }
}

#[test]
fn a_dash_prints_the_svg_alone() {
    let svg = run("explain gamstick 5 1 1 2 4 --svg -", "").ok();
    assert!(svg.starts_with("<svg ") && svg.ends_with("</svg>\n"));
}

#[test]
fn a_folders_name_makes_no_file() {
    for write in WRITERS {
        let folder = folder();
        folder.shell("ln -s new/ link").ok();
        for name in ["new/", "new/.", "link", "tmp", "tmp/", "old/"] {
            folder.shell(&format!("{write} {name}")).refuses("names a folder");
        }
        assert_eq!(folder.shell("ls -A").ok(), "level.txt\nlink\nold\nstdin\ntmp\n");
    }
}

#[test]
#[ignore = "needs unshare, and the right to make a mount namespace"]
#[cfg(target_os = "linux")]
fn a_file_that_cannot_be_replaced_is_refused_with_the_cause_and_no_trace() {
    let obstacles = [
        ("mount --bind old tmp/out", "it is a mount point"),
        ("mount --bind -o ro tmp tmp; mount --bind old tmp/out", "its folder takes no new file"),
    ];
    for write in WRITERS {
        for (obstacle, cause) in obstacles {
            let folder = folder().with("tmp/out", "");
            folder
                .shell(&format!("unshare -rm sh -ec '{obstacle}; {write} tmp/out'"))
                .refuses(cause);
            assert_eq!(folder.shell("cat old; ls -A tmp").ok(), "old\nout\n");
        }
    }
}

#[test]
fn a_file_is_replaced_even_where_its_full_path_cannot_be_found() {
    let obstacles = [
        "mkdir -p above/here; cd above/here; trap 'chmod 700 ..' EXIT; chmod 0 ..",
        // Root can search any folder, but this path is too long for anyone.
        "name=$(printf %0200d 0); for _ in $(seq 25); do mkdir $name; cd -P $name; done",
    ];
    for write in WRITERS {
        let expected = folder().shell(&format!("{write} -")).ok().repeat(2);
        for obstacle in obstacles {
            let script = format!(
                r#"set -e; level=$(cat level.txt); {obstacle}; echo "$level" > level.txt
                mkdir out; echo old > out/file; echo old > out/linked; ln -s linked out/link
                for name in file link; do {write} out/$name > /dev/null; done
                cat out/file out/linked"#
            );
            assert_eq!(folder().shell(&script).ok(), expected, "{obstacle}");
        }
    }
}

#[test]
fn a_loop_of_links_is_refused() {
    for write in WRITERS {
        folder().shell(&format!("ln -s a b; ln -s b a; {write} a")).refuses("symbolic links");
    }
}
