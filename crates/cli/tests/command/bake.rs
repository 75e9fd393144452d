//! `bake`. The library's tests compile and compare what it prints.

use gridbake_build::{Bake, Baked, Board, javascript_module, join_hunts, python_module};

use crate::run::{Folder, run};

#[test]
fn rust_is_one_constant_a_table_with_its_size_noted() {
    let baked = run("bake two-cats 2 1 --lang rust --name tiny --distances", "");
    assert_eq!(baked.stderr, "note: the table takes 40 bytes, and its decoder comes on top\n");
    let built = Bake::board("tiny", Board::grid(2, 1).unwrap()).distances().bake().unwrap();
    let source = baked.ok();
    assert_eq!(source, built.to_rust());
    let constants: Vec<&str> =
        source.lines().filter(|line| line.starts_with("pub const")).collect();
    assert_eq!(
        constants,
        [
            "pub const TINY: ::gridbake::two_cats::Strategy<'static> = {",
            "pub const TINY_DISTANCES: ::gridbake::two_cats::Distances<'static> = {"
        ]
    );
    assert!(source.contains(" KF\";") && !source.contains("phf"));
}

#[test]
fn the_command_and_the_builder_give_the_same_bytes() {
    let folder = Folder::new().with("ring.txt", "...\n.#.\n...");
    let built = Bake::map_file("level", folder.path("ring.txt")).wrap().packed().bake().unwrap();
    for (language, expected) in
        [("rust", built.to_rust().into()), ("c", built.to_c().into()), ("bin", built.to_bytes())]
    {
        let bake = format!("bake two-cats --map ring.txt --wrap --packed --lang {language}");
        assert_eq!(folder.run(&format!("{bake} --output table"), "").ok(), "");
        assert_eq!(std::fs::read(folder.path("table")).unwrap(), expected);
    }
}

#[test]
fn each_start_of_a_book_is_its_own_whether_quoted_or_not() {
    let built = || Bake::board("level", Board::grid(3, 3).unwrap());
    let book = built().book().start("0 1 8").start("0,0 2,2").start("4 4").bake().unwrap();
    let starts = "--start 0,0 0,1 2,2 --start '0,0 2,2' --start 4 4";
    assert_eq!(run(&format!("bake two-cats 3 3 --book {starts} --lang c"), "").ok(), book.to_c());
    let mouse = built().mouse_side().bake().unwrap();
    assert_eq!(run("bake two-cats 3 3 --side mouse --lang c", "").ok(), mouse.to_c());
}

fn levels() -> Folder {
    Folder::new().with("one", "G.#\n.GP").with("two", "P...G\n.#.#.\n....G").with("bare", "..#")
}

#[test]
fn a_hunt_comes_with_its_start_and_its_bound() {
    let notes = |marks| {
        levels()
            .run(&format!("bake two-cats --map one --hunt --lang rust --marks {marks}"), "")
            .stderr
    };
    assert!(
        notes("GGP").contains("cat 1 starts at (0, 0), cat 2 at (1, 1) and the mouse at (1, 2)\n")
    );
    assert!(
        notes("GP").contains("cat 1 starts at (0, 0), cat 2 at (1, 2) and the mouse anywhere\n")
    );
    assert!(notes("GG").contains("within 4 moves: at most 3 to walk home, and 1 from there\n"));
    let escapes = run("bake two-cats 4 4 --wrap --hunt --start 0 1 --lang c", "").stderr;
    assert!(escapes.contains("warning: the mouse can escape") && !escapes.contains("within"));
}

#[test]
fn several_maps_make_one_header_of_hunts_and_nothing_else() {
    let folder = levels();
    let bake = |more: &str| {
        folder.run(&format!("bake two-cats --map one --map two --marks GGP {more}"), "")
    };
    let hunts = ["one", "two"]
        .map(|map| Bake::map_file("a", folder.path(map)).marks("GGP").hunt().bake().unwrap());
    let joined = bake("--hunt --lang c");
    assert!(joined.stderr.contains("level 1: cat 1 starts at (0, 4)"), "{joined:?}");
    assert_eq!(joined.ok(), join_hunts("level", &hunts).unwrap());

    bake("--hunt --lang c --start 0 1").refuses("--marks or --start, not both");
    bake("--hunt --lang rust").refuses("share one already");
    bake("--hunt --lang bin").refuses("share one already");
    bake("--book --lang c").refuses("only --hunt --lang c");
    bake("--hunt --lang c --map bare").refuses("level 2: \"bare\": --marks");
    bake("--hunt --lang c --output two").refuses("is the map");
    folder.run("analyze --map one --map two", "").refuses("cannot be used multiple times");
}

