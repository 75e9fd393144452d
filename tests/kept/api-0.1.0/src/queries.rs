//! The answers of the calls that need no heap, beyond those in `constants.rs`.

use gridbake::TableError;
use gridbake::gamstick::{self, CheckError, Outcome, Row, Square, StartError};
use gridbake::room_pairs::{self, InputError};
use gridbake::two_cats::{self, Cell, Distance, Place, Position, Strategy};

pub fn check() {
    gamstick_games();
    room_plans();
    baked_grids();
    the_rule_catches_the_mouse();
    damaged_headers();
}

fn gamstick_games() {
    let top = |col| Square::new(Row::Top, col);
    let word = |miron, slava| gamstick::outcome(5, miron, slava).unwrap().to_string();
    assert_eq!(word(top(2), top(4)), "Miron");
    assert_eq!(word(top(1), top(3)), "Slava");
    assert_eq!(word(top(1), Square::new(Row::Bottom, 4)), "Draw");

    assert_eq!(gamstick::outcome(0, top(1), top(2)), Err(StartError::NoColumns));
    assert_eq!(gamstick::outcome(3, top(4), top(2)), Err(StartError::MironOffBoard));
    assert_eq!(gamstick::outcome(3, top(1), top(4)), Err(StartError::SlavaOffBoard));

    let check = |slava, answer| gamstick::check(5, top(2), slava, answer);
    assert_eq!(check(top(4), "Miron"), Ok(()));
    assert_eq!(check(top(4), "Draw"), Err(CheckError::Rejected { expected: Outcome::Miron }));
    assert_eq!(check(top(2), "Draw"), Err(CheckError::Start(StartError::SameSquare)));
}

fn room_plans() {
    const TWO_ROOMS: &str = "+-+-+\n| | |\n+-+-+";
    let plan = room_pairs::construct(1, 2, 1).unwrap().unwrap();
    assert_eq!((plan.to_string().as_str(), plan.as_baked_str()), (TWO_ROOMS, Some(TWO_ROOMS)));
    assert!(plan.rows().map(|row| row.to_string()).eq(TWO_ROOMS.lines()));
    assert_eq!(room_pairs::construct_without_table(1, 2, 1), Ok(Some(plan)));
    assert_eq!(room_pairs::lookup(1, 2, 1), Some(TWO_ROOMS));
    assert_eq!(room_pairs::baked::<1, 2>().get(1), Some(TWO_ROOMS));

    assert_eq!((room_pairs::construct(2, 2, 2), room_pairs::lookup(2, 2, 2)), (Ok(None), Some("")));
    assert_eq!(room_pairs::construct(0, 2, 0), Err(InputError::EmptyFloor));
    assert_eq!(room_pairs::construct(2, 2, 5), Err(InputError::TooManyPairs { most: 4_u64 }));
}

fn baked_grids() {
    let strategy = two_cats::lookup(3, 1).unwrap();
    assert_eq!(strategy.to_string(), "KMCKKFKFFBGF");
    let letter = |position| strategy.cat_moves(position).unwrap().letter();
    assert!(strategy.layout().positions().map(letter).eq(strategy.as_str().chars()));
    assert!(strategy.layout().cells().rev().map(Cell::id).eq([2, 1, 0]));

    let corners = Position::new(Cell::new(0), Cell::new(0), Cell::new(19));
    let distances = two_cats::lookup_distances(5, 4).unwrap();
    assert_eq!(distances.distance(corners), Some(Distance::Capture(7)));
    assert_eq!((two_cats::lookup(1, 1), two_cats::lookup_distances(1, 1)), (None, None));
}

fn the_rule_catches_the_mouse() {
    let (mut cats, mouse) = ([Place::new(0, 0); 2], Place::new(99, 49));
    assert!((0..two_cats::turn_limit(100, 50)).any(|_| {
        let moves = two_cats::rule(cats[0], cats[1], mouse);
        cats = [cats[0].step(moves.cat1).unwrap(), cats[1].step(moves.cat2).unwrap()];
        cats.contains(&mouse)
    }));
}

fn damaged_headers() {
    let with_byte = |offset: usize, byte| {
        let mut header = *b"GRDB\x01S\0\0\x02\0\x01\0\x02\0\x02\0\0\0";
        header[offset] = byte;
        Strategy::from_v1(&header, "KF").err()
    };
    assert_eq!(with_byte(0, b'P'), Some(TableError::Foreign));
    assert_eq!(with_byte(4, 2), Some(TableError::Version));
    assert_eq!(with_byte(12, 7), Some(TableError::Header));
}
