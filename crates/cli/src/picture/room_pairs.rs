//! Pictures of a plan's rooms.

use anyhow::{Result, bail};
use gridbake::room_pairs::construct;
use gridbake_core::room_pairs::rooms_of;

use super::{Fill, Grid, Part, Picture, TINTS, Tile};
use crate::output::count;

const MAX_SIDE: u16 = 100;

pub fn explain(rows: u16, cols: u16, pairs: u64) -> Result<Picture> {
    check_size(rows, cols)?;
    let Some(plan) = construct(rows, cols, pairs)? else { return why_impossible() };
    counted(rows, cols, &plan.to_string().lines().collect::<Vec<_>>())
}

/// A well-formed drawing with its rooms numbered, and the list of those that are adjacent.
pub fn counted(rows: u16, cols: u16, drawing: &[&str]) -> Result<Picture> {
    check_size(rows, cols)?;
    let Counted { grid, rooms, pairs } = Counted::new(rows, cols, drawing)?;
    let heading =
        format!("{}, and {} of them adjacent", count(rooms, "room"), count(pairs.len(), "pair"));
    let list: Vec<String> =
        pairs.iter().map(|(one, other)| format!("{}:{}", one + 1, other + 1)).collect();
    let list = if list.is_empty() { "none".into() } else { list.join(" ") };
    Ok(vec![
        Part::Heading(heading),
        Part::Grids(vec![grid]),
        Part::Text(format!("Adjacent: {list}")),
    ])
}

fn check_size(rows: u16, cols: u16) -> Result<()> {
    if rows.max(cols) > MAX_SIDE {
        bail!(
            "the limit for a picture of a floor is {MAX_SIDE} cells a side; `solve` prints the plan"
        );
    }
    Ok(())
}

fn why_impossible() -> Result<Picture> {
    let example = |pairs: u64| {
        let plan = construct(2, 2, pairs)?.map(|plan| plan.to_string()).unwrap_or_default();
        let Counted { grid, rooms, .. } = Counted::new(2, 2, &plan.lines().collect::<Vec<_>>())?;
        Ok(Grid { caption: vec![count(rooms, "room"), count(pairs, "pair")], ..grid })
    };
    let why = "The four cells form a ring, and walls cut it into arcs, each a room. One room has no \
        neighbour, and two rooms are one pair however they touch. With three or four, each touches \
        the next round the ring, which makes three or four pairs. Nothing makes two.";
    Ok(vec![
        Part::Heading("No plan of a 2x2 floor has 2 adjacent pairs: it is impossible".into()),
        Part::Text(why.into()),
        Part::Grids([0, 1, 3, 4].into_iter().map(example).collect::<Result<_>>()?),
    ])
}

struct Counted {
    grid: Grid,
    rooms: u32,
    /// Sorted, the lower room first.
    pairs: Vec<(u32, u32)>,
}

impl Counted {
    fn new(rows: u16, cols: u16, drawing: &[&str]) -> Result<Self> {
        let mut pairs = Vec::new();
        let rooms = rooms_of(rows, cols, drawing, |one, other| pairs.push((one, other)))?;

        // Pairs come in order of their higher room, which takes a tint that its lower neighbours lack.
        let mut tints: Vec<usize> = (0..rooms.rooms as usize).map(|room| room % TINTS).collect();
        for neighbours in pairs.chunk_by(|one, other| one.1 == other.1) {
            let room = neighbours[0].1 as usize;
            let is_free =
                |tint: &usize| neighbours.iter().all(|&(lower, _)| tints[lower as usize] != *tint);
            tints[room] = (room..room + TINTS).map(|tint| tint % TINTS).find(is_free).unwrap_or(0);
        }
        pairs.sort_unstable();

        let tile = |row: usize, col: usize, room: u32| {
            let (y, x) = (2 * row + 1, 2 * col + 1);
            let walls = [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]
                .map(|(y, x)| drawing[y].as_bytes()[x] != b' ');
            Tile { walls, ..Tile::new(room + 1, Fill::Tint(tints[room as usize])) }
        };
        let lines = rooms.room_of_cell.chunks(cols.into()).enumerate();
        let tiles = lines.map(|(row, line)| {
            line.iter().enumerate().map(|(col, &room)| tile(row, col, room)).collect()
        });
        Ok(Self {
            grid: Grid { caption: Vec::new(), tiles: tiles.collect(), has_walls: true },
            rooms: rooms.rooms,
            pairs,
        })
    }
}