#[test]
fn a_hunt_with_no_start_prints_the_home_that_it_chose() {
    let bake = |start: &str| run(&format!("bake two-cats 1 7 --hunt --lang c {start}"), "");
    let chosen = bake("");
    let home = "chose a home: cat 1 starts at (0, 1), cat 2 at (0, 5) and the mouse anywhere";
    assert!(chosen.stderr.contains(home), "{chosen:?}");
    assert_eq!(chosen.ok(), bake("--start 0,1 0,5").ok());
    run("bake two-cats 4 4 --wrap --hunt --lang c", "").refuses("escape from every home");
}

#[test]
fn several_maps_take_one_start_each_or_one_for_all() {
    let folder = levels();
    let bake = |starts: &str| {
        folder.run(&format!("bake two-cats --map one --map two --hunt --lang c {starts}"), "")
    };
    let header = |starts: [&str; 2]| {
        let hunt = |map, start| Bake::map_file("a", folder.path(map)).hunt().start(start).bake();
        let hunts = [hunt("one", starts[0]).unwrap(), hunt("two", starts[1]).unwrap()];
        join_hunts("level", &hunts).unwrap()
    };
    assert_eq!(
        bake("--start 0,0 1,1 --start '2,0 2,4 0,0'").ok(),
        header(["0,0 1,1", "2,0 2,4 0,0"])
    );
    assert_eq!(bake("--start 0,0 0,1").ok(), header(["0,0 0,1"; 2]));
    assert!(bake("").stderr.contains("level 1: chose a home"));
    bake("--start 0 1 --start 0 2 --start 0 3").refuses("2 maps and 3 starts");
    bake("--start 0,0 --start 0,1").refuses("level 0: start 1: give a row and a column");
}

#[test]
fn each_map_may_have_its_own_layer() {
    let source = "A = ['#....', '.....']\nB = ['#..', '...']\n";
    let folder = Folder::new().with("game.py", source);
    let bake = |maps: &str| folder.run(&format!("bake two-cats --hunt --lang c {maps}"), "");
    let hunt = |layer: &str| Bake::map_file("a", folder.path("game.py")).layer(layer).hunt().bake();
    let header = |layers: [&str; 2]| join_hunts("level", &layers.map(|it| hunt(it).unwrap()));
    let each = bake("--map game.py --layer B --map game.py --layer A");
    assert_eq!(each.ok(), header(["B", "A"]).unwrap());
    assert_eq!(bake("--map game.py --map game.py --layer B").ok(), header(["B", "B"]).unwrap());
    bake("--map game.py --layer A --layer B").refuses("give each its own --map");
    bake("--map - --layer A --map - --layer B").refuses("read only once");
    folder.run("analyze --map game.py --layer A --layer B", "").refuses("multiple times");
}

#[test]
fn the_command_at_the_top_of_a_module_bakes_it_again_however_it_was_given() {
    let folder = Folder::new().with("-a.txt", "█..\n.█.\n...").with("b.txt", "-..\n=..");
    for given in [
        "two-cats --start '0,0 0,1' --hunt 2 3",
        "two-cats --map=-a.txt --blocked █ --packed",
        "two-cats --map b.txt --blocked -= --hunt",
    ] {
        let module = folder.run(&format!("bake --lang python {given}"), "").ok();
        let again = module.lines().find_map(|line| line.strip_prefix("#     gridbake ")).unwrap();
        assert_eq!(folder.run(again, "").ok(), module, "{again}");
    }
}

#[test]
fn cats_that_fill_the_board_are_told_so() {
    let bake = |start: &str| run(&format!("bake two-cats 1 2 --hunt --lang c --start {start}"), "");
    bake("0,0 0,1").refuses("the cats stand on every cell");
    bake("0,0 0,1 0,1").refuses("the mouse cannot start on a cat");
}

#[test]
fn the_size_is_that_of_the_language_asked_for() {
    let folder = levels();
    let bake = |more: &str| folder.run(&format!("bake two-cats --map two --marks GGP {more}"), "");
    for table in ["--hunt", "--hunt --map one", "--packed", "--distances"] {
        let baked = bake(&format!("{table} --lang c"));
        let (_, array) = baked.stdout.split_once("level_stored_0[").unwrap();
        let (len, _) = array.split_once(']').unwrap();
        assert!(baked.stderr.contains(&format!("takes {len} bytes")), "{}", baked.stderr);
    }
    let notes = bake("--hunt --lang bin --output file").stderr;
    assert!(
        notes.contains(&format!("takes {} bytes", folder.path("file").metadata().unwrap().len()))
    );
}

#[test]
fn a_large_table_comes_with_the_suggestion_of_a_hunt() {
    let suggests =
        |table| run(&format!("bake two-cats {table} --lang c"), "").stderr.contains("--hunt");
    assert_eq!(["6 6", "12 12 --packed", "5 5"].map(suggests), [true, true, false]);
}

