//! A level's table, as the command would bake it.

use gridbake::two_cats::{Hunt, Solver};
use gridbake_build::{Bake, Baked, Error, size_in_c};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::level::{Level, RowAndCol};

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Hunt,
    FreeHunt,
    Book,
    FreeBook,
    Packed,
    Mouse,
    Plain,
    Distances,
}

pub fn bake(level: &Level, kind: Kind, is_rust: bool, solver: &Solver<'_>) -> Result<Value, Error> {
    let places =
        Vec::from_iter(level.animals.iter().flatten().map(|(row, col)| format!("{row},{col}")));
    let start = |animals: usize| places[..animals.min(places.len())].join(" ");
    let plain = Bake::board("level", level.board()?);
    let bake = match kind {
        Kind::Hunt => plain.hunt().start(&start(3)),
        Kind::FreeHunt => plain.hunt(),
        Kind::Book => plain.book().start(&start(3)),
        Kind::FreeBook => plain.book().start(&start(2)),
        Kind::Packed => plain.packed(),
        Kind::Mouse => plain.mouse_side(),
        Kind::Plain => plain,
        Kind::Distances => plain.distances(),
    };
    let baked = bake.bake_with(solver)?;
    let size = if is_rust { baked.size() } else { size_in_c(std::slice::from_ref(&baked)) };
    let source = if is_rust { baked.to_rust() } else { baked.to_c() };
    Ok(json!({
        "source": source,
        "size": size,
        "bound": baked.bound().map(|bound| bound.to_string()),
        "home": matches!(kind, Kind::FreeHunt).then(|| home(&baked)),
        "warnings": baked.warnings(),
    }))
}

/// The cats' places in a hunt's home.
fn home(baked: &Baked) -> Option<[RowAndCol; 2]> {
    let file = baked.to_bytes();
    let hunt = Hunt::from_bytes(&file).ok()?;
    let place = |cell| hunt.layout().place(cell).map(RowAndCol::from);
    Some([place(hunt.start().cat1)?, place(hunt.start().cat2)?])
}
