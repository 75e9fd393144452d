//! `solve gamstick` on 10^5 cases near 10^18, as a whole process, against C with scanf and puts.

use std::error::Error;
use std::fmt::Write;
use std::fs::{self, File};
use std::process::{Command, Stdio};
use std::time::Instant;

const CASES: usize = 100_000;
const RUNS: usize = 30;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let (source, program, input) = (
        folder.path().join("gamstick.c"),
        folder.path().join("gamstick"),
        folder.path().join("input"),
    );
    fs::write(&source, include_str!("gamstick.c"))?;
    let compiled = Command::new("cc").arg("-O2").arg(&source).arg("-o").arg(&program).status();
    if !compiled.is_ok_and(|status| status.success()) {
        println!("solve gamstick: not measured, since its baseline needs a C compiler, cc");
        return Ok(());
    }

    let (mut random, mut cases) = (fastrand::Rng::with_seed(1), format!("{CASES}\n"));
    for _ in 0..CASES {
        let cols = 10u64.pow(18) - random.u64(..1000);
        let mut square = || format!("{} {}", random.u8(1..=2), random.u64(1..=cols));
        writeln!(cases, "{cols} {} {}", square(), square())?;
    }
    fs::write(&input, cases)?;

    let mut commands = [Command::new(&program), Command::new(env!("CARGO_BIN_EXE_gridbake"))];
    commands[1].args(["solve", "gamstick"]);
    let [in_c, ours] =
        commands.each_mut().map(|command| command.stdin(File::open(&input)?).output());
    assert!(in_c?.stdout == ours?.stdout, "the two sides disagree");

    let mut best = [f64::MAX; 2];
    for side in [0, 1].repeat(RUNS) {
        let command = commands[side].stdin(File::open(&input)?).stdout(Stdio::null());
        let started = Instant::now();
        assert!(command.status()?.success());
        best[side] = best[side].min(started.elapsed().as_secs_f64() * 1e3);
    }
    let [in_c, ours] = best;
    println!(
        "solve gamstick, against C: {in_c:.1} ms and {ours:.1} ms, {:.1}x faster",
        in_c / ours
    );
    Ok(())
}
