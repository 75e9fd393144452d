//! A verdict describes the solution, and not the judge, its machine or its surroundings.

use std::process::Stdio;

use serde_json::{Value, json};

use crate::judge_commands::{one_at_a_time, outcome};
use crate::judge_files::source;
use crate::run::{Folder, Run};

const ONE_CASE: &str = "--case '3 1 1 1 2' --time-limit 60 --format json";
const RIGHT: &str = "gridbake judge two-cats --case 2x1 --format json";
const SMALL_CLASS: &str = r#"#include <string>
struct TwoCatsAndAMouse { std::string catchMouse(int, int) { return "KF"; } };"#;

fn sample(name: &str, arguments: &str) -> Run {
    let (_guard, folder) =
        (one_at_a_time(), Folder::new().with(name, source(&format!("misjudged/{name}"), "")));
    folder.run(&format!("judge {arguments} {name}"), "")
}

fn verdict(ran: &Run) -> Value {
    ran.json()["verdict"].clone()
}

#[test]
#[ignore = "needs gcc, g++, a JDK and python3"]
fn each_sample_gets_its_true_verdict() {
    let gamstick = |name| verdict(&sample(name, &format!("gamstick {ONE_CASE}")));
    assert_eq!(["plain_c.c", "deep_recursion.py"].map(gamstick), ["accepted"; 2]);
    assert_eq!(["ThreadThrows.java", "thread_throws.py"].map(gamstick), ["crash"; 2]);
    assert_eq!(
        verdict(&sample("big_global.cpp", "two-cats --case 3x2 --time-limit 60 --format json")),
        "accepted"
    );
    sample("TwoMains.java", "gamstick").refuses("Algebra and Solution");
    sample("other_language.kt", "gamstick").refuses("-- COMMAND");
    sample("deep_recursion.py", "two-cats").rejects("no class TwoCatsAndAMouse");
    let report = sample("reads_int.cpp", "gamstick --time-limit 60 --format json").json();
    assert!(report["batch"].is_null() && report["input"][0].as_u64() >= Some(1 << 31), "{report}");
}

#[test]
#[ignore = "needs python3"]
fn a_slow_solution_meets_large_floors_too() {
    let folder = Folder::new().with("a.py", source("misjudged/slow_then_wrong.py", ""));
    let report = folder.run_hurried("judge room-pairs a.py --time-limit 60 --format json").json();
    let side = |index: usize| report["input"][index].as_u64().unwrap();
    assert!(report["verdict"] == "wrong-answer" && side(0) * side(1) > 100, "{report}");
}

#[test]
#[ignore = "needs python3"]
fn a_class_recurses_as_deep_as_under_plain_python() {
    let judged = |limit: &str, depth: u32| {
        let fault = format!("{limit}; f = lambda n: n and f(n - 1); f({depth})");
        let folder = Folder::new().with("a.py", source("two_cats.py", &fault));
        verdict(&folder.run("judge two-cats a.py --case 2x1 --time-limit 60 --format json", ""))
    };
    assert_eq!([judged("pass", 996), judged("pass", 1001)], ["accepted", "crash"]);
    let raised = "sys.setrecursionlimit(2000)";
    assert_eq!([judged(raised, 1996), judged(raised, 2001)], ["accepted", "crash"]);
}

#[test]
#[ignore = "needs python3 and taskset, and keeps a core busy"]
fn waiting_for_a_core_does_not_count_and_sleeping_does() {
    let (_guard, folder) = (one_at_a_time(), Folder::new());
    let on_one_core = "core=$(taskset -cp $$ | sed 's/.*[^0-9]//'); exec taskset -c $core";
    let mut crowd = folder.command("sh");
    crowd.args(["-c", &format!("{on_one_core} sh -c 'while :; do :; done'")]).stdin(Stdio::null());
    let crowd: Vec<_> = (0..8).map(|_| crowd.spawn().unwrap()).collect();
    let judged = |code: &str| {
        let solution = format!("python3 -c 'import time\n{code}\nprint(\"KF\")'");
        folder.shell(&format!("{on_one_core} {RIGHT} -- {solution}"))
    };
    let working =
        judged("start = time.process_time()\nwhile time.process_time() < start + 1: pass");
    let sleeping = judged("time.sleep(30)");
    for mut process in crowd {
        process.kill().and_then(|()| process.wait()).unwrap();
    }
    assert_eq!([verdict(&working), verdict(&sleeping)], ["accepted", "time-limit"]);
    assert!(working.json()["cpu_seconds"].as_f64() >= Some(1.0));
}

