//! Room pairs against a count of its own.

use fastrand::Rng;
use gridbake::room_pairs::{self, CheckError, InputError, Rejection, Side};

/// Adjacent pairs in a well-formed drawing, by joining cells through gaps.
pub fn count_pairs(plan: &str) -> u64 {
    fn root(parents: &mut [usize], mut cell: usize) -> usize {
        while parents[cell] != cell {
            parents[cell] = parents[parents[cell]];
            cell = parents[cell];
        }
        cell
    }
    let lines: Vec<&[u8]> = plan.lines().map(str::as_bytes).collect();
    let (rows, cols) = (lines.len() / 2, lines[0].len() / 2);
    let mut parents: Vec<usize> = (0..rows * cols).collect();
    let mut walls = Vec::with_capacity(2 * rows * cols);
    for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
        let cell = row * cols + col;
        let right = (col + 1 < cols).then(|| (cell + 1, lines[2 * row + 1][2 * col + 2]));
        let below = (row + 1 < rows).then(|| (cell + cols, lines[2 * row + 2][2 * col + 1]));
        for (next, mark) in [right, below].into_iter().flatten() {
            if mark == b' ' {
                let joined = root(&mut parents, next);
                parents[joined] = root(&mut parents, cell);
            } else {
                walls.push((cell, next));
            }
        }
    }
    let rooms =
        walls.iter().map(|&(one, other)| (root(&mut parents, one), root(&mut parents, other)));
    let mut pairs: Vec<usize> = rooms
        .filter(|(one, other)| one != other)
        .map(|(one, other)| one.min(other) * rows * cols + one.max(other))
        .collect();
    pairs.sort();
    pairs.dedup();
    pairs.len() as u64
}

/// A well-formed drawing with the inner walls that `has_wall` picks, by their row and column in it.
fn draw(rows: usize, cols: usize, mut has_wall: impl FnMut(usize, usize) -> bool) -> String {
    let mut text = String::with_capacity((2 * rows + 1) * (2 * cols + 2));
    for y in 0..=2 * rows {
        for x in 0..=2 * cols {
            text.push(match (y % 2, x % 2) {
                (0, 0) => '+',
                (0, _) if y == 0 || y == 2 * rows || has_wall(y, x) => '-',
                (1, 0) if x == 0 || x == 2 * cols || has_wall(y, x) => '|',
                _ => ' ',
            });
        }
        text.push('\n');
    }
    text.pop();
    text
}

fn assert_is_a_plan(rows: u16, cols: u16, pairs: u64, text: &str) {
    let at = |y: usize, x: usize| text.as_bytes()[y * (2 * usize::from(cols) + 2) + x];
    assert!(
        draw(rows.into(), cols.into(), |y, x| at(y, x) != b' ') == text,
        "{rows} {cols} {pairs}\n{text}"
    );
    assert_eq!(count_pairs(text), pairs, "{rows} {cols}\n{text}");
}

#[test]
fn every_contest_input_but_one_has_a_right_plan() {
    let check_floors = |parity: u16| {
        let (mut inputs, mut impossible) = (0, Vec::new());
        for (rows, cols) in (1..=30)
            .flat_map(|rows| (1..=30).map(move |cols| (rows, cols)))
            .filter(|(rows, _)| rows % 2 == parity)
        {
            for pairs in 0..=u64::from(rows * (cols - 1) + (rows - 1) * cols) {
                match room_pairs::construct(rows, cols, pairs).unwrap() {
                    Some(plan) => assert_is_a_plan(rows, cols, pairs, &plan.to_string()),
                    None => impossible.push((rows, cols, pairs)),
                }
                inputs += 1;
            }
        }
        (inputs, impossible)
    };
    let (even, odd) = std::thread::scope(|scope| {
        let even = scope.spawn(|| check_floors(0));
        let odd = check_floors(1);
        (even.join().unwrap(), odd)
    });
    assert_eq!((even.0 + odd.0, even.1, odd.1), (405_450, vec![(2, 2, 2)], vec![]));
}

