//! A level's table, as the command would bake it.

use std::error::Error;

use gridbake::two_cats::{Solver, Start};
use gridbake_build::{Bake, javascript_module, python_module, size_in_c};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::level::{Level, RowAndCol};

#[derive(Deserialize)]
pub struct Order {
    kind: Kind,
    language: Language,
    /// For the top of a module.
    command: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Language {
    C,
    Rust,
    Js,
    Python,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Kind {
    Hunt,
    FreeHunt,
    Book,
    FreeBook,
    Packed,
    Mouse,
    Plain,
    Distances,
}

pub fn bake(level: &Level, order: &Order, solver: &Solver<'_>) -> Result<Value, Box<dyn Error>> {
    let board = level.board()?;
    let layout = board.layout();
    let cells = level.animals.map(|place| place.and_then(|(row, col)| layout.cell(row, col)));
    let [Some(cat1), Some(cat2), mouse] = cells else { return Err("a cat has no place".into()) };
    let start = Start { cat1, cat2, mouse };
    let plain = Bake::board("level", board.clone());
    let bake = match order.kind {
        Kind::Hunt => plain.hunt().start_at(start),
        Kind::FreeHunt => plain.hunt(),
        Kind::Book => plain.book().start_at(start),
        Kind::FreeBook => plain.book().start_at(Start { mouse: None, ..start }),
        Kind::Packed => plain.packed(),
        Kind::Mouse => plain.mouse_side(),
        Kind::Plain => plain,
        Kind::Distances => plain.distances(),
    };
    let baked = bake.bake_with(solver)?;
    let levels = std::slice::from_ref(&baked);
    let source = match order.language {
        Language::C => baked.to_c(),
        Language::Rust => baked.to_rust(),
        Language::Js => javascript_module(levels, &order.command)?,
        Language::Python => python_module(levels, &order.command)?,
    };
    let place = |cell| layout.place(cell).map(RowAndCol::from);
    let chosen = baked.start().filter(|_| matches!(order.kind, Kind::FreeHunt));
    Ok(json!({
        "source": source,
        "size": if matches!(order.language, Language::C) { size_in_c(levels) } else { baked.size() },
        "bound": baked.bound().map(|bound| bound.to_string()),
        "home": chosen.map(|home| [home.cat1, home.cat2].map(place)),
        "warnings": baked.warnings(),
    }))
}
