//! Seeded junk for every parser, checker and call. What is accepted must still make sense.

use fastrand::Rng;
use gridbake::room_pairs::{self, Floor, Side};
use gridbake::two_cats::{
    self, Cell, Distances, Edges, Map, Move, PackedStrategy, Position, Strategy,
};

const PIECES: [&str; 40] = [
    "\n",
    "\n",
    "\n",
    "\r",
    " ",
    "  ",
    "\t",
    ",",
    ";",
    "\"",
    "#",
    "%",
    ".",
    "..",
    "+",
    "o",
    "-",
    "|",
    "+-+",
    "| |",
    "0",
    "1",
    "2",
    "3x",
    "99999999999999999999",
    "type octile\n",
    "height 2\n",
    "width 2\n",
    "map\n",
    "@",
    "abc",
    "```",
    "é",
    "\u{a0}",
    "\u{feff}",
    "\u{2003}",
    "\0",
    "K",
    "F",
    "A",
];

fn pick<T: Copy>(random: &mut Rng, items: &[T]) -> T {
    items[random.u32(..items.len() as u32) as usize]
}

/// `text` with a few pieces put in, or put in place of a character.
fn mutate(random: &mut Rng, text: &str) -> String {
    let mut parts: Vec<&str> = text.split_inclusive(|_| true).collect();
    for _ in 0..random.u8(..if text.is_empty() { 16 } else { 4 }) {
        let (at, piece) = (random.u32(..=parts.len() as u32) as usize, pick(random, &PIECES));
        parts.splice(
            at..(at + usize::from(random.bool())).min(parts.len()),
            random.bool().then_some(piece),
        );
    }
    parts.concat()
}

fn side(random: &mut Rng) -> u16 {
    pick(random, &[0, 1, 1, 2, 2, 3, 5, 20, 255, 256, 1025, 10_001, 32_768, u16::MAX - 1, u16::MAX])
}

#[test]
fn maps() {
    let seeds = [
        "",
        "+-+-+\n|   |\n+ +-+\n|   |\n+-+-+",
        "type octile\nheight 2\nwidth 2\nmap\n..\n.@",
        "0,0\n1,0",
        "# #\n. .",
    ];
    let (mut random, mut read) = (Rng::with_seed(1), 0);
    for _ in 0..60_000 {
        let seed = pick(&mut random, &seeds);
        let (text, blocked) = (mutate(&mut random, seed), pick(&mut random, &PIECES));
        match Map::parse(
            &text,
            pick(&mut random, &[Edges::Closed, Edges::Wrapped]),
            (random.u8(..4) == 0).then_some(blocked),
        ) {
            Ok(map) => {
                let layout = map.board().layout();
                assert!(layout.cells().all(|cell| {
                    layout.place(cell).and_then(|place| layout.cell(place.row, place.col))
                        == Some(cell)
                }));
                read += 1;
            }
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{text:?}"),
        }
    }
    assert!(read > 10_000);
}

#[test]
fn checkers() {
    let mut random = Rng::with_seed(2);
    for _ in 0..30_000 {
        let (strategy, plan) =
            (mutate(&mut random, "KMCKKFKFFBGF"), mutate(&mut random, "+-+-+\n| | |\n+-+-+"));
        let (rows, cols) = (side(&mut random), side(&mut random));
        for (rows, cols) in [(3, 1), (rows, cols)] {
            assert!(
                two_cats::check(rows, cols, &strategy)
                    .map_or_else(|error| !error.to_string().is_empty(), |()| strategy.len() <= 12)
            );
        }
        for (rows, cols, pairs) in [(1, 2, 1), (rows, cols, random.u64(..) >> random.u8(..64))] {
            assert!(
                room_pairs::check(rows, cols, pairs, &plan)
                    .map_or_else(|error| !error.to_string().is_empty(), |()| plan.starts_with('+'))
            );
        }
    }
}

#[test]
fn constructions() {
    let mut random = Rng::with_seed(3);
    for _ in 0..100_000 {
        let (rows, cols, pairs) =
            (side(&mut random), side(&mut random), random.u64(..) >> random.u8(..64));
        let constructed = room_pairs::construct(rows, cols, pairs);
        assert_eq!(
            constructed.is_ok(),
            rows > 0 && cols > 0 && pairs <= room_pairs::max_pairs(rows, cols)
        );
        if let Ok(Some(plan)) = constructed {
            let (row, col) = (side(&mut random), side(&mut random));
            let wall = plan.has_wall(
                row,
                col,
                pick(&mut random, &[Side::Top, Side::Bottom, Side::Left, Side::Right]),
            );
            assert_eq!(wall.is_some(), row < rows && col < cols);
        }
    }
}

#[test]
fn small_tables_with_random_header_fields() {
    let (mut random, mut loaded) = (Rng::with_seed(4), 0);
    let letters = "AYZ".repeat(400);
    for _ in 0..200_000 {
        let (cells, mapped, len) = (
            random.u16(..5),
            random.u8(..2),
            pick(&mut random, &[0u32, 2, 4, 11, 12, 24, 34, 36, 99]),
        );
        let mut header =
            vec![b'G', b'R', b'D', b'B', 1, pick(&mut random, b"SDPF"), random.u8(..2), mapped];
        header.extend(
            [side(&mut random), side(&mut random), cells]
                .into_iter()
                .flat_map(u16::to_le_bytes)
                .chain(len.to_le_bytes()),
        );
        header.extend(
            (0..12 * cells * u16::from(mapped)).map(|_| pick(&mut random, &[0, 0, 0, 1, 2, 255])),
        );
        let data: Vec<u8> =
            (0..len).map(|_| pick(&mut random, &[0, 0, 0, 0, 1, 31, 200, 255])).collect();
        let text = &letters[..len as usize];

        let mut cell = || Cell::new(pick(&mut random, &[0, 1, 2, 3, u16::MAX]));
        let position = Position::new(cell(), cell(), cell());
        let answers = [
            Strategy::from_v1(&header, text)
                .map(|table| (table.layout(), table.cat_moves(position).is_some())),
            PackedStrategy::from_v1(&header, &data)
                .map(|table| (table.layout(), table.cat_moves(position).is_some())),
            Distances::from_v1(&header, &data)
                .map(|table| (table.layout(), table.mouse_move(position).is_some())),
        ];
        for (layout, has_answer) in answers.into_iter().flatten() {
            assert!(!has_answer || !position.is_caught());
            let reached = Move::ALL
                .map(|step| layout.step(position.cat1, step))
                .into_iter()
                .chain([layout.cell(0, 1)]);
            assert!(reached.flatten().all(|cell| layout.place(cell).is_some()));
            loaded += 1;
        }
        if let Ok(floor) = Floor::from_v1(&header, text) {
            assert!(floor.get(0).is_some() && floor.get(u64::MAX).is_none());
        }
    }
    assert!(loaded > 1000);
}
