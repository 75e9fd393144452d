//! C headers, compiled as C99 and C++17 and compared with the oracle in every position.

use std::collections::HashMap;
use std::fs;
use std::process::Command;

use fastrand::Rng;
use gridbake::two_cats::{Book, PackedMouse, PackedStrategy};
use gridbake_build::{Bake, join_hunts};

use crate::baking::bake;
use crate::books::{self, Ids};
use crate::oracle::{self, ESCAPE, Level};
use crate::{kept_tables, mirrors, packed};

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Plain,
    WithDistances,
    Packed,
    Book,
    Mouse,
}

/// What a program prints, which must be the same as C99 and as C++17.
pub fn output_of(header: &str, sources: &[&str], define: Option<&str>) -> Vec<i64> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("chase.h"), header).unwrap();
    let files: Vec<String> = (0..sources.len()).map(|index| format!("{index}.c")).collect();
    files
        .iter()
        .zip(sources)
        .for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let outputs = ["cc -std=c99 -xc", "c++ -std=c++17 -xc++"].map(|compiler| {
        let mut words = compiler.split(' ').chain("-Wall -Wextra -pedantic -Werror -O1".split(' '));
        let mut command = Command::new(words.next().unwrap());
        let compiled =
            command.args(words).args(&files).args(define).current_dir(&folder).output().unwrap();
        assert!(compiled.status.success(), "{}", String::from_utf8_lossy(&compiled.stderr));
        String::from_utf8(Command::new(folder.path().join("a.out")).output().unwrap().stdout)
            .unwrap()
    });
    assert!(outputs[0] == outputs[1]);
    outputs[0].split_whitespace().map(|number| number.parse().unwrap()).collect()
}

/// Every number that tests/data/dump.c prints. Two files include the header, and one has the table.
fn dump(header: &str, form: Form) -> Vec<i64> {
    let table = "#include \"chase.h\"\n#define CHASE_IMPLEMENTATION\n#include \"chase.h\"\n#include \"chase.h\"\n";
    let define = match form {
        Form::Plain | Form::Packed => None,
        Form::WithDistances => Some("-DDISTANCES"),
        Form::Book => Some("-DBOOK"),
        Form::Mouse => Some("-DMOUSE"),
    };
    output_of(header, &[table, include_str!("../data/dump.c")], define)
}

/// Returns each position's answer: the value of a letter, or of the mouse's move.
fn assert_header_matches(header: &str, form: Form, level: &Level, starts: &[Ids]) -> Vec<usize> {
    let mut numbers = dump(header, form).into_iter();
    let mut next = || numbers.next().unwrap();
    let (rows, cols, cells) = (level.rows as i64, level.cols as i64, level.places.len() as i64);
    let or_minus_one = |value: Option<usize>| value.map_or(-1, |value| value as i64);
    assert_eq!([next(), next(), next()], [rows, cols, cells]);
    for (row, col) in (-1..=rows).flat_map(|row| (-1..=cols).map(move |col| (row, col))) {
        assert_eq!(
            next(),
            or_minus_one(level.places.binary_search(&(row as usize, col as usize)).ok())
        );
    }
    for cell in (-1..=cells).map(|cell| cell as usize) {
        let place = level.places.get(cell);
        assert_eq!(
            [next(), next()],
            [place.map(|place| place.0), place.map(|place| place.1)].map(or_minus_one)
        );
        for step in (-1..=5i64).map(|step| step as usize) {
            assert_eq!(
                next(),
                or_minus_one(level.steps.get(cell).and_then(|steps| *steps.get(step)?))
            );
        }
    }

    let (truth, mut values) = (level.solve(), Vec::new());
    for (a, b, m) in (-1..=cells)
        .flat_map(|a| (-1..=cells).flat_map(move |b| (-1..=cells).map(move |m| (a, b, m))))
    {
        let exists = [a, b, m].iter().all(|cell| (0..cells).contains(cell)) && m != a && m != b;
        let (spot, value) = (exists.then_some((a as usize, b as usize, m as usize)), next());
        if matches!(form, Form::Plain | Form::WithDistances) || !exists {
            assert_eq!(
                value,
                or_minus_one(spot.map(|spot| level.letter(spot, &truth) as usize - 65))
            );
        }
        if form == Form::WithDistances {
            assert_eq!(next(), or_minus_one(spot.map(|spot| usize::from(truth(spot) % ESCAPE))));
            let reply = spot.and_then(|spot| level.best_reply(spot, &truth));
            assert_eq!(next(), or_minus_one(reply.map(usize::from)));
        }
        values.extend(spot.map(|_| value as usize));
    }
    let answers: HashMap<_, _> = level.spots().zip(values.iter().copied()).collect();
    match form {
        Form::Mouse => packed::assert_lasts_longest(level, |spot| answers[&spot]),
        Form::Book => {
            let cells = starts.iter().map(|&(a, b, m)| [None, Some(a), Some(b), m, None]);
            let expected = [[None; 5]].into_iter().chain(cells).chain([[None; 5]]);
            assert!(numbers.eq(expected.flatten().map(or_minus_one)));
            books::assert_is_optimal(level, starts, |spot| answers[&spot]);
        }
        _ => _ = packed::assert_is_optimal(level, |spot| answers[&spot]),
    }
    values
}