#[test]
fn ignored_signals_and_a_pause_change_no_verdict() {
    let (_guard, folder) = (one_at_a_time(), Folder::new());
    let after = |deed: &str| format!("{RIGHT} --time-limit 3 -- sh -c '{deed}; echo KF'");
    for script in [
        format!("exec bash -c \"trap '' CHLD; exec {}\"", after(":")),
        format!("nohup {}", after("kill -HUP $PPID; sleep 0.2")),
        // The test's own shell wakes the judge, which may kill the solution's children before it stops.
        format!(
            "{} & while [ ! -e paused ] && kill -0 $!; do sleep 0.1; done; sleep 4; kill -CONT $!; wait $!",
            after("sleep 0.1; touch paused; kill -STOP $PPID")
        ),
    ] {
        assert_eq!(outcome(&folder.shell(&script)), json!(["accepted", null]), "{script}");
    }
}

#[test]
fn a_child_of_the_judges_shell_outlives_it() {
    let folder = Folder::new();
    let script = format!("{RIGHT} --time-limit 60 -- echo KF > >(cat > log; touch copied); :");
    folder.shell(&format!("bash -c '{}' | cat", script.replace("; :", ""))).ok();
    assert!(folder.path("copied").exists());
    assert!(std::fs::read_to_string(folder.path("log")).unwrap().contains("accepted"));
}

#[test]
#[ignore = "needs g++ and a JDK"]
fn the_users_settings_reach_only_the_compiler_that_they_are_for() {
    let cpp =
        source("gamstick.cpp", "int linux = FLAG + MORE, unix = 0; typeof(linux) same = unix;");
    let folder = Folder::new().with("a.java", source("gamstick.java", "")).with("a.cpp", cpp);
    let judged = |settings: &str, file: &str| {
        folder.shell(&format!("{settings} gridbake judge gamstick {file} {ONE_CASE}"))
    };
    assert_eq!(
        verdict(&judged("JAVA_TOOL_OPTIONS=-XX:+UseG1GC _JAVA_OPTIONS=-Xmx8m", "a.java")),
        "accepted"
    );
    assert_eq!(verdict(&judged("CXX='env g++ -DFLAG=1' CXXFLAGS=-DMORE=2", "a.cpp")), "accepted");
    assert_eq!(verdict(&judged("", "a.cpp")), "compile-error");
    judged("CXXFLAGS=--no-such-option", "a.cpp").refuses("--no-such-option");
}

#[test]
#[ignore = "needs gcc and g++ with their sanitizers"]
fn a_failure_in_c_or_cpp_names_its_line() {
    let c = "#include <stdio.h>\nint main(void) {\n  volatile int big = 1 << 30;\n  int idle;\n  puts((big += big) ? \"Draw\" : \"Miron\");\n}\n";
    let cpp = source(
        "two_cats.cpp",
        "{ vector<int> few(2); letters[0] = few[R] ? 'Z' : 'Z'; volatile int read = few[R]; }",
    );
    let folder = Folder::new().with("mine.c", c).with("mine.cpp", cpp);
    let report = folder.run(&format!("judge gamstick mine.c {ONE_CASE}"), "").json();
    assert!(
        report["sanitizer"].as_str().unwrap().starts_with("mine.c:5: signed integer overflow"),
        "{report}"
    );
    assert!(
        report["warnings"][0].as_str().unwrap().starts_with("mine.c:4: unused variable"),
        "{report}"
    );
    let report = folder.run("judge two-cats mine.cpp --time-limit 60", "").rejects("wrong-answer");
    assert!(
        report.contains("the sanitizers found:\n  mine.cpp:26: heap-buffer-overflow\n"),
        "{report}"
    );
}

