//! A picture of a gamstick start, and the line of the formula that decides it.

use std::collections::BTreeSet;

use anyhow::Result;
use gridbake::gamstick::{Outcome, Row, Square};
use gridbake_core::gamstick::{Case, Reasoning, reasoning};

use super::{Fill, Grid, Part, Picture, Tile};

/// Longer boards are shortened to the columns that matter.
const MAX_WHOLE_BOARD: u64 = 20;
/// Larger column numbers are written under the board, and letters stand for them above it.
const MAX_INLINE_NUMBER: u64 = 9999;

pub fn explain(cols: u64, miron: Square, slava: Square) -> Result<Picture> {
    let reasoning = reasoning(cols, miron, slava)?;
    let heading = match reasoning.outcome {
        Outcome::Draw => "Draw: neither can take more than half of the board".into(),
        winner => format!("{winner} wins"),
    };
    let mut picture = vec![Part::Heading(heading)];
    picture.extend(board(cols, miron, slava, &reasoning));
    if reasoning.mirrored {
        let Reasoning { miron, slava, .. } = reasoning;
        let text = format!(
            "Miron is to the right, so the formula counts columns from the right: y1 = {miron}, y2 = {slava}."
        );
        picture.push(Part::Text(text));
    }
    picture.push(Part::Text(argument(cols, &reasoning)));
    Ok(picture)
}

/// How many columns each can keep for himself, from his own end of the board.
fn territories(cols: u64, reasoning: &Reasoning) -> (u64, u64) {
    let (fence, gap) = (reasoning.fence, reasoning.slava - reasoning.miron);
    match reasoning.case {
        Case::SameRow => (fence, cols - fence),
        Case::SameColumn => (0, 0),
        _ => (fence, if gap >= 2 { cols - fence - 1 } else { 0 }),
    }
}

fn board(cols: u64, miron: Square, slava: Square, reasoning: &Reasoning) -> [Part; 2] {
    let flip = |col: u64| if reasoning.mirrored { cols - col + 1 } else { col };
    let (mirons, slavas) = territories(cols, reasoning);
    let meeting = (0..=2)
        .filter_map(|past| reasoning.fence.checked_add(past))
        .filter(|col| (1..=cols).contains(col));
    let mut shown: BTreeSet<u64> =
        meeting.map(flip).chain([1, miron.col, slava.col, cols]).collect();
    if cols <= MAX_WHOLE_BOARD {
        shown.extend(1..=cols);
    }

    let tile = |square: Square| match flip(square.col) {
        _ if square == miron => Tile::new('M', Fill::Cat),
        _ if square == slava => Tile::new('S', Fill::Mouse),
        col if col <= mirons => Tile::new('m', Fill::Tint(0)),
        col if col > cols - slavas => Tile::new('s', Fill::Tint(3)),
        _ => Tile::new('.', Fill::Floor),
    };
    let mut legend =
        String::from("M and S are the starts, and m and s the columns that each can fence off.");
    let (mut tiles, mut previous) = (vec![Vec::new(); 3], 0);
    for (col, letter) in shown.into_iter().zip(('a'..='z').cycle()) {
        if col - previous > 1 {
            tiles.iter_mut().for_each(|row| row.push(Tile::new("...", Fill::None)));
        }
        if col > MAX_INLINE_NUMBER {
            legend += &format!(" Column {letter} is {col}.");
        }
        tiles[0].push(Tile::new(
            if col > MAX_INLINE_NUMBER { letter.to_string() } else { col.to_string() },
            Fill::None,
        ));
        tiles[1].push(tile(Square::new(Row::Top, col)));
        tiles[2].push(tile(Square::new(Row::Bottom, col)));
        previous = col;
    }
    [Part::Grids(vec![Grid { caption: Vec::new(), tiles, has_walls: false }]), Part::Text(legend)]
}

fn argument(cols: u64, reasoning: &Reasoning) -> String {
    let Reasoning { miron: y1, slava: y2, fence, .. } = *reasoning;
    let against = |columns: u128| {
        let sign = ["<", "=", ">"][((2 * columns).cmp(&cols.into()) as i8 + 1) as usize];
        format!("{} {sign} N = {cols}", 2 * columns)
    };
    let (by_miron, by_slava) = (against(fence.into()), against(u128::from(fence) + 1));
    let two_rows = format!(
        "Different rows, d = {} apart. Miron reaches both rows of column k = floor(({y1} + {y2} - 1) / 2) = {fence} first",
        y2 - y1
    );
    match reasoning.case {
        Case::SameRow => format!(
            "Same row: they walk toward each other and meet after column floor(({y1} + {y2}) / 2) = {fence}. \
             Miron keeps the cells up to there and Slava the rest, and 2 * {fence} = {by_miron}."
        ),
        Case::SameColumn => {
            "Same column, d = 0: each can shadow the other along his own row, and so keeps N cells."
                .into()
        }
        Case::MironFences => format!("{two_rows}, which fences off 2k = {by_miron} cells."),
        Case::SlavaFences => format!(
            "{two_rows}, but 2k = {by_miron}. Slava fences off all that lies past column k + 1, and that is \
             more than half, since d >= 2 and 2(k + 1) = {by_slava}."
        ),
        Case::NobodyFences if y2 - y1 < 2 => {
            format!(
                "{two_rows}, but 2k = {by_miron}. With d < 2 Miron steps into Slava's column and shadows him."
            )
        }
        Case::NobodyFences => format!(
            "{two_rows}, but 2k = {by_miron}. Slava fences off only what lies past column k + 1, and \
             2(k + 1) = {by_slava}. Where they meet, each can skip turns and wait."
        ),
    }
}
