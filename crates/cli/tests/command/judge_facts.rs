//! A verdict comes from what happened, and not from the words in a file or a log.

use serde_json::Value;

use crate::judge_commands::one_at_a_time;
use crate::judge_files::source;
use crate::run::Folder;

const GAMSTICK: &str = "gamstick --case '5 1 2 1 4'";
const ONE_ROOM: &str = "room-pairs --case '1 1 0'";
const TWO_CELLS: &str = "two-cats --case 2x1";
const PRINTS_A_ROOM: &str = r#"puts("+-+\n| |\n+-+");"#;

fn report(settings: &str, problem: &str, name: &str, text: &str) -> Value {
    let (_guard, folder) = (one_at_a_time(), Folder::new().with(name, text));
    let judge = format!("gridbake judge {problem} {name} --time-limit 60 --format json");
    folder.shell(&format!("{settings} {judge}")).json()
}

#[track_caller]
fn assert_verdict(problem: &str, name: &str, text: &str, verdict: &str) -> Value {
    let report = report("", problem, name, text);
    assert_eq!(report["verdict"], verdict, "{text}\n{report}");
    report
}

fn c_program(body: &str) -> String {
    format!("#include <stdio.h>\n#include <stdlib.h>\nint main(void) {{ {body} }}\n")
}

fn has(value: &Value, part: &str) -> bool {
    value.as_str().is_some_and(|text| text.contains(part))
}

#[test]
#[ignore = "needs python3"]
fn a_python_log_is_no_evidence() {
    let log = |line: &str| format!("print({line:?}, file=sys.stderr)");
    let thread = |deed: &str| {
        format!("t = __import__('threading').Thread(target=lambda: {deed}); t.start(); t.join()")
    };
    // Its count of threads rises once the thread has started, and falls once it has been reported.
    let bare_thread = "import _thread as t; s = t.allocate_lock(); s.acquire(); \
        t.start_new_thread(lambda: (s.release(), [][1]), ()); s.acquire(); \
        any(__import__('time').sleep(0.01) for _ in iter(t._count, 0))";
    for (deed, verdict) in [
        (log("Exception in thread pools: none"), "accepted"),
        (log("MemoryError"), "accepted"),
        (format!("{}; [][1]  # not a MemoryError", log("MemoryError")), "crash"),
        (thread("sys.exit()"), "accepted"),
        (thread("[][1]"), "crash"),
        (bare_thread.into(), "crash"),
        (thread("[0] * 10**14"), "memory-limit"),
        ("[0] * 10**14".into(), "memory-limit"),
    ] {
        assert_verdict(GAMSTICK, "a.py", &format!("import sys\n{deed}\nprint('Miron')"), verdict);
        assert_verdict(TWO_CELLS, "a.py", &source("two_cats.py", &deed), verdict);
    }
    let at_load = format!("[0] * 10**14\n{}", source("two_cats.py", ""));
    assert_verdict(TWO_CELLS, "a.py", &at_load, "memory-limit");
}

#[test]
#[ignore = "needs a JDK"]
fn a_java_class_is_watched_by_its_driver() {
    let forged = r#"System.err.println("Exception in thread \"main\" java.lang.Error");"#;
    let lost = "Thread t = new Thread(() -> \"\".charAt(1)); t.start(); t.join();";
    assert_verdict(TWO_CELLS, "a.java", &source("two_cats.java", forged), "accepted");
    assert_verdict(TWO_CELLS, "a.java", &source("two_cats.java", lost), "crash");
}

