//! Why an answer was rejected, whatever its problem.

use gridbake_judge::Case;
use gridbake_judge::verify::Reason;

use super::{Picture, room_pairs, two_cats};
use crate::subject::Subject;

/// The mouse's run that beats a strategy, or the rooms that were counted.
pub fn of(subject: &Subject, answer: &[impl AsRef<str>], reason: &Reason) -> Option<Picture> {
    let rows: Vec<&str> = answer.iter().map(AsRef::as_ref).collect();
    match (reason, subject) {
        (Reason::Strategy(rejection), _) => {
            two_cats::rejection(&subject.board().ok()?.layout(), rows.first()?, rejection)
        }
        (Reason::Plan(_), &Subject::Contest(Case::RoomPairs { rows: floor_rows, cols, .. })) => {
            room_pairs::counted(floor_rows, cols, &rows).ok()
        }
        _ => None,
    }
}
