//! The builder in a real crate's build script.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;

use gridbake_build::{Bake, Board};

struct Consumer(PathBuf);

/// The tests share a target folder and a package name.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

impl Consumer {
    fn new(folder: &Path) -> Self {
        let builder = Path::new(env!("CARGO_MANIFEST_DIR"));
        let library = builder.join("../..");
        let consumer = Self(folder.join("a game"));
        fs::create_dir_all(consumer.0.join("src")).unwrap();
        let dependencies = format!(
            "[dependencies]\ngridbake.path = {library:?}\n[build-dependencies]\ngridbake-build.path = {builder:?}"
        );
        consumer.write(
            "Cargo.toml",
            format!("[package]\nname = \"game\"\nedition = \"2021\"\n[workspace]\n{dependencies}"),
        );
        consumer.write("Cargo.lock", fs::read(library.join("Cargo.lock")).unwrap());
        consumer
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.0.join(name), contents).unwrap();
    }

    fn bake(&self, statements: &str) {
        self.write(
            "build.rs",
            format!("use gridbake_build::*;\nfn main() -> Result<(), Error> {{ {statements} }}"),
        );
    }

    fn print(&self, tables: &[&str], expression: &str) {
        let includes = tables
            .iter()
            .map(|table| format!("include!(concat!(env!(\"OUT_DIR\"), \"/{table}.rs\"));\n"));
        self.write(
            "src/main.rs",
            includes.collect::<String>()
                + &format!("fn main() {{ print!(\"{{:?}}\", {expression}); }}"),
        );
    }

    /// What the game printed if it built, and what cargo did.
    fn run(&self) -> (Option<String>, String) {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["run", "--offline", "--verbose", "--target-dir"]).arg(target_dir());
        let output = cargo.current_dir(&self.0).env_remove("GRIDBAKE_MIRROR").output().unwrap();
        (
            output.status.success().then(|| String::from_utf8(output.stdout).unwrap()),
            String::from_utf8(output.stderr).unwrap(),
        )
    }

    #[track_caller]
    fn assert_prints(&self, expected: &str) -> String {
        let (printed, log) = self.run();
        assert_eq!(printed.as_deref(), Some(expected), "{log}");
        log
    }

    #[track_caller]
    fn assert_fails(&self, message: &str) {
        let (printed, log) = self.run();
        assert!(printed.is_none() && log.contains(message), "{log}");
    }
}

fn target_dir() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("consumer")
}

fn has_baked(log: &str) -> bool {
    log.lines().any(|line| {
        line.contains("Running") && line.contains("/game-") && line.ends_with("build-script-build`")
    })
}

