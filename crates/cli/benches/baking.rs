//! How long the command takes to bake and analyse a level, and in how much memory.
//!
//! With `GRIDBAKE_BASELINE` set to another build of the command, the two take turns, and the ratios
//! are printed too. Each time is the best of a few runs. Memory is sampled, and only on Linux.

#[allow(dead_code, reason = "the library's benchmark draws more of them")]
#[path = "../../../benches/solver/maps.rs"]
mod maps;

use std::error::Error;
use std::ffi::OsStr;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs, thread};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const PACKED: &str = "bake two-cats --packed --lang c";

fn main() -> Result<()> {
    let (maze, level) = (maps::tile_maze(12, 25), maps::scattered(28, 10));
    println!("{:<46}{:>20}{:>20}   ratios", "", "ours", "baseline");
    for (name, arguments, map, runs) in [
        ("analysing 312 tiles, on one thread", "analyze --threads 1", &maze, 30),
        (
            "a book for one start on those",
            "bake two-cats --book --start 0 0 311 --lang c",
            &maze,
            3,
        ),
        ("a hunt from a corner of those", "bake two-cats --hunt --start 0 0 --lang c", &maze, 3),
        ("a hunt from a chosen home", "bake two-cats --hunt --lang c", &maze, 3),
        ("the mouse's side on those", "bake two-cats --side mouse --lang c", &maze, 3),
        ("packing those", PACKED, &maze, 3),
        ("packing 701 cells, 10% blocks", PACKED, &level, 1),
    ] {
        compare(name, arguments, map, runs)?;
    }
    Ok(())
}

fn compare(name: &str, arguments: &str, map: &str, runs: usize) -> Result<()> {
    let file = tempfile::NamedTempFile::new()?;
    fs::write(&file, map)?;
    let (mut ours, mut baseline) = (Vec::new(), Vec::new());
    for _ in 0..runs {
        let cost = measure(env!("CARGO_BIN_EXE_gridbake").as_ref(), arguments, file.path())?;
        ours.push(cost.ok_or("the command failed")?);
        // An older build may lack an option.
        if let Some(command) = env::var_os("GRIDBAKE_BASELINE") {
            baseline.extend(measure(&command, arguments, file.path())?);
        }
    }
    let best = |costs: Vec<Cost>| costs.into_iter().min_by(|a, b| a.seconds.total_cmp(&b.seconds));
    let shown = |cost: &Cost| format!("{:>9.3} s{:>6.0} MB", cost.seconds, cost.megabytes);
    let ours = best(ours).ok_or("no run")?;
    print!("{name:<46}{}", shown(&ours));
    if let Some(baseline) = best(baseline) {
        let (speed, memory) =
            (baseline.seconds / ours.seconds, ours.megabytes / baseline.megabytes);
        print!(
            "{}   {speed:.2}x as fast, in {:.0}% of the memory",
            shown(&baseline),
            100.0 * memory
        );
    }
    println!();
    Ok(())
}

struct Cost {
    seconds: f64,
    megabytes: f64,
}

/// `None` if the command fails.
fn measure(command: &OsStr, arguments: &str, map: &Path) -> Result<Option<Cost>> {
    let started = Instant::now();
    let mut command = Command::new(command);
    command.args(arguments.split(' ')).arg("--map").arg(map);
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    let status_file = format!("/proc/{}/status", child.id());
    let peak = move || -> Option<f64> {
        let status = fs::read_to_string(&status_file).ok()?;
        let kib = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
        thread::sleep(started.elapsed() / 20);
        Some(kib.trim().strip_suffix(" kB")?.parse::<f64>().ok()? * 1024.0 / 1e6)
    };
    let watcher = thread::spawn(move || std::iter::from_fn(peak).last());
    let (status, seconds) = (child.wait()?, started.elapsed().as_secs_f64());
    let megabytes = watcher.join().ok().flatten().unwrap_or(f64::NAN);
    Ok(status.success().then_some(Cost { seconds, megabytes }))
}
