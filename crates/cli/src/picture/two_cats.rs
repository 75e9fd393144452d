//! Pictures of a chase.

use std::cell::RefCell;
use std::collections::HashMap;

use gridbake::two_cats::{
    self, CatMoves, Cats, Distance, Layout, Mouse, Move, Position, Rejection, Solution, Turn,
};
use gridbake_core::two_cats::position_index;

use super::scenery::{Scenery, place};
use super::{Fill, HEATS, Part, Picture, Tile, trails};
use crate::output::count;

/// Past either of these, a chase is drawn as trails on one board.
const MAX_FRAMES: usize = 12;
const MAX_TILES: usize = 600;

const LEGEND: &str = "1 and 2 are the cats, B both, m the mouse and X the capture.";
const FRAMES_LEGEND: &str =
    "Each picture has the moves of cat 1 and cat 2, then the mouse's reply.";
const PLACES_LEGEND: &str = "Places are (row, column), from 0.";

pub fn describe(layout: &Layout<'_>, Position { cat1, cat2, mouse }: Position) -> String {
    format!(
        "cats at {} and {}, mouse at {}",
        place(layout, cat1),
        place(layout, cat2),
        place(layout, mouse)
    )
}

/// The chase from `start`, or else the hardest one, and a heat map for its cats.
pub fn explain(solution: &Solution, start: Option<Position>) -> Picture {
    let (layout, is_hardest) = (solution.layout(), start.is_none());
    let start = start.unwrap_or(solution.summary().hardest_start);
    let chase = Chase::play(solution, solution, start);
    let (moves, from) = (count(chase.turns.len(), "move"), describe(&layout, start));
    let heading = match chase.repeats_from {
        Some(_) => format!("The mouse escapes from {from}"),
        None if is_hardest => format!("The longest chase takes {moves}, from {from}"),
        None => format!("The chase takes {moves}, from {from}"),
    };
    let scenery = Scenery::new(&layout);
    let mut picture = vec![Part::Heading(heading)];
    picture.extend(chase.parts("Both sides are perfect. ", &scenery));
    picture.extend(heat_map(solution, &scenery, start));
    picture
}

/// The board alone, under the place of its top left corner.
pub fn level(layout: &Layout<'_>) -> Picture {
    let scenery = Scenery::new(layout);
    vec![Part::Grids(vec![
        scenery.grid(vec![format!("as read, from {}", scenery.corner())], |_| scenery.floor()),
    ])]
}

/// The mouse's run that beats a strategy, or the position of an impossible step.
pub fn rejection(layout: &Layout<'_>, strategy: &str, rejection: &Rejection) -> Option<Picture> {
    let scenery = Scenery::new(layout);
    let (start, mouse_moves) = match rejection {
        Rejection::TooSlow { start, mouse_moves }
        | Rejection::Endless { start, mouse_moves, .. } => (*start, mouse_moves),
        Rejection::Step { position, .. } => {
            let caption = vec!["1 and 2 are the cats, B both, m the mouse".into()];
            return Some(vec![Part::Grids(vec![scenery.animals(caption, *position)])]);
        }
        _ => return None,
    };
    let run = Run { layout: *layout, strategy, replies: RefCell::new(mouse_moves.iter()) };
    let chase = Chase::play(&run, &run, start);
    let mut picture = vec![Part::Heading("The mouse's run".into())];
    picture.extend(chase.parts("", &scenery));
    Some(picture)
}

/// Someone's letters, and the mouse's replies that beat them.
struct Run<'a> {
    layout: Layout<'a>,
    strategy: &'a str,
    replies: RefCell<std::slice::Iter<'a, Move>>,
}

impl Cats for Run<'_> {
    fn layout(&self) -> Layout<'_> {
        self.layout
    }

    fn cat_moves(&self, position: Position) -> Option<CatMoves> {
        let letter = self.strategy.as_bytes().get(position_index(&self.layout, position)?)?;
        CatMoves::from_letter(char::from(*letter))
    }
}

impl Mouse for Run<'_> {
    fn layout(&self) -> Layout<'_> {
        self.layout
    }

    fn mouse_move(&self, _: Position) -> Option<Move> {
        self.replies.borrow_mut().next().copied()
    }
}

struct Chase {
    start: Position,
    turns: Vec<Turn>,
    /// The number of turns after which the last position was first reached.
    repeats_from: Option<usize>,
}