#[test]
#[ignore = "needs python3"]
fn a_folder_gets_a_line_for_each_file_and_one_exit_code() {
    let folder = Folder::new();
    std::fs::create_dir_all(folder.path("class/late")).unwrap();
    let folder = folder
        .with("class/right.py", source("gamstick.py", ""))
        .with("class/late/wrong.py", "print('Draw')")
        .with("class/other.kt", "fun main() {}")
        .with("class/README.md", "def solve(): ...")
        .with("class/.hidden.py", "");
    let judged = |paths: &str| {
        folder.run(&format!("judge gamstick {paths} --case '3 1 1 1 2' --time-limit 60"), "")
    };
    let table = judged("class").rejects("smallest failing input");
    let rows = Vec::from_iter(
        table.lines().skip(1).map(|row| Vec::from_iter(row.split_whitespace().take(3)).join(" ")),
    );
    assert_eq!(
        rows[..3],
        [
            "class/README.md skipped it",
            "class/late/wrong.py wrong-answer 3",
            "class/other.kt no-verdict the"
        ]
    );
    assert!(rows.len() == 4 && rows[3].starts_with("class/right.py accepted"));

    let ran = judged("class/right.py missing.py --format json");
    let objects =
        Vec::from_iter(ran.stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    let found =
        Vec::from_iter(objects.iter().map(|object| json!([object["file"], object["verdict"]])));
    assert_eq!(
        (ran.code, json!(found)),
        (Some(2), json!([["class/right.py", "accepted"], ["missing.py", "no-verdict"]]))
    );
    assert_eq!(judged("class/right.py class/README.md").code, Some(0));
    judged("class/README.md class/README.md").refuses("none of these files");
}

#[test]
#[ignore = "needs g++"]
fn a_cpp_class_needs_no_constructor_priorities() {
    let folder = Folder::new()
        .with("cxx.sh", source("misjudged/no_priorities.sh", ""))
        .with("right.cpp", SMALL_CLASS)
        .with("greedy.cpp", format!("{SMALL_CLASS}\nchar* all = new char[1LL << 50];"));
    let judged =
        |file| folder.shell(&format!("CXX=\"sh $PWD/cxx.sh\" {RIGHT} --time-limit 60 {file}"));
    assert_eq!(verdict(&judged("right.cpp")), "accepted");
    assert_eq!(verdict(&judged("greedy.cpp")), "memory-limit");
}

#[test]
#[ignore = "needs g++"]
fn a_cpp_driver_that_does_not_build_gives_no_verdict() {
    let folder = Folder::new().with("a.cpp", SMALL_CLASS);
    // These break the call that is added to the file, the driver's own text, and its linking.
    for flag in ["-std=gnu++98", "-Dwait4=0", "-Dwait4=no_such_call"] {
        folder
            .shell(&format!("CXXFLAGS={flag} {RIGHT} a.cpp"))
            .refuses("cannot build the judge's driver");
    }
}

#[test]
fn a_java_or_python_driver_that_does_not_start_gives_no_verdict() {
    let broken = "#!/bin/sh\necho too old >&2; exit 1";
    let folder = Folder::new()
        .with("javac", "#!/bin/sh")
        .with("java", broken)
        .with("python3", broken)
        .with("a.java", source("two_cats.java", ""))
        .with("a.py", source("two_cats.py", ""));
    folder.shell("chmod +x javac java python3").ok();
    for (file, tool) in [("a.java", "java"), ("a.py", "python3")] {
        folder
            .shell(&format!("PATH=$PWD:$PATH {RIGHT} {file}"))
            .refuses(&format!("driver does not work with this {tool}: too old"));
    }
}

#[test]
#[ignore = "needs python3"]
fn a_python_that_cannot_see_a_thread_die_gives_a_class_no_verdict() {
    // Python 3.7 and older lack this hook.
    let folder = Folder::new()
        .with("sitecustomize.py", "import threading\ndel threading.excepthook\n")
        .with("python3", "#!/bin/sh\nPYTHONPATH=${0%/*} PATH=${PATH#*:} exec python3 \"$@\"")
        .with("a.py", source("two_cats.py", ""));
    folder.shell("chmod +x python3").ok();
    let judged = folder.shell(&format!("PATH=$PWD:$PATH {RIGHT} a.py"));
    assert!(judged.stderr.contains("it is Python 3."), "{judged:?}");
    judged.refuses("judging a class needs 3.8 or later");
}

#[test]
#[ignore = "needs g++"]
fn a_compiler_may_be_told_its_language() {
    let folder = Folder::new().with("a.cpp", SMALL_CLASS);
    let judged = folder.shell(&format!("CXX='g++ -x c++' {RIGHT} --time-limit 60 a.cpp"));
    assert_eq!(verdict(&judged), "accepted");
}

#[test]
#[ignore = "needs g++"]
fn a_program_that_does_not_link_is_compiled_once() {
    let folder = Folder::new()
        .with(
            "cxx.sh",
            r#"case "$*" in *solution.cpp*) cat solution.cpp >> "$0.log"; esac; exec g++ "$@""#,
        )
        .with("a.cpp", "int y1, missing(); int main() { return missing(); }\n");
    folder.shell(&format!("CXX=\"sh $PWD/cxx.sh\" {RIGHT} a.cpp")).rejects("ran as a program");
    assert_eq!(folder.shell("grep -c missing cxx.sh.log").ok(), "1\n");
}
