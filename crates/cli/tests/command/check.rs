//! `check`, and answers as people have them.

use serde_json::json;

use crate::run::{Folder, run, utf16};

const PLAN: &str = "+-+-+-+-+\n| |   | |\n+ + +-+ +\n|   |   |\n+-+-+-+-+";

#[test]
fn what_solve_prints_is_accepted() {
    let questions = [
        "two-cats 5 4",
        "two-cats 3 9",
        "two-cats 3 4 --wrap",
        "two-cats 4 4 --wrap",
        "room-pairs 9 40 333",
        "room-pairs 2 2 2",
        "gamstick 9 1 1 2 5",
    ];
    for (question, format) in questions
        .iter()
        .flat_map(|question| ["text", "topcoder", "json"].map(|format| (question, format)))
    {
        let answer = run(&format!("solve {question} --format {format}"), "").ok();
        assert_eq!(run(&format!("check {question}"), answer).ok(), "accepted\n");
    }
}

#[test]
fn an_answer_as_people_have_it_reads_like_the_clean_one() {
    let quoted =
        |separator: &str| format!("\"{}\"", PLAN.replace('\n', &format!("\"{separator}\"")));
    let plans = [
        PLAN.replace('\n', "\r\n"),
        PLAN.replace('\n', "\r"),
        format!("\u{feff}\n\n{PLAN}\n\n"),
        PLAN.replace('\n', "  \t\n"),
        format!("\t{}", PLAN.replace('\n', "\n\t")),
        PLAN.replace(' ', "\u{a0}"),
        format!("5\n{PLAN}"),
        format!("{{{} }}", quoted(", ")),
        format!("Returns: \r\n{{{} }}\r\n", quoted(",\r\n ").replace(' ', "\u{a0}")),
        format!("[{}]", quoted(",")),
        format!("({})", quoted(", ").replace('"', "'")),
        quoted("\n"),
    ];
    for plan in plans.map(String::into_bytes).into_iter().chain([utf16(PLAN)]) {
        assert_eq!(
            Folder::new().with("plan", &plan).run("check room-pairs 2 4 1 --answer plan", "").ok(),
            "accepted\n"
        );
    }
    for strategy in
        ["CB", " CB \r\n\r\n", "\"CB\"", "Returns: \"CB\"", "Returns: CB", "2\nCB", "1\nCB"]
    {
        assert_eq!(run("check two-cats 2 1", strategy).ok(), "accepted\n");
    }
    for impossible in ["", "Impossible\n", "{}", "()", "Returns: { }", "0\n"] {
        assert_eq!(run("check room-pairs 2 2 2", impossible).ok(), "accepted\n");
        run("check room-pairs 2 2 1", impossible).rejects("a plan exists");
    }
}

#[test]
fn a_wrong_or_malformed_answer_is_rejected_with_the_reason() {
    let plans = [
        (PLAN.replace("   ", " "), "collapsed"),
        (PLAN.replacen("| |\n", "|  \n", 1), "row 1, column 8 (from 0) is a hole"),
        (PLAN.replacen("\n|", "\n ", 1), "row 1, column 0 (from 0) is a hole"),
        (PLAN.replacen('\n', "\n\n", 1), "line 2: an empty line"),
        (format!("4\n{PLAN}"), "line 1: the count says 4"),
        ("\n{\"+-+\",\n\"| |".into(), "line 3: a quote is not closed"),
        ("{\"+-+\"".into(), "closing brace"),
        ("{\"+-+\"} and so on".into(), "outside the quotes"),
    ];
    for (plan, reason) in plans {
        run("check room-pairs 2 4 1", plan).rejects(reason);
    }
    run("check two-cats 2 1", "debug\nKF").rejects("must be one line");
    run("check two-cats 2 1", "").rejects("needs 2 letters");
    run("check two-cats 2 1", b"K\xff").rejects("not a letter");
    assert!(!run("check two-cats 2 1", "K\u{1b}").rejects(r"\u{1b}").contains('\u{1b}'));
    run("check gamstick 5 1 2 1 4", "miron").rejects("the right word is Miron, not \"miron\"");
}

#[test]
fn a_rejection_shows_the_mouses_run_or_the_rooms() {
    assert!(run("check two-cats 1 2", "AP").rejects("outlasts").contains("B m     B m\n"));
    assert!(
        run("check room-pairs 2 4 2", PLAN).rejects("has 1 pair").contains("| 1 | 1   1 | 2 |")
    );
}

#[test]
fn json_has_the_verdict_and_the_reason() {
    assert_eq!(
        run("check two-cats 2 1 --format json", "KF").json(),
        json!({"input": [2, 1], "valid": true, "reason": null})
    );
    let rejected = run("check gamstick 1 1 1 2 1 --format json", "Miron");
    assert_eq!((rejected.code, &rejected.json()["valid"]), (Some(1), &json!(false)));
    assert_eq!(rejected.json()["reason"], "the right word is Draw, not \"Miron\"");
}

#[test]
fn on_a_map_the_empty_strategy_is_right_only_if_the_mouse_escapes() {
    run("check two-cats 3 4 --wrap", "").rejects("the cats always win");
    run("check two-cats 3 5 --wrap", "A".repeat(15 * 14 * 14)).rejects("outlasts");
    let folder = Folder::new().with("map", "#..");
    assert_eq!(folder.run("check two-cats --map map", "UP").ok(), "accepted\n");
    folder.run("check two-cats --map map", "PP").rejects("moves cat 1 left");
}

#[test]
fn a_bad_question_is_no_verdict() {
    run("check room-pairs 2 2 5", "").refuses("at most 4");
    run("check two-cats", "KF").refuses("takes 2 numbers");
    run("check two-cats 2 1 --answer missing.txt", "").refuses("missing.txt");
    run("check two-cats --map -", "..").refuses("both come from standard input");
}

#[test]
fn an_answer_may_be_pasted_in_a_fence_or_with_its_whole_example() {
    let plan = "{\"+-+-+\",\r\n \"| | |\",\r\n \"+-+-+\" }";
    for pasted in [
        "Here it is:\n```text\n+-+-+\n| | |\n+-+-+\n```\nTwo rooms.".into(),
        format!(
            "0)\r\n\t\r\n1\r\n2\r\n1\r\nReturns: \r\n{plan}\r\nThe two rooms (left, right) are \"adjacent\"."
        ),
        "1 2 1\nReturns:\n+-+-+\n| | |\n+-+-+\n\nA remark.".into(),
    ] {
        assert_eq!(run("check room-pairs 1 2 1", &pasted).ok(), "accepted\n");
    }
    assert_eq!(
        run("check two-cats 2 1", "2\n1\nReturns: \"KF\"\nEither cat will do.").ok(),
        "accepted\n"
    );
    run("check two-cats 1 2", "2\n1\nReturns: \"UP\"").rejects("the example's input is 2 1");
    run("judge two-cats --case 2x1 --time-limit 60 -- printf '```\\nKF\\n```'", "")
        .rejects("wrong-answer");
}
