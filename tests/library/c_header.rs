//! C headers, compiled as C99 and C++17 and compared with the oracle in every position.

use std::fs;
use std::process::Command;

use fastrand::Rng;
use gridbake::two_cats::PackedStrategy;
use gridbake_build::internal::{Form, Level as Baked, Name};
use gridbake_core::two_cats::solver::Solver;

use crate::oracle::{self, ESCAPE, Level};
use crate::{kept_tables, packed};

/// Every number that tests/data/dump.c prints. Two files include the header, and one has the table.
fn dump(header: &str, form: Form) -> Vec<i64> {
    let folder = tempfile::tempdir().unwrap();
    let table = "#include \"chase.h\"\n#define CHASE_IMPLEMENTATION\n#include \"chase.h\"\n#include \"chase.h\"\n";
    for (name, text) in
        [("chase.h", header), ("table.c", table), ("dump.c", include_str!("../data/dump.c"))]
    {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let outputs = [["cc", "-std=c99", "-xc"], ["c++", "-std=c++17", "-xc++"]].map(
        |[compiler, standard, language]| {
            let mut command = Command::new(compiler);
            command.args([
                standard,
                language,
                "-Wall",
                "-Wextra",
                "-pedantic",
                "-Werror",
                "-O1",
                "table.c",
                "dump.c",
            ]);
            let compiled = command
                .args((form == Form::WithDistances).then_some("-DDISTANCES"))
                .current_dir(&folder)
                .output()
                .unwrap();
            assert!(compiled.status.success(), "{}", String::from_utf8_lossy(&compiled.stderr));
            String::from_utf8(Command::new(folder.path().join("a.out")).output().unwrap().stdout)
                .unwrap()
        },
    );
    assert!(outputs[0] == outputs[1]);
    outputs[0].split_whitespace().map(|number| number.parse().unwrap()).collect()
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
            let baked = Baked::bake(&level.board(), form, &Solver::new()).unwrap();
            let header = baked.to_c(&Name::new("chase").unwrap(), "*/ #error ??/\n\\");
            let values = assert_header_matches(&header, form, &level);
            if let Ok(in_rust) =
                PackedStrategy::from_v1(baked.strategy_bytes().0, baked.strategy_bytes().1)
            {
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
fn version_1_headers_still_work() {
    assert_header_matches(
        include_str!("../kept/v1/plain.h"),
        Form::WithDistances,
        &kept_tables::kept_level(),
    );
    assert_header_matches(
        include_str!("../kept/v1/packed.h"),
        Form::Packed,
        &kept_tables::kept_level(),
    );
}
