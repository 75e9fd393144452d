//! `judge FILE`, with the solutions in tests/solutions and faults put in at their hooks.

use std::path::Path;

use serde_json::{Value, json};

use crate::judge_commands::{one_at_a_time, outcome};
use crate::run::{Folder, Run, utf16};

pub fn source(file: &str, fault: &str) -> String {
    let source = std::fs::read_to_string(
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions").join(file),
    )
    .unwrap();
    source.replace("/*HOOK*/", fault).replace("  # HOOK", &format!("\n        {fault}"))
}

/// Without the largest header, and the global that makes the judge compile twice, it compiles sooner.
fn lean(source: String) -> String {
    let headers = ["csignal", "functional", "iostream", "list", "unistd.h"];
    let includes = headers.map(|header| format!("#include <{header}>")).join("\n");
    source.replace("#include <bits/stdc++.h>", &includes).replace("int y1, ", "int ")
}

fn judge_source(problem: &str, name: &str, source: impl AsRef<[u8]>, arguments: &str) -> Run {
    let (_guard, folder) = (one_at_a_time(), Folder::new().with(name, source));
    let judged = folder.run(
        &format!("judge {problem} {} --format json {arguments}", shlex::try_quote(name).unwrap()),
        "",
    );
    folder.assert_nothing_is_left();
    judged
}

fn judge(file: &str, fault: &str, arguments: &str) -> Run {
    judge_source(file.split('.').next().unwrap(), file, source(file, fault), arguments)
}

#[track_caller]
fn assert_fails(file: &str, fault: &str, verdict: &str, input: Value) -> Value {
    // Only what never ends is to run out of time, however slow the machine.
    let limit =
        if verdict == "time-limit" { "--time-limit 1 --case 3x2" } else { "--time-limit 60" };
    let text = source(file, fault);
    // A compiler's line must be the file's own.
    let text = if verdict == "compile-error" { text } else { lean(text) };
    let judged = judge_source(file.split('.').next().unwrap(), file, text, limit);
    assert_eq!(outcome(&judged), json!([verdict, input]), "{file} with {fault}: {judged:?}");
    judged.json()
}

#[test]
#[ignore = "needs g++, a JDK and python3"]
fn right_solutions_are_accepted() {
    for language in ["cpp", "java", "py"] {
        for (problem, least) in [("two_cats", 34), ("room_pairs", 24), ("gamstick", 286_920)] {
            let file = format!("{problem}.{language}");
            let (_guard, folder) = (one_at_a_time(), Folder::new().with(&file, source(&file, "")));
            let judged = folder
                .run_hurried(&format!("judge {problem} {file} --format json --time-limit 60"));
            folder.assert_nothing_is_left();
            assert_eq!(outcome(&judged), json!(["accepted", null]), "{judged:?}");
            assert!(judged.json()["cases"].as_u64() >= Some(least));
            assert_eq!(judged.json()["sampled"], problem == "room_pairs");
        }
    }
}

#[test]
#[ignore = "needs g++, a JDK and python3"]
fn source_is_taken_as_people_save_it() {
    // Shift-JIS that ends in a backslash or has one before a u, and CP1251.
    let comments: &[u8] = b" \x83\x5cu \xcf\xf0\xe8\xe2\xe5\xf2 \x95\x5c\r\n";
    for (file, comment) in [("two_cats.cpp", "//"), ("two_cats.java", "//"), ("two_cats.py", "#")] {
        let text = lean(source(file, ""));
        let legacy = [comment.as_bytes(), comments, text.as_bytes()].concat();
        let with_bom = format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes();
        for (name, bytes) in [
            (file, legacy),
            (file, text.replace('\n', "\r").into_bytes()),
            ("my $olution (1).txt", with_bom),
            (&file.to_uppercase(), utf16(&text)),
        ] {
            let judged = judge_source("two-cats", name, bytes, "--case 3x2 --time-limit 60");
            assert_eq!(outcome(&judged), json!(["accepted", null]), "{file} as {name}: {judged:?}");
        }
    }
}

#[test]
#[ignore = "needs g++"]
fn a_cpp_class_gets_each_verdict() {
    let faults = [
        ("letters += '\\n';", "wrong-answer"),
        ("letters[0] = '\\xff';", "wrong-answer"),
        ("abort();", "crash"),
        ("exit(0);", "crash"),
        ("function<int(int)> f = [&](int x) { return f(x + 1) ^ f(x); }; f(0);", "crash"),
        ("for (volatile int x = 0;;) x++;", "time-limit"),
        ("signal(SIGTERM, SIG_IGN); fork(); sleep(100);", "time-limit"),
        ("for (;;) cout << letters << endl;", "output-limit"),
        ("for (;;) cerr << \"\\033[2J\" + letters;", "output-limit"),
        ("letters.append(20 << 20, 'A');", "output-limit"),
        ("for (list<string> all;;) all.emplace_back(1 << 20, 'x');", "memory-limit"),
        ("letters.reserve(1LL << 50);", "memory-limit"),
    ];
    for (fault, verdict) in faults {
        let report = assert_fails(
            "two_cats.cpp",
            &format!("if (R * C >= 6 && C > 1) {{ {fault} }}"),
            verdict,
            json!([3, 2]),
        );
        assert!(
            verdict == "output-limit"
                || report["stderr"].as_str().unwrap().starts_with("case 3 2\n")
        );
    }
    let harmless = "int x; cin >> x; close(0); close(1); if (!fork()) { signal(SIGTERM, SIG_IGN); sleep(100); } fork();";
    assert_eq!(
        outcome(&judge("two_cats.cpp", harmless, "--time-limit 60")),
        json!(["accepted", null])
    );
}

