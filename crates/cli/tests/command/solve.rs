//! `solve` and `analyze`, and input as people have it.

use fastrand::Rng;
use gridbake::two_cats;
use serde_json::json;

use crate::run::{Folder, run, utf16};

#[test]
fn each_problem_prints_in_each_format() {
    let answers = [
        ("two-cats 2 1", "KF", r#""KF""#, r#"{"input":[2,1],"answer":"KF","source":"table"}"#),
        (
            "room-pairs 1 1 0",
            "+-+\n| |\n+-+",
            r#"{"+-+", "| |", "+-+" }"#,
            r#"{"input":[1,1,0],"answer":["+-+","| |","+-+"],"source":"table"}"#,
        ),
        (
            "room-pairs 2 2 2",
            "impossible",
            "{ }",
            r#"{"input":[2,2,2],"answer":[],"source":"table"}"#,
        ),
        (
            "gamstick 5 1 2 1 4",
            "Miron",
            r#""Miron""#,
            r#"{"input":[5,1,2,1,4],"answer":"Miron","source":"formula"}"#,
        ),
        ("two-cats 4 4 --wrap", "", r#""""#, r#"{"input":[4,4],"answer":"","source":"solver"}"#),
    ];
    for (question, text, topcoder, json) in answers {
        for (format, expected) in
            [("", text), ("--format topcoder", topcoder), ("--format json", json)]
        {
            assert_eq!(
                run(&format!("solve {question} {format}"), "").ok(),
                format!("{expected}\n")
            );
        }
    }
}

#[test]
fn the_source_is_a_table_only_for_what_is_baked() {
    for (rows, cols, source) in [(5, 4, "table"), (7, 3, "solver")] {
        let expected = json!({"input": [rows, cols], "answer": two_cats::catch_mouse(rows, cols).unwrap(), "source": source});
        assert_eq!(
            run(&format!("solve two-cats {rows} {cols} --format json"), "").json(),
            expected
        );
    }
    assert_eq!(run("solve room-pairs 7 3 9 --format json", "").json()["source"], "formula");
}

#[test]
fn names_and_numbers_may_be_written_in_many_ways() {
    for question in [
        "TWO-CATS 2x1",
        "TwoCatsAndAMouse 2,1",
        "twocatsandamouse '2 1'",
        "two-cats 2 X 1",
        "two-cats 2×1",
    ] {
        assert_eq!(run(&format!("solve {question}"), "").ok(), "KF\n");
    }
    assert_eq!(run("solve RoomPairs 2x2 2", "").ok(), "impossible\n");
    assert_eq!(run("solve GAMSTICK 18446744073709551615 1 1 2 3", "").ok(), "Slava\n");
}

#[test]
fn cases_as_people_save_them_read_like_the_clean_ones() {
    let clean = "2\n5 1 2 1 4\n5 1 1 2 3\n";
    let variants = [
        clean.into(),
        clean[2..].into(),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        format!("\u{feff}{clean}"),
        clean.trim_end().into(),
        format!("\n\n{clean}\n \n"),
        clean.replace('\n', " \t\n"),
        clean.replace(' ', "\t"),
        clean.replace(' ', "\u{a0}"),
        clean.replace(' ', ", "),
        clean.replace(' ', ";"),
        clean.replace(' ', "\n"),
        "5 1 2 1 4; 5 1 1 2 3".into(),
        "2\n5\n1 2\n1 4\n\n5\n1 1\n2 3".into(),
    ];
    for variant in variants.map(String::into_bytes).into_iter().chain([utf16(clean)]) {
        assert_eq!(run("solve gamstick", &variant).ok(), "Miron\nSlava\n", "{variant:?}");
    }
    assert_eq!(run("solve room-pairs", "2 2 2\n1 1 0\n").ok(), "impossible\n\n+-+\n| |\n+-+\n");
}

#[test]
fn a_bad_line_is_named_and_earlier_answers_stay() {
    let first = "5 1 2 1 4\n";
    let cases = [
        (format!("{first}5 1 2 1 4.0\n"), "line 2: \"4.0\" is not a whole number"),
        (format!("{first}5 1 2 1 -4\n"), "line 2: \"-4\" is not a whole number"),
        (
            format!("{first}5 1 2 1\n{first}"),
            "line 2: gamstick takes 5 numbers, N x1 y1 x2 y2, not 4",
        ),
        (format!("{first}5 1 2 1 4 7\n"), "line 2: gamstick takes 5 numbers, N x1 y1 x2 y2, not 6"),
        (format!("{first}\n5 1"), "line 3: gamstick takes 5 numbers"),
        (format!("{first}5 3 2 1 4\n"), "line 2: x1 is a row, 1 or 2"),
        (format!("{first}5 1 2 1 6\n"), "line 2: Slava is off the board"),
        (
            format!("{first}18446744073709551616 1 2 1 4\n"),
            "line 2: \"18446744073709551616\" is too large",
        ),
        (format!("{first}\u{1b}[2J\n"), "line 2"),
        (format!("1\n{first}{first}"), "line 3: there are more cases than the count of 1"),
        (format!("2\n{first}"), "line 1: the count says 2 cases, but the input has 1"),
    ];
    for (input, cause) in cases {
        assert_eq!(run("solve gamstick", input).refuses(cause), "Miron\n");
    }
    run("solve two-cats", "1\n2 1\n").refuses("only gamstick takes a count");
    run("solve gamstick", "5\n1\n2\n1\n4\n").refuses("line 1 was read as the count");
    for nothing in ["", "\n\n", "0\n"] {
        run("solve gamstick", nothing).refuses("no cases");
    }
}

#[test]
fn a_question_past_the_rules_or_the_limits_is_refused() {
    let questions = [
        ("two-cats 1 1", "at least two cells"),
        ("two-cats 0 5", "at least two cells"),
        ("two-cats 25 41", "1,024"),
        ("two-cats 5", "takes 2 numbers"),
        ("two-cats -5 4", "not a whole number"),
        ("two-cats 5x", "not a whole number"),
        ("room-pairs 2 2 5", "at most 4"),
        ("room-pairs 0 2 0", "at least one row"),
        ("room-pairs 10001 1 0", "10,000"),
        ("room-pairs 2 2 1 --wrap", "for two-cats"),
        ("gamstick 3 1 1 1 1", "different squares"),
        ("two-cats 2 2 --map level.txt", "not both"),
        ("two-cats --map missing.txt", "missing.txt"),
    ];
    for (question, cause) in questions {
        assert_eq!(run(&format!("solve {question}"), "").refuses(cause), "");
    }
}

#[test]
fn a_map_is_solved_and_noted() {
    let folder = Folder::new().with("map", utf16("Level one\r\nX..X.\r\n"));
    let solved = folder.run("solve two-cats --map map --blocked X --format json", "");
    assert_eq!(solved.json(), json!({"input": null, "answer": "UP", "source": "solver"}));
    assert_eq!(
        solved.stderr,
        "note: read lines 2 to 2 as tiles with walls \"X\": 1x5, 2 cells; skipped line 1 as a caption; left out 1 cell that is not joined to the rest; the floor is \".\"\n"
    );
    folder.run("solve two-cats --map map", "").refuses("none of the map formats");
    assert_eq!(run("solve two-cats --map - --wrap", ".#.").ok(), "PU\n");
}

#[test]
fn analyze_answers_a_grid_past_the_solver_from_the_theorems() {
    let analyze = |size: &str| run(&format!("analyze {size} --format json"), "").json();
    let (solved, large) = (analyze("5 8"), analyze("25 41"));
    assert!(solved.as_object().unwrap().keys().eq(large.as_object().unwrap().keys()));
    assert_eq!([&solved["longest"], &solved["capture_time"]], [11, 5]);
    let fields = |size| {
        let names =
            ["cells", "positions", "escapes", "longest", "capture_time", "total", "best_start"];
        json!(names.map(|name| analyze(size)[name].clone()))
    };
    assert_eq!(fields("25x41"), json!([1025, 1_074_790_400, 0, 64, 32, null, null]));
    assert_eq!(large["hardest_start"], json!({"cat1": [0, 0], "cat2": [0, 0], "mouse": [24, 40]}));
    assert_eq!(fields("1 3000000"), json!([3_000_000, null, 0, 2_999_999, null, null, null]));
    let most = u64::MAX;
    assert_eq!(
        fields(&format!("{most} {most}")),
        json!([null, null, 0, null, most - 1, null, null])
    );
    assert!(run("analyze 1000 1000", "").ok().contains("need the solver"));
    run("analyze 25 41 --wrap", "").refuses("1,024");
    run("analyze 0 2000", "").refuses("at least two cells");
}

#[test]
fn analyze_reports_wins_and_escapes() {
    let fields = |line: &str| {
        let summary = run(line, "").json();
        json!(["cells", "escapes", "longest", "total", "capture_time"].map(|name| &summary[name]))
    };
    assert_eq!(fields("analyze 8 8 --format json --threads 128"), json!([64, 0, 14, 2_032_800, 7]));
    assert_eq!(fields("analyze 1x2 --format json"), json!([2, 0, 1, 2, 0]));
    assert_eq!(fields("--format json analyze 3 5 --wrap"), json!([15, 1500, 1, 1440, null]));
    assert!(run("analyze 3 5 --wrap", "").ok().contains("the mouse escapes from 1,500 positions"));
    run("analyze", "").refuses("takes 2 numbers");
}

#[test]
fn short_junk_on_standard_input_causes_no_panic() {
    let pieces = [
        "1",
        "2",
        "3",
        "0",
        " ",
        " ",
        "\n",
        "x",
        ",",
        "\"",
        "{",
        "}",
        "[",
        "+-+",
        "| |",
        "é",
        "\r",
        "Returns:",
        "KF",
        "\"answer\":",
        "#",
    ];
    let lines = [
        "solve room-pairs",
        "solve gamstick",
        "check room-pairs 1 1 0",
        "check two-cats 2 1",
        "check gamstick 1 1 1 2 1",
        "explain two-cats --map -",
    ];
    let (mut random, folder) = (Rng::with_seed(1), Folder::new());
    for line in lines.repeat(100) {
        let mut input: Vec<u8> = (0..random.u8(..8))
            .flat_map(|_| pieces[random.u32(..pieces.len() as u32) as usize].bytes())
            .collect();
        input.extend((random.u8(..8) == 0).then(|| random.u8(..)));
        let ran = folder.run(line, &input);
        assert!(matches!(ran.code, Some(0..=2)), "{line} {input:?} {ran:?}");
    }
}
