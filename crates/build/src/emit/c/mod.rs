//! Tables as a C header that stands alone. The code is in the `.h` templates beside this file.

mod data;
mod stored;
mod template;
mod values;

use std::fmt::{self, Write};

use gridbake_core::table::Kind;
use gridbake_tables::source::write_line;

use crate::emit::name::Name;
pub use stored::Level;
use stored::Stored;

/// The templates that read one kind of table.
fn decoder(kind: Kind) -> &'static [&'static str] {
    const ROWS: &str = include_str!("rows.h");
    const BOOK: &str = include_str!("book.h");
    match kind {
        Kind::Strategy => &[include_str!("plain.h")],
        Kind::Distances => &[include_str!("distance.h")],
        Kind::Packed => &[ROWS, include_str!("packed.h")],
        Kind::Mouse => &[ROWS, include_str!("mouse.h")],
        Kind::Book => &[BOOK],
        Kind::Hunt => &[BOOK, include_str!("hunt.h"), include_str!("trail.h")],
        Kind::Floor => &[],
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
    let values = values::of_header(name, levels, &stored);
    let fill = |out: &mut dyn Write, template: &str| {
        values.fill(template).lines().try_for_each(|line| {
            let hyphen = if line.starts_with('#') { " \\" } else { "" };
            // An indent would be part of the message.
            let lead = if line.starts_with("#error") { "" } else { "        " };
            write_line(out, line, hyphen, lead)
        })
    };
    for (index, line) in comment.iter().enumerate() {
        let lead = if index == 0 { "/*" } else { " *" };
        write_line(out, format!("{lead} {line}").trim_end(), "", " * ")?;
    }
    fill(out, include_str!("declarations.h"))?;
    fill(out, include_str!("implementation.h"))?;
    data::write_reader(out, &mut stored.bytes(), stored.len(), &fill)?;
    fill(out, include_str!("stored.h"))?;
    fill(
        out,
        if stored.has_cell_map { include_str!("cell_map.h") } else { include_str!("grid.h") },
    )?;
    fill(out, include_str!("cells.h"))?;
    for template in levels[0].tables.iter().flat_map(|table| decoder(table.kind())) {
        fill(out, template)?;
    }
    fill(out, "\n#endif /* $NAME_IMPLEMENTATION */")
}
