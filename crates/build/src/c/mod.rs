//! Tables as a C header that stands alone. The code is in the `.h` templates beside this file.

mod constants;
mod data;

use std::fmt::{self, Write};

use gridbake_core::table::Kind;
use gridbake_core::two_cats::{self, Board};

use crate::name::Name;
use crate::source::{GENERATED, write_line};
use crate::table::Table;

/// What one table adds to a header.
struct Part {
    declarations: &'static str,
    /// The function that reads its bytes, after the header's name.
    reader: &'static str,
    decoder: &'static str,
}

/// The text of some templates, one after another.
macro_rules! templates {
    ($($name:literal),+) => {
        concat!($(include_str!(concat!($name, ".h"))),+)
    };
}

impl Part {
    fn of(kind: Kind) -> Self {
        let (declarations, decoder) = match kind {
            Kind::Strategy => (templates!("cats_declaration"), templates!("plain")),
            Kind::Packed => {
                (templates!("cats_declaration"), templates!("number", "rows", "packed"))
            }
            Kind::Book => {
                (templates!("book_declaration", "cats_declaration"), templates!("number", "book"))
            }
            Kind::Mouse => (templates!("mouse_declaration"), templates!("number", "rows", "mouse")),
            Kind::Distances => {
                (templates!("distance_declaration", "mouse_declaration"), templates!("distance"))
            }
            Kind::Floor => ("", ""),
        };
        let reader = if kind == Kind::Distances { "distances" } else { "strategy" };
        Self { declarations, reader, decoder }
    }
}

/// `description` must be safe in a comment.
pub fn write_header(
    out: &mut dyn Write,
    name: &Name,
    description: &str,
    board: &Board,
    tables: &[Table],
) -> fmt::Result {
    let layout = board.layout();
    let cell_map = if two_cats::is_plain(board) { &[] } else { &tables[0].cell_map[..] };
    let last = tables.last().map_or(&[][..], |table| &table.data);
    let numbers = [
        ("$rows", layout.rows().into()),
        ("$cols", layout.cols().into()),
        ("$cells", layout.cell_count().into()),
        ("$bytes", cell_map.len() + tables.iter().map(|table| table.data.len()).sum::<usize>()),
        ("$data_bytes", last.len()),
        ("$distance_bytes", last.len() / two_cats::position_count(&layout)),
        ("$starts", last.first_chunk().map_or(0, |&count| u16::from_le_bytes(count).into())),
    ];
    let fill = |out: &mut dyn Write, template: &str| {
        let text = template.replace("$NAME", &name.constant()).replace("$name", name.as_given());
        let text = constants::CONSTANTS
            .iter()
            .fold(text, |text, (key, number)| text.replace(key, &number.to_string()));
        let text =
            numbers.iter().fold(text, |text, (key, number)| text.replace(key, &number.to_string()));
        text.lines().try_for_each(|line| {
            write_line(out, line, if line.starts_with('#') { " \\" } else { "" }, "        ")
        })
    };

    write_line(out, &format!("/* {description}."), "", " * ")?;
    writeln!(out, " * {GENERATED}")?;
    fill(out, include_str!("declarations.h"))?;
    for table in tables {
        fill(out, Part::of(table.kind()).declarations)?;
    }
    fill(out, include_str!("implementation.h"))?;
    if cell_map.is_empty() {
        fill(out, include_str!("grid.h"))?;
    } else {
        writeln!(out, "\n/* Each cell's row, its column, and where its steps lead. */")?;
        data::write_reader(out, "cell_map", cell_map, 0, &fill)?;
        fill(out, include_str!("cell_map.h"))?;
    }
    for table in tables {
        let Part { reader, decoder, .. } = Part::of(table.kind());
        writeln!(out, "\n/* {}. */", table.contents())?;
        // A letter's value is shorter to write than the letter.
        let base = if table.kind() == Kind::Strategy { b'A' } else { 0 };
        data::write_reader(out, reader, &table.data, base, &fill)?;
        fill(out, decoder)?;
    }
    fill(out, "\n#endif /* $NAME_IMPLEMENTATION */")
}