#[test]
fn a_large_table_comes_with_the_suggestion_of_a_book() {
    let suggests =
        |board| run(&format!("bake two-cats {board} --lang c"), "").stderr.contains("--book");
    assert_eq!(["6 6", "6 6 --packed", "12 12 --side mouse"].map(suggests), [true, false, false]);
}

#[test]
fn a_large_table_of_a_plain_grid_comes_with_a_mention_of_the_rule() {
    let mentions =
        |board| run(&format!("bake two-cats {board} --lang c"), "").stderr.contains("rule");
    assert_eq!(["6 6", "5 5", "6 6 --wrap"].map(mentions), [true, false, false]);
}

#[test]
fn packing_gives_the_same_bytes_on_every_run() {
    let packed =
        |threads| run(&format!("bake two-cats 9 9 --packed --lang c --threads {threads}"), "").ok();
    assert!(packed(1).contains("int level_moves(int cat1, int cat2, int mouse);"));
    assert_eq!(packed(1), packed(2));
}

#[test]
fn a_level_with_escapes_bakes_with_a_warning() {
    let baked = run("bake two-cats 4 4 --wrap --lang rust", "");
    assert!(baked.stderr.starts_with("warning: the mouse can escape from 1936 positions"));
    assert!(baked.ok().contains("pub const LEVEL"));
}

#[test]
fn what_cannot_be_baked_is_refused() {
    for name in ["''", "_", "2fast", "a-b", "'x; y'", "é"] {
        run(&format!("bake two-cats 2 1 --lang c --name {name}"), "").refuses("not an identifier");
    }
    run("bake two-cats 16 17 --lang c", "").refuses("--packed");
    run("bake two-cats 2 2 --lang c --packed --distances", "").refuses("cannot be used with");
    run("bake two-cats 2 2 --lang c --book", "").refuses("--start");
    run("bake two-cats 2 2 --lang c --start 0 1", "").refuses("add --book");
    run("bake two-cats 2 2 --lang c --book --start 0 1 --start 0,2 0,0", "")
        .refuses("start 2: (0, 2)");
    run("bake room-pairs 2 2 1 --lang c", "").refuses("only two-cats");
}

#[test]
#[cfg(unix)]
fn a_file_name_stays_in_its_comment() {
    let name = "a*\n#error \u{202e}??\\";
    let folder = Folder::new().with(name, "..");
    for (language, comment) in [
        ("c", "/* Two cats on a___error ____ (1x2, 2 cells)."),
        ("rust", "// Two cats on a___error ____ (1x2, 2 cells)."),
    ] {
        assert_eq!(
            folder
                .run(&format!("bake two-cats --map '{name}' --lang {language}"), "")
                .ok()
                .lines()
                .next(),
            Some(comment)
        );
    }
}

#[test]
fn a_module_has_several_levels_of_one_kind_and_the_command_that_bakes_it_again() {
    let folder = levels();
    type Module = fn(&[Baked], &str) -> Result<String, gridbake_build::Error>;
    for (language, module) in [("js", javascript_module as Module), ("python", python_module)] {
        for (flag, kind) in [("--hunt", Bake::hunt as fn(Bake) -> Bake), ("--packed", Bake::packed)]
        {
            let bake =
                format!("bake two-cats --map one --map two --open '.GP ' {flag} --lang {language}");
            folder.run(&format!("{bake} --threads 1 -o module"), "").ok();
            let written = std::fs::read_to_string(folder.path("module")).unwrap();
            let all = ["one", "two"]
                .map(|map| kind(Bake::map_file("a", folder.path(map))).bake().unwrap());
            assert_eq!(written, module(&all, &format!("gridbake {bake}")).unwrap());
            assert_eq!(written.contains("Packed"), flag == "--packed");
            assert_eq!(written.contains("Hunt"), flag == "--hunt");
        }
        for other in
            ["", "--distances", "--book --start 0 1", "--side mouse", "--packed --side mouse"]
        {
            run(&format!("bake two-cats 2 2 --lang {language} {other}"), "").refuses("as --hunt");
        }
    }
}

#[test]
#[cfg(unix)]
fn a_file_name_stays_in_a_modules_comment() {
    let name = "coding=utf-7\nraise\r\u{2028}\u{202e}é";
    let folder = Folder::new().with(name, "...");
    for (language, comment) in [("js", "//"), ("python", "#")] {
        let module =
            folder.run(&format!("bake two-cats --map '{name}' --hunt --lang {language}"), "").ok();
        let mut lines = module.lines().enumerate().filter(|(_, line)| line.contains("raise"));
        assert!(lines.all(|(index, line)| index > 1 && line.starts_with(comment)));
        assert!(module.contains("--map 'coding=utf-7?raise???é'"), "{module}");
    }
}
