//! `judge -- COMMAND`, with shell scripts for solutions.

use std::process::Stdio;
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use serde_json::{Value, json};

use crate::run::{Folder, GRIDBAKE, Run};

/// Judges at once would only slow each other down.
pub fn one_at_a_time() -> MutexGuard<'static, ()> {
    static JUDGING: Mutex<()> = Mutex::new(());
    JUDGING.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
}

fn judge(arguments: &str, script: &str) -> Run {
    let (_guard, folder) = (one_at_a_time(), Folder::new().with("solution.sh", script));
    let judged = folder.run(&format!("judge {arguments} -- sh solution.sh"), "");
    folder.assert_nothing_is_left();
    judged
}

/// A right two-cats solution that does something else on 3 2, the sixth case.
fn misbehaving(arguments: &str, deed: &str) -> Run {
    let script = format!(
        "read r c; if [ $r$c = 32 ]; then {deed}\nfi; gridbake solve two-cats $r $c --format topcoder"
    );
    judge(&format!("two-cats {arguments}"), &script)
}

pub fn outcome(judged: &Run) -> Value {
    let report = judged.json();
    assert_eq!(judged.code, Some(i32::from(report["verdict"] != "accepted")));
    json!([report["verdict"], report["input"]])
}

#[test]
fn the_commands_own_strategies_and_gamstick_words_are_accepted() {
    assert!(
        judge("two-cats", "gridbake solve two-cats")
            .ok()
            .starts_with("accepted: 34 cases\nslowest: ")
    );
    let report = judge("gamstick --format json --time-limit 20", "gridbake solve gamstick").json();
    assert!(report["verdict"] == "accepted" && report["cases"] == 286_920, "{report}");
}

