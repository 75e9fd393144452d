//! C headers, compiled as C99 and C++17 and compared with the oracle in every position.

use std::fs;
use std::process::Command;

use fastrand::Rng;
use gridbake::two_cats::PackedStrategy;
use gridbake_build::Bake;

use crate::baking::bake;
use crate::oracle::{self, ESCAPE, Level};
use crate::{kept_tables, packed};

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Plain,
    WithDistances,
    Packed,
}

/// What a program prints, which must be the same as C99 and as C++17.
fn output_of(header: &str, sources: &[&str], define: Option<&str>) -> Vec<i64> {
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
    output_of(
        header,
        &[table, include_str!("../data/dump.c")],
        (form == Form::WithDistances).then_some("-DDISTANCES"),
    )
}

/// Returns the value of each position's letter.
fn assert_header_matches(header: &str, form: Form, level: &Level) -> Vec<usize> {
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
        if form != Form::Packed || !exists {
            assert_eq!(
                value,
                or_minus_one(spot.map(|spot| level.letter(spot, &truth) as usize - 65))
            );
        }
        if form == Form::WithDistances {
            assert_eq!(next(), or_minus_one(spot.map(|spot| usize::from(truth(spot) % ESCAPE))));
        }
        values.extend(spot.map(|_| value as usize));
    }
    let mut in_order = values.iter();
    packed::assert_is_optimal(level, |_| *in_order.next().unwrap());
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
        for form in [Form::Plain, Form::WithDistances, Form::Packed] {
            let baked = bake(&level.board(), |plain| match form {
                Form::Plain => plain,
                Form::WithDistances => plain.distances(),
                Form::Packed => plain.packed(),
            });
            let values = assert_header_matches(&baked.to_c(), form, &level);
            if let Ok(in_rust) = PackedStrategy::from_bytes(&baked.to_bytes()) {
                assert!(
                    level
                        .spots()
                        .map(|spot| packed::value(in_rust.cat_moves(oracle::position(spot))))
                        .eq(values)
                );
            }
        }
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
