//! A solved level, and what the page asks of it.

use std::error::Error;

use gridbake::two_cats::{
    self, Board, CatMoves, Cell, Distance, Edges, Layout, MapFormat, MapReader, Move, Place,
    Position, Solution,
};
use gridbake_build::Bake;
use serde::Deserialize;
use serde_json::{Value, json};

type Reply = Result<Value, Box<dyn Error>>;
/// The ids of cat 1, cat 2 and the mouse.
type Ids = [u16; 3];

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum Request {
    /// Reads a map in any format, and does not solve it.
    Read {
        text: String,
        wrap: bool,
        blocked: Option<String>,
    },
    /// Solves the area that has `near`, if that is open.
    Solve {
        text: String,
        wrap: bool,
        is_drawn: bool,
        near: Option<(u16, u16)>,
    },
    Look {
        at: Ids,
        is_mouse_turn: bool,
    },
    /// The cats' two move values, or the mouse's one.
    Step {
        at: Ids,
        moves: Vec<u8>,
    },
    Bake {
        kind: Kind,
        is_rust: bool,
        at: Ids,
    },
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Book,
    FreeBook,
    Packed,
    Mouse,
    Plain,
    Distances,
}

#[derive(Default)]
pub struct Session(Option<(Board, Solution)>);

impl Session {
    pub fn answer(&mut self, request: Request) -> Reply {
        match request {
            Request::Read { text, wrap, blocked } => {
                let map = blocked
                    .as_deref()
                    .map_or(reader(wrap), |walls| reader(wrap).blocked(walls))
                    .read(&text)?;
                Ok(json!({"note": map.to_string(), "layout": describe(&map.board().layout())}))
            }
            Request::Solve { text, wrap, is_drawn, near } => {
                let reader =
                    if is_drawn { reader(wrap).format(MapFormat::Tiles) } else { reader(wrap) };
                let chosen = near.and_then(|place| reader.area(place.into()).read(&text).ok());
                self.solve(chosen.map_or_else(|| reader.read(&text), Ok)?.into_board())
            }
            Request::Look { at, is_mouse_turn } => {
                Ok(look(&self.level()?.1, position(at), is_mouse_turn))
            }
            Request::Step { at, moves } => {
                let layout = self.level()?.0.layout();
                let after = match moves[..] {
                    [cat1, cat2] => layout.move_cats(
                        position(at),
                        CatMoves { cat1: cat1.try_into()?, cat2: cat2.try_into()? },
                    ),
                    [mouse] => layout.move_mouse(position(at), mouse.try_into()?),
                    _ => None,
                };
                Ok(json!({"at": after.map(ids)}))
            }
            Request::Bake { kind, is_rust, at } => bake(self.level()?.0.clone(), kind, is_rust, at),
        }
    }

    fn level(&self) -> Result<&(Board, Solution), &'static str> {
        self.0.as_ref().ok_or("no level is solved")
    }

    fn solve(&mut self, board: Board) -> Reply {
        self.0 = None;
        let solution = two_cats::solve(&board)?;
        let summary = solution.summary();
        let reply = json!({
            "layout": describe(&board.layout()),
            "escapes": summary.escapes,
            "longest": summary.longest,
            "hardest": ids(summary.hardest_start),
        });
        self.0 = Some((board, solution));
        Ok(reply)
    }
}

fn reader<'a>(wrap: bool) -> MapReader<'a> {
    MapReader::new().edges(if wrap { Edges::Wrapped } else { Edges::Closed })
}

fn position([cat1, cat2, mouse]: Ids) -> Position {
    Position::new(cat1.into(), cat2.into(), mouse.into())
}

fn ids(Position { cat1, cat2, mouse }: Position) -> Ids {
    [cat1, cat2, mouse].map(Cell::id)
}

/// Each cell's place, and where each move leads from it.
fn describe(layout: &Layout<'_>) -> Value {
    let place = |cell| layout.place(cell).map(|Place { row, col }| [row, col]);
    let steps = |cell| Move::ALL.map(|step| layout.step(cell, step).map(Cell::id));
    let (places, steps): (Vec<_>, Vec<_>) =
        layout.cells().map(|cell| (place(cell), steps(cell))).unzip();
    json!({"rows": layout.rows(), "cols": layout.cols(), "places": places, "steps": steps})
}

/// The cats' moves that are left under best play, the best move, and the same count for a mouse on
/// each cell. A count is 0 where the mouse is caught, and null where it escapes.
fn look(solution: &Solution, at: Position, is_mouse_turn: bool) -> Value {
    let layout = solution.layout();
    let moves_left = |at| match solution.distance(at) {
        None => Some(0),
        Some(Distance::Capture(moves)) => Some(moves),
        Some(Distance::Escape) => None,
    };
    let (left, best) = match solution.mouse_move(at).filter(|_| is_mouse_turn) {
        Some(reply) => {
            (moves_left(layout.move_mouse(at, reply).unwrap_or(at)), Some(vec![reply as u8]))
        }
        None => (
            moves_left(at),
            solution.cat_moves(at).map(|moves| vec![moves.cat1 as u8, moves.cat2 as u8]),
        ),
    };
    let heat = Vec::from_iter(layout.cells().map(|mouse| moves_left(Position { mouse, ..at })));
    json!({"left": left, "best": best, "heat": heat})
}

fn bake(board: Board, kind: Kind, is_rust: bool, [cat1, cat2, mouse]: Ids) -> Reply {
    let plain = Bake::board("level", board);
    let bake = match kind {
        Kind::Book => plain.book().start(&format!("{cat1} {cat2} {mouse}")),
        Kind::FreeBook => plain.book().start(&format!("{cat1} {cat2}")),
        Kind::Packed => plain.packed(),
        Kind::Mouse => plain.mouse_side(),
        Kind::Plain => plain,
        Kind::Distances => plain.distances(),
    };
    let baked = bake.bake()?;
    let source = if is_rust { baked.to_rust() } else { baked.to_c() };
    Ok(json!({"source": source, "size": baked.size(), "warnings": baked.warnings()}))
}