#[test]
#[ignore = "needs cc and c++"]
fn headers_of_random_boards_match_in_every_position() {
    let mut random = Rng::with_seed(1);
    let mut levels = vec![
        Level::grid(1, 2),
        Level::grid(5, 4),
        Level::new(4, 4, true, |_, _| true),
        kept_tables::kept_level(),
    ];
    levels.extend((0..8).map(|_| Level::random(&mut random)));
    for level in levels {
        let starts = books::random_starts(&mut random, &level);
        for form in [Form::Plain, Form::WithDistances, Form::Packed, Form::Book, Form::Mouse] {
            let baked = bake(&level.board(), |plain| match form {
                Form::Plain => plain,
                Form::WithDistances => plain.distances(),
                Form::Packed => plain.packed(),
                Form::Book => books::with_starts(plain, &starts),
                Form::Mouse => plain.mouse_side(),
            });
            let (values, file) =
                (assert_header_matches(&baked.to_c(), form, &level, &starts), baked.to_bytes());
            let in_rust = |at| match form {
                Form::Packed => {
                    packed::value(PackedStrategy::from_bytes(&file).unwrap().cat_moves(at))
                }
                Form::Book => packed::value(Book::from_bytes(&file).unwrap().cat_moves(at)),
                _ => PackedMouse::from_bytes(&file).unwrap().mouse_move(at).unwrap() as usize,
            };
            let is_plain = matches!(form, Form::Plain | Form::WithDistances);
            assert!(is_plain || level.spots().map(oracle::position).map(in_rust).eq(values));
        }
    }
}

#[test]
#[ignore = "needs cc and c++"]
fn books_of_mirrors_match_rusts_in_every_position() {
    let mut random = Rng::with_seed(2);
    for _ in 0..6 {
        let level = mirrors::level(&mut random);
        let starts = books::random_starts(&mut random, &level);
        let baked = bake(&level.board(), |plain| books::with_starts(plain, &starts));
        let values = assert_header_matches(&baked.to_c(), Form::Book, &level, &starts);
        let file = baked.to_bytes();
        let book = Book::from_bytes(&file).unwrap();
        let in_rust = |spot| packed::value(book.cat_moves(oracle::position(spot)));
        assert!(level.spots().map(in_rust).eq(values));
    }
}

#[test]
#[ignore = "needs cc"]
fn two_different_headers_of_one_name_are_an_error_with_the_cure() {
    let header = |cols| bake(&Level::grid(1, cols).board(), Bake::hunt).to_c();
    let errors = |first: &str, second: &str| {
        let folder = tempfile::tempdir().unwrap();
        let source = format!("{first}\n#define CHASE_IMPLEMENTATION\n{second}");
        fs::write(folder.path().join("a.c"), source).unwrap();
        let compiled =
            Command::new("cc").args(["-c", "a.c"]).current_dir(&folder).output().unwrap();
        String::from_utf8(compiled.stderr).unwrap()
    };
    assert_eq!(errors(&header(3), &header(3)), "");
    for first in [&header(4), include_str!("../kept/v1/hunts.h")] {
        let errors = errors(first, &header(3));
        assert!(errors.contains("another --name") && errors.matches("error:").count() == 1);
    }
}

