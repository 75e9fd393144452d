//! What the page can ask, and the solution that a worker keeps between requests.

use gridbake::two_cats::{Solution, Solver};
use serde::Deserialize;
use serde_json::json;

use crate::level::{self, Level};
use crate::position::{self, Ids};
use crate::{baking, reading};

type Reply = Result<serde_json::Value, Box<dyn std::error::Error>>;

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum Request {
    /// Reads a file in any format, and does not solve it.
    Read {
        wrap: Option<bool>,
        options: reading::Options,
    },
    Solve {
        level: Level,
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
        level: Level,
        order: baking::Order,
    },
}

#[derive(Default)]
pub struct Session(Option<Solution>);

impl Session {
    pub fn answer(&mut self, request: Request, file: &[u8], solver: &Solver<'_>) -> Reply {
        match request {
            Request::Read { wrap, options } => Ok(reading::read(file, wrap, &options)?),
            Request::Solve { level } => self.solve(&level, solver),
            Request::Look { at, is_mouse_turn } => {
                Ok(position::look(self.solution()?, at, is_mouse_turn))
            }
            Request::Step { at, moves } => {
                Ok(json!({"at": position::step(&self.solution()?.layout(), at, &moves)}))
            }
            Request::Bake { level, order } => baking::bake(&level, &order, solver),
        }
    }

    fn solution(&self) -> Result<&Solution, &'static str> {
        self.0.as_ref().ok_or("no level is solved")
    }

    fn solve(&mut self, level: &Level, solver: &Solver<'_>) -> Reply {
        self.0 = None;
        let solution = self.0.insert(solver.solve(&level.board()?)?);
        let summary = solution.summary();
        Ok(json!({
            "layout": level::describe(&solution.layout()),
            "escapes": summary.escapes,
            "longest": summary.longest,
            "hardest": position::ids(summary.hardest_start),
        }))
    }
}