#[test]
#[ignore = "needs a JDK"]
fn a_java_class_gets_each_verdict() {
    let faults = [
        ("return null;", "wrong-answer"),
        ("letters.charAt(-1);", "crash"),
        ("System.exit(0);", "crash"),
        ("Thread.sleep(100000);", "time-limit"),
        ("while (R > 0) System.out.println(letters);", "output-limit"),
        (
            "for (var all = new java.util.ArrayList<long[]>(); R > 0;) all.add(new long[1 << 20]);",
            "memory-limit",
        ),
    ];
    for (fault, verdict) in faults {
        assert_fails(
            "two_cats.java",
            &format!("if (R * C >= 6 && C > 1) {{ {fault} }}"),
            verdict,
            json!([3, 2]),
        );
    }
    let within_the_limit = "letters.append(\"\".repeat(new byte[200 << 20].length));";
    assert_eq!(
        outcome(&judge("two_cats.java", within_the_limit, "--case 2x1 --time-limit 60")),
        json!(["accepted", null])
    );
}

#[test]
#[ignore = "needs python3"]
fn a_python_class_gets_each_verdict() {
    let faults = [
        ("return list(letters)", "wrong-answer"),
        ("return 1 // 0", "crash"),
        ("sys.exit(0)", "crash"),
        ("__import__('time').sleep(100)", "time-limit"),
        ("[print(letters, file=sys.stderr) for _ in iter(int, 1)]", "output-limit"),
        ("[b'x' * (1 << 20) + bytes([R]) for _ in iter(int, 1)]", "memory-limit"),
        ("[0] * 10**14", "memory-limit"),
    ];
    for (fault, verdict) in faults {
        assert_fails(
            "two_cats.py",
            &format!("if R * C >= 6 and C > 1: {fault}"),
            verdict,
            json!([3, 2]),
        );
    }
}

#[test]
#[ignore = "needs g++, a JDK and python3"]
fn a_result_is_checked_exactly_as_it_is_returned() {
    let reason =
        |file, fault| assert_fails(file, fault, "wrong-answer", json!([1, 1, 0]))["reason"].clone();
    assert_eq!(
        reason("room_pairs.cpp", "plan.push_back(\"\");"),
        "the plan needs 3 rows, and has 4, of which the last is empty"
    );
    assert_eq!(
        reason("room_pairs.java", "plan[2] += \"\\n\";"),
        r"row 2 (from 0) has '\n' past its 3 characters"
    );
    assert_eq!(
        reason("room_pairs.py", "return '\\n'.join(plan)"),
        "the method returned a str that is not a list or tuple of strings"
    );
}

#[test]
#[ignore = "needs g++"]
fn a_sampled_failure_is_narrowed_to_the_smallest() {
    let report = assert_fails(
        "room_pairs.cpp",
        "if (R * C > 22 && N == 9) return {};",
        "wrong-answer",
        json!([1, 23, 9]),
    );
    assert_eq!(report["sampled"], false);
    assert_eq!(
        outcome(&judge(
            "room_pairs.cpp",
            "if (R == 6 && C == 7 && N == 33) return {};",
            "--all --time-limit 60"
        )),
        json!(["wrong-answer", [6, 7, 33]])
    );
}

#[test]
#[ignore = "needs g++, a JDK and python3"]
fn the_editorials_formula_fails_on_a_small_board() {
    for file in ["gamstick.cpp", "gamstick.java", "gamstick.py"] {
        assert_fails(file, "met = 2 * n - met;", "wrong-answer", json!([3, 1, 1, 1, 2]));
    }
}

#[test]
#[ignore = "needs g++ and python3"]
fn gamstick_finds_overflow_rounding_and_state() {
    let size = |judged: Run| {
        assert_eq!(judged.json()["verdict"], "wrong-answer");
        judged.json()["input"][0].as_u64().unwrap()
    };
    assert!((1 << 30..1 << 32).contains(&size(judge(
        "gamstick.cpp",
        "met = (int) met;",
        "--time-limit 60"
    ))));
    assert!((1 << 52..1 << 54).contains(&size(judge(
        "gamstick.py",
        "k = int((y1 + y2 - 1) / 2)",
        "--time-limit 60"
    ))));
    let report = judge("gamstick.cpp", "if (index == 1000) return 0;", "--time-limit 60").json();
    assert_eq!(
        (&report["verdict"], report["batch"].as_array().unwrap().len()),
        (&json!("wrong-answer"), 1001)
    );
}

#[test]
#[ignore = "needs g++, a JDK and python3"]
fn a_compile_error_shows_the_compilers_line() {
    for (file, line) in [
        ("two_cats.cpp", "solution.cpp:26"),
        ("two_cats.java", "solution.java:19"),
        ("two_cats.py", "line 23"),
    ] {
        let report = assert_fails(file, "not ) code", "compile-error", Value::Null);
        assert!(
            report["stderr"].as_str().unwrap().contains(line) && report["cases"] == 0,
            "{report}"
        );
        let other_class = judge_source("room-pairs", file, source(file, ""), "");
        assert!(
            other_class.code == Some(1) && other_class.stdout.contains("RoomPairs"),
            "{other_class:?}"
        );
    }
}
