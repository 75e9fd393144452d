//! Huge input, little memory, and closed pipes.

use crate::run::{Folder, Run, utf16};

fn capped(folder: &Folder, megabytes: usize, script: &str) -> Run {
    folder.shell(&format!("ulimit -v {}; {script}", megabytes * 1000))
}

#[test]
fn huge_or_binary_input_is_refused_under_a_memory_cap() {
    let mut random = fastrand::Rng::with_seed(1);
    let junk: Vec<u8> = std::iter::repeat_with(|| random.u8(..)).take(3 << 20).collect();
    let folder = Folder::new().with("junk", junk).with("number", "9".repeat(50 << 20));
    let folder = folder.with("lines", "#\n".repeat(8 << 20));
    let scripts = [
        ("gridbake solve gamstick < number", "too large"),
        ("gridbake solve room-pairs < junk", "not a whole number"),
        ("gridbake solve two-cats < /dev/zero", "not a whole number"),
        ("tr '\\0' ' ' < /dev/zero | gridbake solve two-cats", "16 MiB"),
        ("echo 1000000000000000000 | gridbake solve gamstick", "the count says"),
        ("gridbake solve two-cats 4294967295 4294967295", "1,024"),
        ("gridbake check room-pairs 4294967295 4294967295 0", "10,000"),
        ("gridbake analyze --map /dev/zero", "16 MiB"),
        ("gridbake analyze --map junk", "not text"),
        ("gridbake analyze --map lines", "65,535"),
    ];
    for (script, cause) in scripts {
        capped(&folder, 400, script).refuses(cause);
    }
    for question in ["two-cats 5 4", "room-pairs 30 30 7", "gamstick 1 1 1 2 1"] {
        capped(&folder, 400, &format!("gridbake check {question} < /dev/zero"))
            .rejects("far longer");
    }
}

#[test]
fn a_board_that_does_not_fit_is_an_error() {
    let folder = Folder::new();
    for megabytes in (40..=70).step_by(6) {
        capped(&folder, megabytes, "gridbake analyze 32 32 --threads 128")
            .refuses("not enough memory");
    }
    capped(&folder, 60, "gridbake bake two-cats 16 16 --distances --lang rust")
        .refuses("not enough memory");
    capped(&folder, 400, "gridbake solve two-cats 1 1024").refuses("not enough memory");
    capped(&folder, 60, "gridbake bake two-cats 20 20 --packed --lang c")
        .refuses("not enough memory");
}

#[test]
fn the_largest_board_is_analyzed_in_120_megabytes_with_threads_or_without() {
    for threads in [1, 128] {
        let analyze = format!("gridbake analyze 32 32 --threads {threads} --format json");
        assert_eq!(capped(&Folder::new(), 120, &analyze).json()["total"], 45_580_108_424u64);
    }
}

#[test]
fn the_largest_plain_table_bakes_in_120_megabytes() {
    capped(&Folder::new(), 120, "gridbake bake two-cats 16 16 --lang rust --distances >/dev/null")
        .ok();
}

#[test]
fn the_largest_maps_are_refused_and_never_abort_under_any_cap() {
    let rows = |row: String, count| (row + "\r\n").repeat(count).into_bytes();
    let maps = [
        (rows(".".repeat(4000), 4000), "16000000 cells"),
        (rows("# ".repeat(2000), 4000), "at least two open cells"),
        (rows("0,".repeat(8_000_000), 1), "65,535 a side"),
        (
            ["+-+\n".into(), rows("|".repeat(16_000_000), 1)].concat(),
            "line 2: the row goes on past",
        ),
        (rows("#".into(), 5_000_000), "65,535 a side"),
        // These two pass the limit once they are decoded.
        (vec![0xe9; 16_000_000], "16 MiB"),
        (utf16(&"世".repeat(8_000_000)), "16 MiB"),
    ];
    for (map, cause) in maps {
        let folder = Folder::new().with("map", map);
        // Once a cap lets every allocation through, a higher one would repeat that run.
        let with_enough_memory = [25, 40, 60, 80, 400].into_iter().find_map(|megabytes| {
            let ran = capped(&folder, megabytes, "gridbake analyze --map map");
            if ran.stderr.contains("memory") {
                ran.refuses("not enough memory to read this map");
                return None;
            }
            Some(ran)
        });
        with_enough_memory.expect(cause).refuses(cause);
    }
}

#[test]
fn large_answers_stream() {
    let count = |script| capped(&Folder::new(), 60, script).ok().trim().parse::<usize>().unwrap();
    assert_eq!(count("gridbake solve room-pairs 10000 10000 123456789 | wc -c"), 20_001 * 20_002);
    assert_eq!(
        count("gridbake solve two-cats 20 20 --format topcoder | wc -c"),
        400 * 399 * 399 + 3
    );
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for command in [
        "solve two-cats 12 12",
        "solve room-pairs 999 999 0",
        "explain two-cats 1 200",
        "bake two-cats 8 8 --lang c",
    ] {
        let ran = Folder::new().shell(&format!("(gridbake {command}; echo $? >&2) | head -c 1"));
        assert_eq!(ran.stderr, "0\n", "{command}");
    }
}
