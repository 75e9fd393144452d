//! A baked level's tables as a Rust file for someone else's crate.

use std::fmt::{self, Write};

use gridbake_core::table::Kind;
use gridbake_tables::Table;
use gridbake_tables::rust::{Scope, write_compile_error, write_constant};
use gridbake_tables::source::write_line;

use super::name::Name;

/// The most bytes of one array where `usize` has 16 bits.
const MOST_ON_16_BITS: usize = i16::MAX as usize;

/// A public constant for each table. `comment` must be safe in one.
pub fn write_file(
    out: &mut dyn Write,
    name: &Name,
    comment: &[String],
    tables: &[Table],
) -> fmt::Result {
    for line in comment {
        write_line(out, format!("// {line}").trim_end(), "", "// ")?;
    }
    for table in tables {
        let suffix = if table.kind() == Kind::Distances { "_DISTANCES" } else { "" };
        if table.data.len() > MOST_ON_16_BITS {
            write_narrow_refusal(out)?;
        }
        writeln!(out, "\n/// {}.", table.contents())?;
        write_constant(out, &(name.constant() + suffix), table, Scope::User)?;
    }
    Ok(())
}

/// The compiler's own error would not say what to do.
fn write_narrow_refusal(out: &mut dyn Write) -> fmt::Result {
    writeln!(out, "\n#[cfg(target_pointer_width = \"16\")]")?;
    write_compile_error(out, "the next table is too large for a 16-bit target: try a hunt")
}
