//! What `gridbake-build` gained. `src/baked.rs` checks the tables that this writes.

use std::path::Path;
use std::{env, fs};

use gridbake_build::{Bake, Baked, Board, Error, join_hunts};

const _: fn(Bake) -> Bake = Bake::hunt;
const _: fn(&str, &[Baked]) -> Result<String, Error> = join_hunts;

const LEVEL: &str = include_str!("level.txt");

fn main() -> Result<(), Error> {
    let marked = Bake::map_text("hunt", LEVEL).marks("GGP").hunt();
    marked.clone().write("hunt.rs")?;
    let marked = marked.bake()?;
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap()).join("hunt.bin"), marked.to_bytes())?;
    let for_any_mouse = Bake::board("corner", Board::grid(3, 4)?).hunt().start("0,0 0,0");
    for_any_mouse.clone().write("corner.rs")?;

    assert!(marked.warnings().is_empty());
    let with_escapes = Bake::board("a", Board::torus(4, 4)?).hunt().start("0 1").bake()?;
    assert!(!with_escapes.warnings().is_empty());

    check_headers(&[marked, for_any_mouse.bake()?])?;
    #[cfg(feature = "uses-tiled")]
    check_groups()?;
    check_refusals()
}

fn check_headers(hunts: &[Baked]) -> Result<(), Error> {
    assert!(hunts[0].to_c().contains("hunt_go_home"));
    let header = join_hunts("chase", hunts)?;
    assert!(header.contains("#define CHASE_LEVELS 2") && header.contains("chase_select"));

    let book = Bake::board("a", Board::grid(2, 2)?).book().start("0 1").bake()?;
    assert!(join_hunts("chase", &[book]).is_err());
    assert!(join_hunts("chase", &[]).is_err());
    assert!(join_hunts("no name", hunts).is_err());
    Ok(())
}

#[cfg(feature = "uses-tiled")]
fn check_groups() -> Result<(), Error> {
    let layer = |path| Bake::map_text("a", include_str!("groups.tmx")).layer(path).bake();
    for (path, tiles) in [("One/Walls", "..#\n..."), ("Two/Walls", "#..\n...")] {
        assert_eq!(layer(path)?.to_bytes(), Bake::map_text("a", tiles).bake()?.to_bytes());
    }
    assert!(layer("Walls").is_err());
    Ok(())
}

fn check_refusals() -> Result<(), Error> {
    let hunt = || Bake::map_text("a", "..#\n...").hunt().start("0,0 0,1 1,2");
    hunt().bake().map(drop)?;
    let refused = [
        hunt().start("0,0 1,0"),
        hunt().book(),
        hunt().packed(),
        hunt().distances(),
        hunt().mouse_side(),
        Bake::floor("a", 2, 2).hunt(),
    ];
    for bake in refused {
        assert!(bake.clone().bake().is_err(), "{bake:?}");
    }
    Ok(())
}