#[test]
fn each_misbehaviour_gets_its_verdict() {
    let deeds = [
        ("echo AAA; exit", "wrong-answer"),
        ("printf '\\377\\376\\375'; exit", "wrong-answer"),
        ("exec <&- >&- 2>&-; exit", "wrong-answer"),
        ("exit 3", "crash"),
        ("kill -SEGV $$", "crash"),
        ("while :; do :; done", "time-limit"),
        ("exec >&- 2>&-; sleep 100", "time-limit"),
        ("trap '' TERM INT HUP; sleep 100 & sleep 100", "time-limit"),
        ("yes", "output-limit"),
        ("yes >&2", "output-limit"),
    ];
    for (deed, verdict) in deeds {
        // Only what never ends is to run out of time, however slow the machine.
        let (options, cases) =
            if verdict == "time-limit" { ("1 --case 3x2", 1) } else { ("60", 6) };
        let judged = misbehaving(&format!("--format json --time-limit {options}"), deed);
        assert_eq!(
            (outcome(&judged), &judged.json()["cases"]),
            (json!([verdict, [3, 2]]), &json!(cases)),
            "{deed}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn runaway_memory_is_stopped_in_a_child() {
    let judged =
        misbehaving("--format json --memory-limit 64 --time-limit 20", "tail /dev/zero | cat");
    assert_eq!(outcome(&judged), json!(["memory-limit", [3, 2]]));
}

#[test]
#[cfg(target_os = "linux")]
fn children_and_files_left_behind_are_removed() {
    let deed = "(trap '' TERM; sleep 100) & (setsid sleep 100 &); mktemp >&2; sleep 0.1";
    assert_eq!(outcome(&misbehaving("--format json", deed)), json!(["accepted", null]));
}

#[test]
fn a_failure_shows_everything_as_text_and_reruns() {
    let report = misbehaving(
        "--time-limit 9",
        r"printf 'A\033[2J\n'; printf 'oops\033]0;x\007\302\233\n' >&2; exit",
    )
    .rejects("wrong-answer");
    assert!(!report.contains(|mark: char| mark.is_control() && mark != '\n'));
    let parts = [
        "input:   3 2\n",
        "reason:  letter 1",
        "its answer:\n  A\\u{1b}[2J\n",
        "a right answer:\n  UKMMM",
        "standard error:\n  oops\\u{1b}",
    ];
    assert!(parts.iter().all(|part| report.contains(part)), "{report}");
    assert!(report.ends_with(
        "rerun:\n  gridbake judge two-cats --case '3 2' --time-limit 9 -- sh solution.sh\n"
    ));

    let (_guard, folder) = (one_at_a_time(), Folder::new());
    let first = folder
        .run(r#"judge two-cats --format json -- sh -c 'echo "$0" >&2' "it's $HOME; `a`""#, "")
        .json();
    let again = folder
        .shell(&first["rerun"].as_str().unwrap().replacen("judge", "judge --format json", 1))
        .json();
    assert_eq!((&again["stderr"], &again["input"]), (&json!("it's $HOME; `a`\n"), &json!([2, 1])));
}

#[test]
fn room_pairs_fails_on_the_smallest_input() {
    let script =
        "read r c n; [ $n = 2 ] && [ $r -gt 1 ] && n=1; gridbake solve room-pairs $r $c $n";
    let report = judge("room-pairs", script).rejects("input:   3 1 2\n");
    assert!(report.contains("2 rooms, and 1 pair of them adjacent"), "{report}");
}

#[test]
fn a_gamstick_batch_is_cut_down_to_one_case() {
    let unread = judge("gamstick --format json", "echo Draw");
    assert_eq!(
        (outcome(&unread), &unread.json()["batch"]),
        (json!(["wrong-answer", [1, 2, 1, 1, 1]]), &json!([[1, 1, 1, 2, 1], [1, 2, 1, 1, 1]]))
    );
    let crash =
        "tee \"$TMPDIR/in\" | gridbake solve gamstick && ! grep -q '^17 2 3 1 9$' \"$TMPDIR/in\"";
    assert_eq!(
        outcome(&judge("gamstick --format json --time-limit 20", crash)),
        json!(["crash", [17, 2, 3, 1, 9]])
    );
    let report = judge("gamstick --time-limit 20", "gridbake solve gamstick | sed '4s/.*/Nobody/'")
        .rejects("which passes alone");
    assert!(
        report.contains("the shortest batch that fails:\n  4\n  1 1 1 2 1\n")
            && report.matches("--case").count() == 4,
        "{report}"
    );
}

#[test]
fn a_solution_that_is_slow_throughout_is_not_bisected_into_noise() {
    let slow = "tee \"$TMPDIR/in\" | gridbake solve gamstick; n=$(head -n 1 \"$TMPDIR/in\"); [ $n -lt 512 ] || sleep 2.5; [ $n -lt 1000 ] || sleep 99";
    let report = judge("gamstick --format json --time-limit 5", slow).json();
    assert_eq!(
        (&report["verdict"], report["batch"].as_array().map(Vec::len)),
        (&json!("time-limit"), Some(1024))
    );
}

#[test]
fn an_interrupt_leaves_nothing_behind() {
    for (signal, code) in [("INT", 130), ("TERM", 143)] {
        let (_guard, folder) = (one_at_a_time(), Folder::new());
        let solution = "trap '' TERM INT; sleep 100 & touch started; wait";
        let mut command = folder.command(GRIDBAKE);
        let mut judge = command
            .args(["judge", "two-cats", "--time-limit", "90", "--", "sh", "-c", solution])
            .stdin(Stdio::null())
            .spawn()
            .unwrap();
        while !folder.path("started").exists() && judge.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_millis(10));
        }
        Folder::new().shell(&format!("kill -{signal} {}", judge.id())).ok();
        assert_eq!(judge.wait().unwrap().code(), Some(code));
        folder.assert_nothing_is_left();
    }
}

#[test]
fn what_cannot_be_run_is_no_verdict() {
    let folder =
        Folder::new().with("a.cpp", "").with("a.java", "").with("a.py", "").with("notes", "hello");
    for (file, compiler) in [("a.cpp", "g++"), ("a.java", "javac"), ("a.py", "python3")] {
        folder
            .finish(
                folder.command(GRIDBAKE).args(["judge", "two-cats", file]).env("PATH", "/nowhere"),
                "",
            )
            .refuses(compiler);
    }
    folder.run("judge two-cats -- no-such-program", "").refuses("no-such-program");
    folder.run("judge two-cats missing.cpp", "").refuses("missing.cpp");
    folder.run("judge two-cats notes", "").refuses("cannot tell the language");
    folder.run("judge two-cats a.py --time-limit 0", "").refuses("--time-limit");
    folder.run("judge two-cats a.py --case '1 1'", "").refuses("--case");
    folder.run("judge two-cats a.py --case '30 30'", "").refuses("20 cells");
    folder.assert_nothing_is_left();
}
