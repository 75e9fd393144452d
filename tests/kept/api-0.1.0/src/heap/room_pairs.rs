//! The room-pairs checker.

use std::error::Error;
use std::fmt::Debug;

use gridbake::room_pairs::{self, CheckError, InputError, Rejection};

implement!(Rejection: Copy + Debug + Eq + Error);
implement!(CheckError: Copy + Debug + Eq + Error + From<Rejection>);

const _: fn(u16, u16, u64, &str) -> Result<(), CheckError> = room_pairs::check;
const _: CheckError = CheckError::OutOfMemory;

pub fn check() {
    assert_eq!(room_pairs::check(1, 2, 1, "+-+-+\n| | |\n+-+-+"), Ok(()));
    let wrong_plans = [
        ("", Rejection::NotImpossible),
        ("+-+-+\n| | |", Rejection::RowCount { expected: 3_usize, found: 2_usize }),
        (
            "+-+-+\n| | ||\n+-+-+",
            Rejection::RowLength { row: 1_usize, expected: 5_usize, found: 6_usize },
        ),
        ("+-+-+\n| |\n+-+-+", Rejection::CollapsedSpaces { row: 1_usize }),
        ("+-+-+\n| ? |\n+-+-+", Rejection::Character { row: 1_usize, col: 2_usize, found: '?' }),
        ("+-+ +\n| | |\n+-+-+", Rejection::Hole { row: 0_usize, col: 3_usize }),
        ("+-+-+\n|   |\n+-+-+", Rejection::Pairs { expected: 1_u64, found: 0_u64 }),
    ];
    for (plan, rejection) in wrong_plans {
        assert_eq!(room_pairs::check(1, 2, 1, plan), Err(CheckError::Rejected(rejection)));
        assert_eq!(CheckError::from(rejection), CheckError::Rejected(rejection));
    }
    assert_eq!(room_pairs::check(0, 2, 0, ""), Err(CheckError::Input(InputError::EmptyFloor)));
    assert_eq!(room_pairs::check(10_001, 1, 0, ""), Err(CheckError::TooLarge));
}
