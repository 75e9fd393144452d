//! What a baked module costs in CPython, Node.js and MicroPython.
//!
//! An argument is a map to use instead of the one that the benchmark draws. `MICROPYTHON` names that
//! interpreter, if it is not on the path.

#[allow(dead_code, reason = "the library's benchmark draws more of them")]
#[path = "../../../../benches/solver/maps.rs"]
mod maps;

use std::error::Error;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use gridbake_build::{Bake, javascript_module, python_module, read_text};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const PLAY: &str = "from hunt import levels
cats = levels[0].cats()
for row in range(levels[0].rows):
    for col in range(levels[0].cols):
        cats.moves(levels[0].start[0], levels[0].start[1], (row, col))";

fn main() -> Result<()> {
    // Cargo passes --bench.
    let map = match env::args().skip(1).find(|argument| !argument.starts_with("--")) {
        Some(path) => read_text(fs::File::open(path)?)?,
        None => maps::tile_maze(12, 25),
    };
    let folder = tempfile::tempdir()?;
    let level = Bake::map_text("level", map);
    for (name, bake) in [("hunt", level.clone().hunt()), ("packed", level.packed())] {
        let baked = [bake.bake()?];
        fs::write(folder.path().join(format!("{name}.py")), python_module(&baked, "")?)?;
        fs::write(folder.path().join(format!("{name}.mjs")), javascript_module(&baked, "")?)?;
    }
    println!("{:<52}{:>12}{:>12}   ratio", "", "ours", "baseline");
    for (program, name, script) in [
        ("python3", "times.py", include_str!("times.py")),
        ("node", "times.mjs", include_str!("times.mjs")),
    ] {
        fs::write(folder.path().join(name), script)?;
        // Python would otherwise keep its compiled modules, and import them sooner the next time.
        let mut command = Command::new(program);
        command.arg(name).env("PYTHONDONTWRITEBYTECODE", "1").current_dir(&folder);
        command.status()?.success().then_some(()).ok_or(format!("{name} failed"))?;
    }
    println!(
        "MicroPython imports and plays the hunt in a heap of {} KiB",
        least_heap(folder.path())?
    );
    Ok(())
}

fn least_heap(folder: &Path) -> Result<usize> {
    let program = env::var_os("MICROPYTHON").unwrap_or("micropython".into());
    for kib in (32..1024).step_by(4) {
        let mut command = Command::new(&program);
        command.args(["-X", &format!("heapsize={kib}k"), "-c", PLAY]).current_dir(folder);
        if command.stdout(Stdio::null()).stderr(Stdio::null()).status()?.success() {
            return Ok(kib);
        }
    }
    Err("MicroPython failed in every heap".into())
}
