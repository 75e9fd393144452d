//! What `gridbake-build` gained. `src/baked.rs` checks the tables that this writes.

use std::cell::Cell;
use std::fmt::Debug;
use std::hash::Hash;
use std::path::Path;
use std::{env, fs, io};

use gridbake_build::{Bake, Baked, Board, BoardError, Edges, Error, MapError, MapFormat, Solver};

#[macro_use]
#[path = "src/implement.rs"]
mod implement;

implement!(Bake, Baked: Clone + Debug);
implement!(Error: Clone + Eq + From<MapError> + From<io::Error>);
implement!(MapError: Clone + Debug + Eq + Hash + std::error::Error);
implement!(MapFormat: Copy + Debug + Eq + Hash);
implement!(Board, BoardError: Hash);

const _: [fn(Bake) -> Bake; 3] = [Bake::book, Bake::mouse_side, Bake::wrap];
const _: [fn(Bake, &str) -> Bake; 5] =
    [Bake::blocked, Bake::open, Bake::layer, Bake::marks, Bake::start];
const _: fn(Bake, MapFormat) -> Bake = Bake::map_format;
const _: fn(Bake, u16, u16) -> Bake = Bake::area;
const _: fn(Bake) -> Result<Baked, Error> = Bake::bake;
const _: fn(Bake, &Solver<'_>) -> Result<Baked, Error> = Bake::bake_with;
const _: [fn(&Baked) -> String; 2] = [Baked::to_rust, Baked::to_c];
const _: fn(&Baked) -> Vec<u8> = Baked::to_bytes;
const _: fn(&Baked) -> usize = Baked::size;
const _: fn(&Baked) -> &[String] = Baked::warnings;

const LEVEL: &str = include_str!("level.txt");

fn main() -> Result<(), Error> {
    from_any_text("book", LEVEL).marks("GGP").book().start("0,0 0,0").write("book.rs")?;
    Bake::board("mouse", Board::grid(3, 4)?).mouse_side().write("mouse.rs")?;
    save("book.bin", Bake::board("a", Board::grid(3, 4)?).book().start("0 3 9").start("0 0"))?;
    save("mouse.bin", Bake::board("a", Board::grid(3, 4)?).mouse_side())?;
    save("plain.bin", Bake::board("a", Board::grid(3, 1)?).distances())?;
    save("packed.bin", Bake::board("a", Board::grid(3, 4)?).packed())?;
    save("floor.bin", Bake::floor("a", 1, 2))?;
    // This crate includes what `to_rust` gives, as it does what `write` wrote.
    let corridor = Bake::board("corridor", Board::grid(3, 1)?).bake()?;
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap()).join("corridor.rs"), corridor.to_rust())?;

    check_forms(&corridor)?;
    check_warnings()?;
    check_solver()?;
    check_map_options()?;
    #[cfg(feature = "uses-map-files")]
    check_map_files()?;
    #[cfg(feature = "uses-tiled")]
    check_tiled()?;
    check_refusals()
}

fn from_any_text(name: &str, text: impl Into<String>) -> Bake {
    Bake::map_text(name, text)
}

fn map(text: &str) -> Bake {
    Bake::map_text("a", String::from(text))
}

fn save(file_name: &str, bake: Bake) -> Result<(), Error> {
    let path = Path::new(&env::var_os("OUT_DIR").unwrap()).join(file_name);
    Ok(bake.bake()?.write_bytes(fs::File::create(path)?)?)
}

/// Passes on writers that are known to be nothing more than `Write`.
fn write_all_forms(baked: &Baked, [rust, c, bytes]: [impl io::Write; 3]) -> [io::Result<()>; 3] {
    [baked.write_rust(rust), baked.write_c(c), baked.write_bytes(bytes)]
}

fn check_forms(corridor: &Baked) -> Result<(), Error> {
    let mut written = [Vec::new(), Vec::new(), Vec::new()];
    write_all_forms(corridor, written.each_mut()).into_iter().collect::<io::Result<()>>()?;
    let returned = [corridor.to_rust().into(), corridor.to_c().into(), corridor.to_bytes()];
    assert_eq!(written, returned);
    assert_eq!(corridor.size(), corridor.to_bytes().len());
    assert!(corridor.to_c().contains("corridor_moves"));

    let full_writers: [&mut [u8]; 3] = [&mut [], &mut [], &mut []];
    assert!(write_all_forms(corridor, full_writers).iter().all(Result::is_err));
    Ok(())
}

