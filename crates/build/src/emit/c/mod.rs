//! Tables as a C header that stands alone. The code is in the `.h` templates beside this file.

mod data;
mod stored;
mod values;

use std::fmt::{self, Write};

use gridbake_core::table::Kind;
use gridbake_tables::source::write_line;

use crate::emit::name::Name;
pub use stored::Level;
use stored::Stored;
use values::Values;

/// What one table adds to a header.
struct Part {
    declarations: &'static str,
    decoder: &'static str,
}

/// The text of some templates, one after another.
macro_rules! templates {
    ($($name:literal),+) => {
        concat!($(include_str!(concat!($name, ".h"))),+)
    };
}

impl Part {
    fn of(kind: Kind, has_cell_map: bool) -> Self {
        let (declarations, decoder) = match kind {
            Kind::Strategy => (templates!("cats_declaration"), templates!("plain")),
            Kind::Packed => (templates!("cats_declaration"), templates!("rows", "packed")),
            Kind::Book => (
                templates!("book_declaration", "start_declaration", "cats_declaration"),
                templates!("book_moves", "book"),
            ),
            Kind::Hunt => (
                templates!("start_declaration", "hunt_declaration"),
                match has_cell_map {
                    true => templates!("book_moves", "way_on_map", "hunt", "trail"),
                    false => templates!("book_moves", "way_on_grid", "hunt", "trail"),
                },
            ),
            Kind::Mouse => (templates!("mouse_declaration"), templates!("rows", "mouse")),
            Kind::Distances => {
                (templates!("distance_declaration", "mouse_declaration"), templates!("distance"))
            }
            Kind::Floor => ("", ""),
        };
        Self { declarations, decoder }
    }
}

/// The bytes that a header's arrays take.
pub fn size(levels: &[Level<'_>]) -> usize {
    data::size(Stored::new(levels).len())
}

/// Takes one level, or several that each have a hunt. `comment` must be safe in one.
pub fn write_header(
    out: &mut dyn Write,
    name: &Name,
    comment: &[String],
    levels: &[Level<'_>],
) -> fmt::Result {
    let stored = Stored::new(levels);
    let values = Values::new(name, levels, &stored);
    let fill = |out: &mut dyn Write, template: &str| {
        values.fill(template).lines().try_for_each(|line| {
            let hyphen = if line.starts_with('#') { " \\" } else { "" };
            // An indent would be part of the message.
            let lead = if line.starts_with("#error") { "" } else { "        " };
            write_line(out, line, hyphen, lead)
        })
    };
    let tables = levels[0].tables;
    let parts = tables.iter().map(|table| Part::of(table.kind(), stored.has_cell_map));

    for (index, line) in comment.iter().enumerate() {
        let lead = if index == 0 { "/*" } else { " *" };
        write_line(out, format!("{lead} {line}").trim_end(), "", " * ")?;
    }
    fill(out, include_str!("declarations.h"))?;
    parts.clone().try_for_each(|part| fill(out, part.declarations))?;
    fill(out, include_str!("implementation.h"))?;
    data::write_reader(out, &mut stored.bytes(), stored.len(), &fill)?;
    fill(out, include_str!("number.h"))?;
    if tables[0].kind() == Kind::Hunt {
        fill(out, if levels.len() > 1 { templates!("levels") } else { templates!("one_level") })?;
    }
    fill(
        out,
        if stored.has_cell_map {
            templates!("cell_map", "cells")
        } else {
            templates!("grid", "cells")
        },
    )?;
    for part in parts {
        fill(out, part.decoder)?;
    }
    fill(out, "\n#endif /* $NAME_IMPLEMENTATION */")
}