#[test]
#[ignore = "builds a crate many times"]
fn a_crate_bakes_its_own_tables() {
    let _turn = ONE_AT_A_TIME.lock();
    let folder = tempfile::tempdir().unwrap();
    let game = Consumer::new(folder.path());

    game.write("level.txt", "\u{feff}; a tunnel\r\n.X.X.\r\n");
    game.bake(
        r#"Bake::map_file("level", "level.txt").wrap().blocked("X").distances().write("level.rs")?;
           Bake::board("TORUS", Board::torus(4, 4)?).packed().write("torus.rs")?;
           Bake::floor("HALL", 1, 21).write("hall.rs")"#,
    );
    let sizes = "(LEVEL.as_str(), LEVEL_DISTANCES.layout().cols(), TORUS.layout().cell_count(), HALL.get(20).map(str::len))";
    game.print(&["level", "torus", "hall"], sizes);
    let log = game.assert_prints(r#"("PU", 5, 16, Some(131))"#);
    assert!(
        has_baked(&log)
            && log.contains("left out 1 cell")
            && log.contains("TORUS: the mouse can escape from 1936"),
        "{log}"
    );

    game.write("notes.txt", "not the map");
    game.print(&["level"], "LEVEL.as_str()");
    assert!(!has_baked(&game.assert_prints(r#""PU""#)));
    game.write("level.txt", "X..X");
    assert!(has_baked(&game.assert_prints(r#""UP""#)));
    game.write("level.txt", "X..X\n\nX..X");
    game.assert_fails("\"level.txt\": line 2: an empty line stands between rows");

    let mistakes = [
        (r#"Bake::map_file("A", "missing.txt").write("a.rs")"#, "missing.txt"),
        (r#"Bake::floor("no good", 2, 2).write("a.rs")"#, "not an identifier"),
        (r#"Bake::floor("A", 2, 2).write("../a.rs")"#, "not a plain file name"),
        (r#"Bake::floor("A", 0, 2).write("a.rs")"#, "at least one row"),
        (r#"Bake::floor("A", 65535, 65535).write("a.rs")"#, "16 MiB"),
        (r#"Bake::floor("A", 2, 2).packed().write("a.rs")"#, "not for a floor"),
        (r#"Bake::board("A", Board::grid(2, 2)?).wrap().write("a.rs")"#, "for a map file"),
        (
            r#"Bake::board("A", Board::grid(2, 2)?).packed().distances().write("a.rs")"#,
            "no distances",
        ),
        (r#"Bake::board("A", Board::grid(1, 257)?).write("a.rs")"#, ".packed()"),
    ];
    for (statement, message) in mistakes {
        game.bake(statement);
        game.assert_fails(message);
    }

    game.bake(
        r#"let path = std::env::var("OUT_DIR").unwrap() + "/made.txt";
           std::fs::write(&path, "..")?;
           Bake::map_file("LEVEL", path).write("level.rs")"#,
    );
    assert!(has_baked(&game.assert_prints(r#""UP""#)));
    // Cargo runs a script once more after it stops naming files to watch.
    game.assert_prints(r#""UP""#);
    assert!(!has_baked(&game.assert_prints(r#""UP""#)));

    game.bake(
        r#"Bake::board("LEVEL", Board::grid(2, 1)?).write("level.rs")?;
           let path = std::env::var("OUT_DIR").unwrap() + "/level.rs";
           Ok(std::fs::write(&path, std::fs::read_to_string(&path).unwrap().replace("KF", "K")).unwrap())"#,
    );
    game.assert_fails("this gridbake table is truncated");
}

#[test]
#[ignore = "builds a crate"]
fn baked_source_compiles_among_other_names_and_with_a_renamed_library() {
    let _turn = ONE_AT_A_TIME.lock();
    let folder = tempfile::tempdir().unwrap();
    let game = Consumer::new(folder.path());
    let manifest = fs::read_to_string(game.0.join("Cargo.toml")).unwrap();
    game.write(
        "Cargo.toml",
        manifest.replace("gridbake.path", "ai.package = \"gridbake\"\nai.path"),
    );
    game.bake(
        r#"Bake::map_text("LEVEL", "..").distances().write("level.rs")?;
           Bake::floor("DATA", 1, 1).write("floor.rs")"#,
    );
    game.write(
        "src/main.rs",
        r#"extern crate ai as gridbake;
        #[allow(warnings)]
        #[no_implicit_prelude]
        mod crowded {
            macro_rules! panic { () => {} }
            macro_rules! concat { () => {} }
            fn Ok() {}
            mod core {}
            mod gridbake {}
            struct Err; struct u8; struct str; struct table; struct error; struct HEADER;
            ::std::include!(::std::concat!(::std::env!("OUT_DIR"), "/level.rs"));
            ::std::include!(::std::concat!(::std::env!("OUT_DIR"), "/floor.rs"));
        }
        fn main() { print!("{} {:?}", crowded::LEVEL, crowded::DATA.size()) }"#,
    );
    game.assert_prints("UP (1, 1)");
}

#[test]
#[ignore = "builds a crate"]
fn a_table_that_two_crates_use_is_linked_once() {
    let _turn = ONE_AT_A_TIME.lock();
    let folder = tempfile::tempdir().unwrap();
    let game = Consumer::new(folder.path());
    game.bake(r#"Bake::board("LEVEL", Board::torus(3, 3)?).distances().write("level.rs")"#);
    let uses = "use gridbake::two_cats::*;
        const GRID: Strategy = baked::<5, 4>();
        pub fn use_all() {
            std::hint::black_box((LEVEL, LEVEL_DISTANCES, GRID, baked::<5, 4>(), lookup(5, 4)));
        }";
    game.write(
        "src/lib.rs",
        format!("include!(concat!(env!(\"OUT_DIR\"), \"/level.rs\"));\n{uses}"),
    );
    let main = "fn main() { use_all(); game::use_all(); print!(\"{GRID}\") }";
    game.write("src/main.rs", format!("use game::{{LEVEL, LEVEL_DISTANCES}};\n{uses}\n{main}"));
    let grid = game.run().0.unwrap();

    let program =
        fs::read(target_dir().join(format!("debug/game{}", std::env::consts::EXE_SUFFIX))).unwrap();
    let level =
        Bake::board("LEVEL", Board::torus(3, 3).unwrap()).distances().bake().unwrap().to_bytes();
    let (letters, distances) = level.split_at(level.len() / 2);
    for table in
        [grid.as_bytes(), &letters[letters.len() - 576..], &distances[distances.len() - 576..]]
    {
        assert_eq!(program.windows(table.len()).filter(|window| *window == table).count(), 1);
    }
}