#[test]
fn no_set_of_walls_gives_two_pairs_on_two_by_two() {
    let with_walls =
        |mut walls: u8| count_pairs(&draw(2, 2, |_, _| (walls & 1 == 1, walls >>= 1).0));
    let counts: std::collections::BTreeSet<u64> = (0..16).map(with_walls).collect();
    assert_eq!(Vec::from_iter(counts), [0, 1, 3, 4]);
}

#[test]
fn every_table_entry_is_the_constructed_plan() {
    let (mut entries, mut bytes) = (0, 0);
    for (rows, cols, pairs) in (0..=21).flat_map(|rows| {
        (0..=21).flat_map(move |cols| (0..40).map(move |pairs| (rows, cols, pairs)))
    }) {
        let constructed = room_pairs::construct_without_table(rows, cols, pairs).ok();
        let expected = constructed
            .filter(|_| rows * cols <= 20)
            .map(|plan| plan.map_or(String::new(), |plan| plan.to_string()));
        let baked = room_pairs::lookup(rows, cols, pairs);
        assert_eq!(baked, expected.as_deref());
        assert_eq!(room_pairs::construct(rows, cols, pairs).ok(), constructed);
        if let Ok(Some(plan)) = room_pairs::construct(rows, cols, pairs) {
            assert_eq!(plan.as_baked_str(), baked);
        }
        (entries, bytes) =
            (entries + usize::from(baked.is_some()), bytes + baked.map_or(0, str::len));
    }
    assert_eq!((entries, bytes), (960, 89_855));
    assert_eq!(room_pairs::baked::<3, 3>().get(4), room_pairs::lookup(3, 3, 4));
    assert_eq!(room_pairs::baked::<2, 2>().get(2), Some(""));
    assert_eq!(room_pairs::baked::<2, 2>().get(u64::MAX), None);
}

#[test]
fn rows_and_walls_agree_with_the_drawing() {
    let mut random = Rng::with_seed(1);
    for _ in 0..600 {
        let (rows, cols) = (random.u16(1..=100), random.u16(1..=100));
        let most = room_pairs::max_pairs(rows, cols);
        let pairs = if random.bool() { random.u64(..=most) } else { random.u64(..=most.min(40)) };
        let Some(plan) = room_pairs::construct(rows, cols, pairs).unwrap() else { continue };
        let (text, lines) =
            (plan.to_string(), plan.rows().map(|row| row.to_string()).collect::<Vec<_>>());
        assert_is_a_plan(rows, cols, pairs, &text);
        assert_eq!((lines.join("\n"), plan.size()), (text, (rows, cols)));
        for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
            let (y, x) = (2 * usize::from(row) + 1, 2 * usize::from(col) + 1);
            for (side, y, x) in [
                (Side::Top, y - 1, x),
                (Side::Bottom, y + 1, x),
                (Side::Left, y, x - 1),
                (Side::Right, y, x + 1),
            ] {
                assert_eq!(plan.has_wall(row, col, side), Some(lines[y].as_bytes()[x] != b' '));
            }
        }
        assert_eq!(
            (plan.has_wall(rows, 0, Side::Top), plan.has_wall(0, cols, Side::Left)),
            (None, None)
        );
    }
}

#[test]
fn the_longest_sides_work() {
    const MAX: u16 = u16::MAX;
    for (rows, cols, pairs) in [(MAX, 1, 65_534), (2, MAX, 2), (MAX, 3, 200_000), (3, MAX, 327_672)]
    {
        assert_is_a_plan(
            rows,
            cols,
            pairs,
            &room_pairs::construct(rows, cols, pairs).unwrap().unwrap().to_string(),
        );
    }
    let most = 2 * 65_535 * 65_534;
    let [full, one_short] =
        [most, most - 1].map(|pairs| room_pairs::construct(MAX, MAX, pairs).unwrap().unwrap());
    assert_eq!(
        [full, one_short].map(|plan| plan.has_wall(MAX - 1, MAX - 1, Side::Left)),
        [Some(true), Some(false)]
    );
    assert_eq!(full.rows().len(), 131_071);
    assert_eq!(room_pairs::construct(MAX, MAX, most + 1), Err(InputError::TooManyPairs { most }));
    assert_eq!(room_pairs::construct(0, 3, 0), Err(InputError::EmptyFloor));
}