fn check_warnings() -> Result<(), Error> {
    let with_cells_left_out = map("...#.").bake()?;
    let with_escapes = Bake::board("a", Board::torus(4, 4)?).bake()?;
    for baked in [with_cells_left_out, with_escapes] {
        assert!(!baked.warnings().is_empty());
        assert!(baked.warnings().iter().all(|warning| warning.lines().count() == 1));
    }
    Ok(())
}

fn check_solver() -> Result<(), Error> {
    let share_done = Cell::new(0.0);
    let report = |share: f64| share_done.set(share);
    let solver = Solver::new().threads(1).progress(&report);
    let board = Board::grid(2, 3)?;
    let bake = Bake::board("a", board.clone()).packed();
    assert_eq!(bake.clone().bake_with(&solver)?.to_bytes(), bake.bake()?.to_bytes());
    assert_eq!(share_done.get(), 1.0);

    // The solver's error has no name in this crate, but `?` passes it on.
    assert_eq!(solver.solve(&board)?.summary(), solver.summarize(&board)?);
    Ok(())
}

#[track_caller]
fn assert_reads_as(bake: Bake, board: &Board) -> Result<(), Error> {
    assert_eq!(bake.bake()?.to_bytes(), Bake::board("a", board.clone()).bake()?.to_bytes());
    Ok(())
}

fn check_map_options() -> Result<(), Error> {
    let notched = Board::from_map("..#\n...")?;
    for (format, text) in [
        (MapFormat::MovingAi, "type octile\nheight 2\nwidth 3\nmap\n..@\n..."),
        (MapFormat::Matrix, "0,0,1\n0,0,0"),
        (MapFormat::Tiles, "..#\n..."),
        (MapFormat::Source, r#"["..#", "..."]"#),
    ] {
        assert_reads_as(map(text), &notched)?;
        assert_reads_as(map(text).map_format(format), &notched)?;
    }
    let drawing = map("+-+-+\n|   |\n+-+-+").map_format(MapFormat::Drawing);
    assert_reads_as(drawing, &Board::grid(1, 2)?)?;

    // `blocked` and `wrap` no longer need the feature `map-files`.
    assert_reads_as(map("..X\n...").blocked("X"), &notched)?;
    assert_reads_as(map("...\n...\n...").wrap(), &Board::torus(3, 3)?)?;
    assert_reads_as(map("..X\n...").open("."), &notched)?;

    let smaller_area = Board::from_fn(1, 6, Edges::Closed, |_, col| col > 3)?;
    assert_reads_as(map("...#..").area(0, 4), &smaller_area)?;
    assert_reads_as(map("...#GG").marks("GG"), &smaller_area)
}

#[cfg(feature = "uses-map-files")]
fn check_map_files() -> Result<(), Error> {
    let from_file = Bake::map_file("a", "level.txt").marks("GGP").book().bake()?;
    assert_eq!(from_file.to_bytes(), map(LEVEL).marks("GGP").book().bake()?.to_bytes());
    assert!(Bake::map_file("a", "missing.txt").bake().is_err());
    Ok(())
}

#[cfg(feature = "uses-tiled")]
fn check_tiled() -> Result<(), Error> {
    let layers = map(include_str!("layers.tmx"));
    let notched = Board::from_map("..#\n...")?;
    assert_reads_as(layers.clone().layer("walls"), &notched)?;
    assert_reads_as(layers.clone().layer("walls").map_format(MapFormat::Tiled), &notched)?;
    assert_reads_as(layers.clone().layer("ground").open("2"), &Board::from_map("...\n.##")?)?;
    assert!(layers.clone().layer("missing").bake().is_err());
    assert!(layers.bake().is_err());
    Ok(())
}

fn check_refusals() -> Result<(), Error> {
    let level = || map("..#\n...");
    let book = || level().book().start("0,0 0,1 1,2");
    book().bake().map(drop)?;
    let refused = [
        map(""),
        Bake::map_text("no name", "..#\n..."),
        level().book(),
        level().start("0,0 0,1 1,2"),
        level().book().start("0,0 0,2 1,2"),
        level().book().start("0,0 0,1 0,1"),
        level().book().start("nowhere"),
        book().packed(),
        book().distances(),
        book().mouse_side(),
        level().mouse_side().distances(),
        level().blocked("#").open("."),
        level().area(0, 2),
        level().marks("GGP"),
        level().layer("walls"),
        level().map_format(MapFormat::MovingAi),
        level().map_format(MapFormat::Tiled),
        Bake::board("a", Board::grid(2, 2)?).open("."),
        Bake::floor("a", 2, 2).book(),
        Bake::floor("a", 2, 2).mouse_side(),
    ];
    for bake in refused {
        assert!(bake.clone().bake().is_err(), "{bake:?}");
    }
    Ok(())
}
