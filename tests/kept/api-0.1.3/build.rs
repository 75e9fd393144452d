//! What `gridbake-build` gained. `src/baked.rs` checks the tables that this writes.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::path::Path;
use std::{env, fs};

use gridbake_build::{Bake, Baked, Board, Bound, Error, MapFormat, Start, size_in_c};

#[macro_use]
#[path = "src/implement.rs"]
mod implement;

implement!(Bound: Copy + Debug + Display + Eq + Hash);

const _: fn(Bake, Start) -> Bake = Bake::start_at;
const _: fn(Bake, &str) -> Bake = Bake::title;
const _: fn(&Baked) -> Option<Bound> = Baked::bound;
const _: fn(&[Baked]) -> usize = size_in_c;

const LEVEL: &str = include_str!("level.txt");

fn main() -> Result<(), Error> {
    let chosen_home = Bake::map_text("hunt", LEVEL).hunt();
    chosen_home.clone().write("hunt.rs")?;
    let hunt = chosen_home.bake()?;
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap()).join("hunt.bin"), hunt.to_bytes())?;
    assert!(size_in_c(&[hunt.clone(), hunt.clone()]) > size_in_c(&[hunt]));
    assert_eq!(size_in_c(&[Bake::floor("a", 2, 2).bake()?]), 0);

    check_starts_and_bounds()?;
    check_titles_and_layers()?;
    #[cfg(feature = "uses-map-files")]
    check_text()?;
    Ok(())
}

fn check_starts_and_bounds() -> Result<(), Error> {
    let corridor = Board::grid(1, 5)?;
    let end = corridor.layout().cell(0, 0).unwrap();
    let hunt = || Bake::board("a", corridor.clone()).hunt();
    let typed = hunt().start_at(Start { cat1: end, cat2: end, mouse: None }).bake()?;
    assert_eq!(typed.to_bytes(), hunt().start("0,0 0,0").bake()?.to_bytes());
    let far = Board::grid(3, 3)?.layout().cell(2, 2).unwrap();
    assert!(hunt().start_at(Start { cat1: end, cat2: far, mouse: None }).bake().is_err());
    assert!(hunt().start_at(Start { cat1: end, cat2: end, mouse: Some(end) }).bake().is_err());

    let bound = typed.bound().unwrap();
    assert_eq!((bound.walk, bound.chase), (4_u16, 4_u16));
    assert!(bound.to_string().starts_with("within"));
    assert_eq!(Bake::board("a", corridor).bake()?.bound(), None);
    assert_eq!(Bake::board("a", Board::torus(4, 4)?).hunt().start("0 1").bake()?.bound(), None);
    Ok(())
}

fn check_titles_and_layers() -> Result<(), Error> {
    let titled = Bake::map_text("a", LEVEL).title("the old yard").bake()?;
    assert!(titled.to_rust().contains("the old yard") && titled.to_c().contains("the old yard"));

    assert_eq!("tiled".parse(), Ok(MapFormat::Tiled));
    let layer = Bake::map_text("a", include_str!("groups.tmx")).map_format(MapFormat::Tiled);
    let tiles = Bake::map_text("a", "#..\n...");
    assert_eq!(layer.layer("Two/Walls").bake()?.to_bytes(), tiles.bake()?.to_bytes());
    Ok(())
}

#[cfg(feature = "uses-map-files")]
fn check_text() -> Result<(), Error> {
    let utf16: &[u8] = b"\xff\xfe#\0.\0";
    let text: String = gridbake_build::read_text(utf16)?;
    assert_eq!(text, "#.");
    assert!(gridbake_build::read_text(std::io::repeat(b'.')).is_err());
    Ok(())
}