const PUBLISHED: &str = "+-+-+-+-+\n| |   | |\n+ + +-+ +\n|   |   |\n+-+-+-+-+";

#[test]
fn the_checker_accepts_the_published_examples() {
    let examples = [
        (2, 4, 1, PUBLISHED),
        (3, 3, 4, "+-+-+-+\n| | | |\n+-+ +-+\n|     |\n+-+ +-+\n| | | |\n+-+-+-+"),
        (3, 4, 3, "+-+-+-+-+\n|       |\n+ +-+-+ +\n| | | | |\n+ +-+-+ +\n|       |\n+-+-+-+-+\n"),
        (4, 5, 31, &draw(4, 5, |_, _| true)),
        (1, 1, 0, "+-+\n| |\n+-+"),
        (2, 2, 2, ""),
    ];
    for (rows, cols, pairs, plan) in examples {
        assert_eq!(room_pairs::check(rows, cols, pairs, plan), Ok(()));
    }
}

#[test]
fn the_checker_counts_random_walls_as_the_oracle_does() {
    let mut random = Rng::with_seed(2);
    for _ in 0..3000 {
        let (rows, cols, density) = (random.u16(2..=9), random.u16(1..=9), random.u8(3..10));
        let plan = draw(rows.into(), cols.into(), |_, _| random.u8(..10) < density);
        let found = count_pairs(&plan);
        assert_eq!(room_pairs::check(rows, cols, found, &plan), Ok(()), "{plan}");
        let expected = found.checked_sub(1).unwrap_or(1);
        assert_eq!(
            room_pairs::check(rows, cols, expected, &plan),
            Err(Rejection::Pairs { expected, found }.into())
        );
    }
}

#[test]
fn the_checker_finds_a_foreign_character_anywhere() {
    let changed = |row: usize, col: usize, mark: &str| {
        let mut plan = PUBLISHED.to_string();
        plan.replace_range(10 * row + col..=10 * row + col, mark);
        room_pairs::check(2, 4, 1, &plan)
    };
    for (row, col) in (0..5).flat_map(|row| (0..9).map(move |col| (row, col))) {
        assert_eq!(
            changed(row, col, "é"),
            Err(Rejection::Character { row, col, found: 'é' }.into())
        );
        if (row + col) % 2 == 1 && (row % 4 == 0 || col % 8 == 0) {
            assert_eq!(changed(row, col, " "), Err(Rejection::Hole { row, col }.into()));
        }
    }
    for (row, col, found) in [(2, 2, ' '), (1, 1, '|'), (1, 2, '-'), (2, 1, '|')] {
        assert_eq!(
            changed(row, col, &found.to_string()),
            Err(Rejection::Character { row, col, found }.into())
        );
    }
}

#[test]
fn the_checker_names_a_wrong_shape() {
    let check = |plan: &str| room_pairs::check(2, 4, 1, plan);
    assert_eq!(check(""), Err(Rejection::NotImpossible.into()));
    assert_eq!(
        check(&format!("{PUBLISHED}\n\n")),
        Err(Rejection::RowCount { expected: 5, found: 6 }.into())
    );
    assert_eq!(
        check(&format!("{PUBLISHED} ")),
        Err(Rejection::RowLength { row: 4, expected: 9, found: 10 }.into())
    );
    assert_eq!(
        check(&PUBLISHED.replace("   ", " ")),
        Err(Rejection::CollapsedSpaces { row: 1 }.into())
    );
    assert_eq!(
        room_pairs::check(2, 2, 5, ""),
        Err(CheckError::Input(InputError::TooManyPairs { most: 4 }))
    );
    assert_eq!(room_pairs::check(10_001, 1, 0, ""), Err(CheckError::TooLarge));
}
