//! The solver against textbook retrograde analysis.
//!
//! Each run is a fresh process of this program that reads a map and does what the command does,
//! so start-up and page faults count on both sides. A figure is the best of several runs.

mod baseline;
mod maps;

use std::error::Error;
use std::io::{self, BufWriter, Write};
use std::process::{Child, Command, Stdio};
use std::time::Instant;
use std::{env, fs};

use baseline::Retrograde;
use gridbake::two_cats::{Board, Solver};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const OUR_RUNS: usize = 5;
/// Runs of the two sides alternate, so that a noisy spell falls on both.
const ALTERNATIONS: usize = 3;

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    if let [flag, job, map] = &arguments[..] {
        if flag == "--job" {
            return do_job(job, map);
        }
    }
    println!(
        "{:<34}{:>6}{:>11}{:>10}{:>8}{:>9}",
        "one thread", "cells", "baseline", "ours", "ratio", "memory"
    );
    compare("20x20", "analyze", &maps::grid(20))?;
    let ratios = [
        compare("scattered, 10% blocks", "analyze", &maps::scattered(21, 10))?,
        compare("scattered, 25% blocks", "analyze", &maps::scattered(20, 25))?,
        compare("16x16 maze, 40 loops", "analyze", &maps::maze(16, 40))?,
        compare("20x20 maze, 60 loops", "analyze", &maps::maze(20, 60))?,
        compare("tile maze, 25 loops", "analyze", &maps::tile_maze(12, 25))?,
    ];
    let mean = ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64);
    println!("{:<61}{mean:>7.0}x", "  geometric mean of those five");
    compare("20x20 maze, no loops", "analyze", &maps::maze(20, 0))?;
    compare("16x16 with its letters", "letters", &maps::grid(16))?;

    println!(
        "\n{:<34}{:>6}{:>11}{:>9}{:>13}{:>15}",
        "growth", "cells", "one thread", "memory", "all threads", "two processes"
    );
    for side in [10, 16, 24, 28, 32] {
        grow(&format!("{side}x{side}"), &maps::grid(side))?;
    }
    grow("32x32, 10% blocks", &maps::scattered(32, 10))
}

/// Prints the result, and then the peak memory on standard error.
fn do_job(job: &str, map: &str) -> Result<()> {
    let board = Board::from_map(map)?;
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match job {
        "baseline analyze" => write!(out, "{:?}", Retrograde::solve(&board.layout()).summary())?,
        "baseline letters" => Retrograde::solve(&board.layout()).write_letters(&mut out)?,
        "letters" => write!(out, "{}", Solver::new().threads(1).solve(&board)?)?,
        _ => {
            let summary = Solver::new().threads(usize::from(job == "analyze")).summarize(&board)?;
            let capture_time = summary.capture_time.ok_or("the mouse escapes")?;
            write!(out, "{:?}", (summary.longest, summary.total, capture_time))?;
        }
    }
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| {
        line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB")?.parse::<f64>().ok()
    });
    eprint!("{}", peak.map_or("?".into(), |kib| format!("{:.0} MB", kib * 1024.0 / 1e6)));
    Ok(out.flush()?)
}

fn start(job: &str, map: &str, stdout: Stdio) -> Result<Child> {
    Ok(Command::new(env::current_exe()?)
        .args(["--job", job, map])
        .stdout(stdout)
        .stderr(Stdio::piped())
        .spawn()?)
}

/// The best time in seconds for `copies` processes at once, and one's peak memory.
fn time(job: &str, map: &str, copies: usize, runs: usize) -> Result<(f64, String)> {
    let (mut best, mut memory) = (f64::MAX, String::new());
    for _ in 0..runs {
        let started = Instant::now();
        for child in
            (0..copies).map(|_| start(job, map, Stdio::null())).collect::<Result<Vec<_>>>()?
        {
            let output = child.wait_with_output()?;
            memory = String::from_utf8(output.stderr)?;
            assert!(output.status.success(), "{memory}");
        }
        best = best.min(started.elapsed().as_secs_f64());
    }
    Ok((best, memory))
}

fn compare(name: &str, job: &str, map: &str) -> Result<f64> {
    let baseline_job = format!("baseline {job}");
    let result_of = |job| -> Result<Vec<u8>> {
        Ok(start(job, map, Stdio::piped())?.wait_with_output()?.stdout)
    };
    assert!(result_of(job)? == result_of(&baseline_job)?, "the two sides disagree on {name}");

    let (mut baseline, mut ours, mut memory) = (f64::MAX, f64::MAX, String::new());
    for _ in 0..ALTERNATIONS {
        baseline = baseline.min(time(&baseline_job, map, 1, 1)?.0);
        let (seconds, peak) = time(job, map, 1, OUR_RUNS)?;
        (ours, memory) = (ours.min(seconds), peak);
    }
    let (cells, ratio) = (Board::from_map(map)?.layout().cell_count(), baseline / ours);
    println!(
        "{name:<34}{cells:>6}{:>8.0} ms{:>7.1} ms{ratio:>7.0}x{memory:>9}",
        baseline * 1e3,
        ours * 1e3
    );
    Ok(ratio)
}

/// Two processes at once show how much a second core can give at all.
fn grow(name: &str, map: &str) -> Result<()> {
    let (mut best, memory) = ([f64::MAX; 3], time("analyze", map, 1, 1)?.1);
    let ways = [("analyze", 1), ("analyze with threads", 1), ("analyze", 2)];
    for _ in 0..ALTERNATIONS * OUR_RUNS {
        for (best, (job, copies)) in best.iter_mut().zip(ways) {
            *best = best.min(time(job, map, copies, 1)?.0);
        }
    }
    let (one, threads, processes) = (best[0], best[0] / best[1], 2.0 * best[0] / best[2]);
    let cells = Board::from_map(map)?.layout().cell_count();
    println!(
        "{name:<34}{cells:>6}{:>8.1} ms{memory:>9}{threads:>12.2}x{processes:>14.2}x",
        one * 1e3
    );
    Ok(())
}