#[test]
fn only_a_runtimes_whole_line_counts_for_a_command() {
    for (line, code, verdict) in [
        (
            r#"Exception in thread "a b" java.lang.OutOfMemoryError: Java heap space"#,
            1,
            "memory-limit",
        ),
        (r#"Exception in thread "a" java.lang.Error: no OutOfMemoryError"#, 0, "crash"),
        (r#"Exception in thread "a" is what Java would say"#, 0, "accepted"),
        ("memory allocation of 9 bytes failed", 1, "memory-limit"),
        ("memory allocation of 9 bytes failed", 0, "accepted"),
        ("memory allocation of rows comes next", 1, "crash"),
        ("caught std::bad_alloc", 1, "crash"),
        ("terminate called after throwing an instance of 'std::bad_alloc'", 1, "memory-limit"),
        (r#"Exception in thread "a" Exception in thread "b" java.lang.Error"#, 0, "crash"),
        (
            "Exception in thread a:\nTraceback (most recent call last):\n  File\nKeyError: 1",
            0,
            "crash",
        ),
        (
            "Exception in thread a:\nTraceback (most recent call last):\n  File\nMemoryError\ndone",
            0,
            "memory-limit",
        ),
        ("Exception in thread a:\nnone", 0, "accepted"),
        ("thread '<unnamed>' (71) panicked at a.rs:2:51:\noops", 0, "crash"),
        ("thread 'big stack' panicked at a.rs:2:51:\noops", 0, "crash"),
        ("thread '<unnamed>' panicked at 'oops', a.rs:2:51", 0, "crash"),
        ("thread 'main' (70) panicked at a.rs:2:51:\ncaught", 0, "accepted"),
        ("thread 'a' has not panicked at all", 0, "accepted"),
    ] {
        for unfinished in ["", "start ", "7", "thread 'a': "] {
            let folder = Folder::new()
                .with("log", format!("{unfinished}{line}\n"))
                .with("a.sh", format!("cat log >&2; echo Miron; exit {code}"));
            let judge = format!("judge {GAMSTICK} --time-limit 60 --format json -- sh a.sh");
            assert_eq!(folder.run(&judge, "").json()["verdict"], verdict, "{unfinished}{line}");
        }
    }
}

#[test]
fn a_rust_threads_panic_is_a_crash() {
    let program = r#"fn main() {
        println!("Miron");
        let _ = std::thread::spawn(|| panic!()).join();
    }"#;
    let folder = Folder::new().with("a.rs", program);
    let judge = format!("gridbake judge {GAMSTICK} --time-limit 60 -- ./a");
    folder.shell(&format!("rustc a.rs && {judge}")).rejects("one of its threads");
}

#[test]
fn no_runtime_is_told_to_use_colour() {
    let solution = "sh -c 'echo Miron$FORCE_COLOR$PYTHON_COLORS'";
    let judge = format!("gridbake judge {GAMSTICK} --time-limit 60 -- {solution}");
    Folder::new().shell(&format!("FORCE_COLOR=1 PYTHON_COLORS=1 {judge}")).ok();
}

#[test]
#[ignore = "needs a JDK and python3"]
fn an_unfinished_line_hides_no_mishap() {
    for (name, verdict) in [
        ("ThreadAfterPrint.java", "crash"),
        ("MemoryAfterPrint.java", "memory-limit"),
        ("thread_after_print.py", "crash"),
    ] {
        assert_verdict(GAMSTICK, name, &source(&format!("misjudged/{name}"), ""), verdict);
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn the_compiler_decides_what_a_file_is() {
    let answer = "puts(\"Miron\");";
    let only_c = c_program(&format!("char *new = malloc(1); /* no std::string */ {answer}"));
    let only_cpp = c_program(&format!("delete new int; {answer}"));
    assert_verdict(GAMSTICK, "a.c", &only_c, "accepted");
    assert_verdict(GAMSTICK, "a.c", &only_cpp, "accepted");
    let broken = c_program("puts(\"unknown argument\") return 0;");
    let report = assert_verdict(GAMSTICK, "a.c", &broken, "compile-error");
    assert!(has(&report["stderr"], "solution.c:3"), "{report}");
    assert_verdict(GAMSTICK, "a.cpp", &broken, "compile-error");
}

#[test]
#[ignore = "needs g++, and clang with libc++"]
fn a_class_is_called_once_all_of_its_file_is_initialised() {
    let statics = "template <class T> struct Memo { static inline std::vector<T> all{7}; };";
    let class = source("room_pairs.cpp", "if (Memo<int>::all.at(0) != 7) return {};");
    let text = format!("#include <vector>\n{statics}\n{class}\nint main() {{ return 1; }}");
    assert_eq!(report("CXXFLAGS=-flto", ONE_ROOM, "a.cpp", &text)["verdict"], "accepted");
    let text = format!("#include <bits/stdc++.h>\nint y1;\n{}", text.replace("int fork[2];", ""));
    let report = report("CXX='clang++ -stdlib=libc++'", ONE_ROOM, "a.cpp", &text);
    assert_eq!(report["verdict"], "accepted", "{report}");
}

#[test]
#[ignore = "needs g++, and clang with libc++"]
fn a_refused_allocation_is_known_in_either_library() {
    let text = c_program("char *volatile all = new char[1LL << 50]; return *all;");
    for settings in ["", "CXX='clang++ -stdlib=libc++'"] {
        assert_eq!(report(settings, GAMSTICK, "a.cpp", &text)["verdict"], "memory-limit");
    }
}

#[test]
#[ignore = "needs gcc with its sanitizers"]
fn a_line_marker_hides_nothing() {
    let body = "int idle; volatile int big = 1 << 30; printf(\"%d\", big + big);";
    let text = format!("#line 70 \"main.c\"\n # 5 \"other.h\"\n{}", c_program(body));
    let report = assert_verdict(GAMSTICK, "a.c", &text, "wrong-answer");
    assert!(has(&report["sanitizer"], "a.c:5: signed integer overflow"), "{report}");
    assert!(has(&report["warnings"][0], "a.c:5: unused variable"), "{report}");
}

#[test]
#[ignore = "needs gcc, g++, a JDK and python3"]
fn a_file_without_the_class_is_a_program() {
    let java = r#"public class RoomPairs { public static void main(String[] words) {
        System.out.println("+-+\n| |\n+-+"); } }"#;
    let python = "def RoomPairs(): print('+-+\\n| |\\n+-+')\nRoomPairs()";
    let native = format!("/* class RoomPairs */ {}", c_program(PRINTS_A_ROOM));
    for (name, text) in [("a.java", java), ("a.py", python), ("a.c", &native), ("a.cpp", &native)] {
        assert_verdict(ONE_ROOM, name, text, "accepted");
    }
    let is_explained = |report: Value| has(&report["reason"], "no class RoomPairs");
    assert!(is_explained(assert_verdict(ONE_ROOM, "a.cpp", "class Rooms {};", "compile-error")));
    assert!(is_explained(assert_verdict(ONE_ROOM, "a.py", "class Rooms: pass", "wrong-answer")));
    assert!(!is_explained(assert_verdict(
        ONE_ROOM,
        "a.cpp",
        "class RoomPairs {};",
        "compile-error"
    )));
    assert!(!is_explained(assert_verdict("room-pairs", "a.py", python, "wrong-answer")));
}

#[test]
#[ignore = "needs python3"]
fn the_table_gives_reasons_and_stays_aligned() {
    let folder = Folder::new()
        .with("a.py", "print('Miron'")
        .with("b.py", "exit(3)")
        .with("c.py", source("gamstick.py", ""));
    let case = "1000000000000000000 1 999999999999999998 2 5";
    let judge = format!("judge gamstick a.py b.py c.py --case '{case}' --time-limit 60");
    let table = folder.run(&judge, "").rejects(case);
    let rows = Vec::from_iter(table.lines());
    let reasons = rows[0].find("reason").unwrap();
    assert_eq!(
        [&rows[1][reasons..], &rows[2][reasons..]],
        ["it does not compile", "it exited with code 3"]
    );
    let slowest = &rows[3][rows[0].find("slowest").unwrap()..];
    assert!(slowest.trim_end_matches(" s").parse::<f64>().is_ok(), "{table}");
}

#[test]
#[ignore = "needs a JDK"]
fn the_java_class_that_runs_is_the_one_that_was_meant() {
    let prints = "{ System.out.println(word()); }";
    let main = format!("public static void main(String[] words) {prints}");
    let mut files = vec![
        format!(
            r#"class Helper {{ void main() {{}} void main(String[] words) {{}} }}
            class Answer {{ static String word() {{ return "Miron"; }} {main} }}
            class Heir extends Answer {{ static {{ System.exit(1); }} }}"#
        ),
        format!(
            r#"class Base {{ static String word; static String word() {{ return word; }} {main} }}
            public class Main extends Base {{ static {{ word = "Miron"; }} }}"#
        ),
        format!(
            r#"class Helper {{ void main(String[] words) {{}} }}
            class Outer {{ static class Answer {{ static String word() {{ return "Miron"; }} {main} }} }}"#
        ),
    ];
    if java_version() >= 25 {
        files.push(format!(
            r#"class Base {{ String word() {{ return "Draw"; }} void main() {prints} }}
            class Answer extends Base {{ String word() {{ return "Miron"; }} }}"#
        ));
    }
    for text in files {
        assert_verdict(GAMSTICK, "a.java", &text, "accepted");
    }
}

fn java_version() -> u32 {
    let version = Folder::new().shell("javac -version 2>&1").ok();
    version.split([' ', '.', '-', '\n']).find_map(|word| word.parse().ok()).unwrap()
}

#[test]
fn a_file_that_is_not_judged_has_its_reason_in_its_row() {
    let folder = Folder::new().with("README.md", "").with("notes", "").with("a.kt", "");
    let ran = folder.run("judge gamstick README.md notes a.kt", "");
    let reasons = ran.stdout.find("reason").unwrap();
    let causes =
        ["reason", "it is not source code", "cannot tell the language", "the judge compiles only"];
    assert_eq!(ran.stdout.lines().count(), causes.len(), "{ran:?}");
    for (row, cause) in ran.stdout.lines().zip(causes) {
        assert!(row[reasons..].starts_with(cause), "{row}");
    }
    assert_eq!(ran.stderr.lines().count(), 1, "{ran:?}");
    ran.refuses("\"a.kt\": the judge compiles only");
}
