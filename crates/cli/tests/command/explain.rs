//! `explain`. The docs' examples cover what each picture looks like.

use crate::run::{Folder, GRIDBAKE, run};

fn prose(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn a_chase_is_as_long_as_its_start_needs() {
    let longest = run("explain two-cats 5 4", "").ok();
    assert!(
        longest.contains("move 7") && !longest.contains("move 8") && longest.contains("caught")
    );
    let given = run("explain two-cats 1 5 --start '0,0 0,4 0,2'", "").ok();
    assert!(
        given.starts_with("The chase takes 2 moves") && given.ends_with("C 1 2 1 C\n"),
        "{given}"
    );
    assert_eq!(run("explain two-cats 1 5 --start 0 4 2", "").ok(), given);
    for (start, cause) in [
        ("0,0,0", "on a cat"),
        ("0,1,5", "no cell 5"),
        ("0,0,0,1,1,0", "(1, 0) is not an open cell"),
        ("1,2", "a row and a column"),
    ] {
        run(&format!("explain two-cats 1 5 --start {start}"), "").refuses(cause);
    }
}

#[test]
fn an_escape_ends_in_its_loop() {
    let escape = prose(&run("explain two-cats 4 4 --wrap", "").ok());
    assert!(
        escape.starts_with("The mouse escapes")
            && escape.contains("a loop of 4 moves")
            && escape.contains("C 1 * 1")
    );
}

#[test]
fn a_very_long_chase_lists_all_its_moves() {
    let corridor = prose(&run("explain two-cats 1 200", "").ok());
    let (_, moves) = corridor.split_once("for a stay: ").unwrap();
    assert_eq!(moves.split(' ').take_while(|&word| word != "Moves").count(), 199);
}

#[test]
fn an_arcade_sized_level_fits_150_lines_and_one_animated_board() {
    let folder = Folder::new().with("maze", include_str!("../../../../tests/chips/c/maze.txt"));
    let text = folder.run("explain two-cats --map maze --wrap --svg chase.svg", "").ok();
    assert!(text.lines().count() <= 150 && text.contains("each animal's trail"), "{text}");
    let svg = std::fs::read_to_string(folder.path("chase.svg")).unwrap();
    let height: usize = svg.split('"').nth(5).unwrap().parse().unwrap();
    assert!(svg.len() <= 200_000 && height <= 2500, "{} bytes, {height} high", svg.len());
    assert_eq!(
        [svg.matches("<animateTransform").count(), svg.matches("class=\"trail").count()],
        [3, 3]
    );
}

#[test]
fn a_mazes_thin_walls_are_drawn() {
    assert!(
        run("explain two-cats --map -", "+-+-+\n| | |\n+ + +\n|   |\n+-+-+")
            .ok()
            .contains("| B | m |")
    );
}

#[test]
fn each_line_of_the_gamstick_formula_is_named_with_its_numbers() {
    let cases = [
        (
            "5 1 4 1 2",
            "y1 = 2, y2 = 4. Same row: they walk toward each other and meet after column floor((2 + 4) / 2) = 3",
        ),
        ("3 1 2 2 2", "Same column"),
        ("5 1 3 2 4", "fences off 2k = 6 > N = 5 cells"),
        ("5 1 1 2 3", "2(k + 1) = 4 < N = 5"),
        ("5 1 1 2 2", "With d < 2"),
        (
            "18446744073709551615 1 1 1 18446744073709551615",
            "18446744073709551616 > N = 18446744073709551615",
        ),
        ("100 1 10 1 20", "1 ... 10 ... 15 16 17 ... 20 ... 100 m ... M ... m s s ... S ... s"),
    ];
    for (input, expected) in cases {
        let explained = prose(&run(&format!("explain gamstick {input}"), "").ok());
        assert!(explained.contains(expected), "{explained}");
    }
}

#[test]
fn piped_pictures_fit_the_width_and_have_colour_only_on_request() {
    let folder = Folder::new();
    let explain = |question: &str, variables: &[(&str, &str)]| {
        folder
            .finish(
                folder
                    .command(GRIDBAKE)
                    .arg("explain")
                    .args(question.split(' '))
                    .envs(variables.iter().copied()),
                "",
            )
            .ok()
    };
    for question in [
        "two-cats 2 40",
        "room-pairs 3 50 200",
        "room-pairs 2 2 2",
        "gamstick 1000000000000000000 1 5 2 77777",
    ] {
        for width in [20, 47, 80] {
            let plain = explain(question, &[("COLUMNS", &width.to_string())]);
            assert!(
                plain.lines().all(|line| line.len() <= width && !line.contains('\u{1b}')),
                "{plain}"
            );
        }
        assert!(explain(question, &[("CLICOLOR_FORCE", "1")]).contains('\u{1b}'));
        assert!(
            !explain(question, &[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]).contains('\u{1b}')
        );
    }
    run("explain room-pairs 101 1 0", "").refuses("100 cells a side");
}

#[test]
fn an_svg_replaces_its_file_and_escapes_its_text() {
    let folder = Folder::new().with("why.svg", "old".repeat(9999));
    folder.run("explain gamstick 5 1 1 2 4 --svg why.svg", "").ok();
    let svg = std::fs::read_to_string(folder.path("why.svg")).unwrap();
    assert!(svg.starts_with("<svg ") && svg.ends_with("</svg>\n") && svg.contains("4 &lt; N"));
    assert_eq!(svg.matches("<rect ").count(), 1 + 2 * 5);
    folder.run("explain gamstick 5 1 1 2 4 --svg missing/why.svg", "").refuses("cannot write");
}

#[test]
fn several_flags_may_make_one_start_but_not_two() {
    for command in ["analyze 6 6", "explain two-cats 6 6"] {
        let with =
            |flags: &[&str]| run(&format!("{command} --start '{}'", flags.join("' --start '")), "");
        let whole = with(&["0,1 2,3 4,5"]).ok();
        for pieces in [
            &["0,1", "2,3", "4,5"][..],
            &["0 1", "2 3", "4 5"],
            &["0,1 2,3", "4,5"],
            &["1", "15", "29"],
        ] {
            assert_eq!(with(pieces).ok(), whole);
        }
        for starts in
            [["0 1 2", "3 4 5"], ["0,1 2,3", "4 5"], ["0 1 2", "3"], ["0,0 0,1", "1,0 1,1"]]
        {
            with(&starts).refuses("takes one start");
        }
    }
}