#[test]
#[ignore = "needs cc and c++"]
fn tables_of_several_lists_or_of_strings_match_in_every_position() {
    for level in [Level::grid(6, 7), Level::new(6, 11, true, |_, _| true)] {
        assert_header_matches(
            &bake(&level.board(), Bake::distances).to_c(),
            Form::WithDistances,
            &level,
            &[],
        );
    }
}

#[test]
#[ignore = "needs cc and c++"]
fn a_game_for_version_1_headers_plays_the_same_with_todays() {
    let (board, game) = (kept_tables::kept_level().board(), [include_str!("../kept/v1/game.c")]);
    for (kept, todays, define) in [
        (include_str!("../kept/v1/plain.h"), bake(&board, Bake::distances), Some("-DPLAIN")),
        (include_str!("../kept/v1/packed.h"), bake(&board, Bake::packed), None),
    ] {
        let then = output_of(kept, &game, define);
        assert!(then.len() > 21 * 21 * 21 && then == output_of(&todays.to_c(), &game, define));
    }
}

#[test]
#[ignore = "needs cc and c++"]
fn a_game_for_version_1_books_and_mice_plays_the_same_with_todays() {
    let level = kept_tables::kept_level();
    let board = level.board();
    let game = [include_str!("../kept/v1/sides.c")];
    let book = bake(&board, |plain| books::with_starts(plain, &kept_tables::KEPT_STARTS));
    for (kept, todays, define) in [
        (include_str!("../kept/v1/book.h"), book, Some("-DBOOK")),
        (include_str!("../kept/v1/mouse.h"), bake(&board, Bake::mouse_side), None),
        (include_str!("../kept/v1/distances.h"), bake(&board, Bake::distances), None),
    ] {
        let then = output_of(kept, &game, define);
        assert!(then.ends_with(&chase_lengths(&level, define.is_some())));
        assert!(then == output_of(&todays.to_c(), &game, define));
    }
}

#[test]
#[ignore = "needs cc and c++"]
fn a_game_for_version_1_hunts_plays_the_same_with_todays() {
    let game = [include_str!("../kept/v1/hunting.c")];
    let hunts = [include_str!("../kept/v1/maze.txt"), include_str!("../kept/v1/yard.txt")]
        .map(|map| Bake::map_text("a", map).wrap().marks("GGP").hunt().bake().unwrap());
    let then = output_of(include_str!("../kept/v1/hunts.h"), &game, None);
    assert!(then.starts_with(&[2, 7, 9, 29, 1]) && then.ends_with(&[0, -1, -1]));
    assert!(!then.contains(&9999));
    assert!(then == output_of(&join_hunts("chase", &hunts).unwrap(), &game, None));
}

#[test]
#[ignore = "needs cc and c++"]
fn a_game_for_version_2_hunts_plays_the_same_with_todays() {
    let game = [include_str!("../kept/v2/ticks.c")];
    let hunts = [include_str!("../kept/v2/mirror.txt"), include_str!("../kept/v1/maze.txt")]
        .map(|map| Bake::map_text("a", map).wrap().hunt().bake().unwrap());
    let then = output_of(include_str!("../kept/v2/hunts.h"), &game, None);
    let games = (30 - 2) + (29 - 2);
    assert!(then.starts_with(&[7, 9, 30]) && then.ends_with(&[games, games]), "{then:?}");
    assert!(then == output_of(&join_hunts("chase", &hunts).unwrap(), &game, None));
}

/// What tests/kept/v1/sides.c prints last, if its table is perfect.
fn chase_lengths(level: &Level, is_book: bool) -> Vec<i64> {
    let truth = level.solve();
    let length = |spot| i64::from(truth(spot)).min(9999);
    if !is_book {
        return level.spots().map(length).collect();
    }
    let firsts = kept_tables::KEPT_STARTS.into_iter().flat_map(|start| {
        level.spots().filter(move |&(a, b, m)| [(a, b, Some(m)), (a, b, None)].contains(&start))
    });
    let longest_reply = |spot| level.mouse_turns(spot).map(|(_, next)| length(next)).max().unwrap();
    firsts.flat_map(|spot| [length(spot), longest_reply(spot)]).collect()
}