impl Chase {
    /// Plays until the capture, a repeated position, or a side has no move.
    fn play(cats: &impl Cats, mouse: &impl Mouse, start: Position) -> Self {
        let (mut turns, mut seen) = (Vec::new(), HashMap::from([(start, 0)]));
        let repeats_from = two_cats::chase(cats, mouse, start).find_map(|turn| {
            turns.push(turn);
            seen.insert(turn.after, turns.len())
        });
        Self { start, turns, repeats_from }
    }

    fn parts(&self, preface: &str, scenery: &Scenery<'_>) -> Vec<Part> {
        let last = self.turns.len();
        let legend = |how| Part::Text(format!("{preface}{LEGEND} {how} {PLACES_LEGEND}"));
        let mut parts = if last < MAX_FRAMES && (last + 1) * scenery.area() <= MAX_TILES {
            vec![legend(FRAMES_LEGEND), self.frames(scenery)]
        } else {
            vec![legend(trails::LEGEND), self.trails(scenery), self.list()]
        };
        if let Some(first) = self.repeats_from {
            let earlier =
                if first == 0 { "at the start".into() } else { format!("after move {first}") };
            let period = count(last - first, "move");
            parts.push(Part::Text(format!("After move {last} all three are where they were {earlier}: a loop of {period}, for ever.")));
        }
        parts
    }

    fn frames(&self, scenery: &Scenery<'_>) -> Part {
        // Captions of one width keep the pictures in columns.
        let caption = |lines: [String; 3]| lines.map(|line| format!("{line:<11}")).to_vec();
        let start =
            scenery.animals(caption([String::new(), String::new(), "start".into()]), self.start);
        let frame = |(number, Turn { cats, mouse, after, .. }): (usize, &Turn)| {
            let reply = mouse.map_or("caught".into(), |reply| format!("mouse {reply}"));
            scenery.animals(
                caption([format!("move {number}"), format!("{} {}", cats.cat1, cats.cat2), reply]),
                *after,
            )
        };
        Part::Grids([start].into_iter().chain((1..).zip(&self.turns).map(frame)).collect())
    }

    fn trails(&self, scenery: &Scenery<'_>) -> Part {
        let positions = || [self.start].into_iter().chain(self.turns.iter().map(|turn| turn.after));
        let trails = [0, 1, 2].map(|animal| {
            positions().map(|at| scenery.tile_of([at.cat1, at.cat2, at.mouse][animal])).collect()
        });
        let mut board = scenery.animals(Vec::new(), self.start);
        if let Some(end) = positions().last().filter(|end| end.is_caught()) {
            let (row, col) = scenery.tile_of(end.mouse);
            if let tile @ Tile { fill: Fill::Floor, .. } = &mut board.tiles[row][col] {
                (tile.label, tile.fill) = ("X".into(), Fill::Mouse);
            }
        }
        Part::Trails(board, trails)
    }

    fn list(&self) -> Part {
        let initial = |step: Move| ['.', 'U', 'D', 'L', 'R'][step as usize];
        let word = |turn: &Turn| {
            [turn.cats.cat1, turn.cats.cat2].into_iter().chain(turn.mouse).map(initial).collect()
        };
        let words: Vec<String> = self.turns.iter().map(word).collect();
        Part::Text(format!(
            "Here are the moves of cat 1, cat 2 and the mouse in each turn, with . for a stay: {}",
            words.join(" ")
        ))
    }
}

fn heat_map(solution: &Solution, scenery: &Scenery<'_>, start: Position) -> [Part; 3] {
    let distance = |mouse| solution.distance(Position { mouse, ..start });
    let moves = |mouse| {
        if let Some(Distance::Capture(moves)) = distance(mouse) {
            Some(usize::from(moves))
        } else {
            None
        }
    };
    let longest = solution.layout().cells().filter_map(moves).max().unwrap_or(1);
    let grid = scenery.grid(Vec::new(), |cell| match (distance(cell), moves(cell)) {
        (_, Some(moves)) => {
            Tile::new(moves, Fill::Heat((moves - 1) * (HEATS - 1) / (longest - 1).max(1)))
        }
        (Some(_), _) => Tile::new('*', Fill::Escape),
        (None, _) => Tile::new('C', Fill::Cat),
    });
    let legend = "For each cell that the mouse could start on. C is a cat, and * an escape.";
    [
        Part::Heading("Moves to capture, from the cats' start".into()),
        Part::Text(legend.into()),
        Part::Grids(vec![grid]),
    ]
}
