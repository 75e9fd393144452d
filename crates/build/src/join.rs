//! Several levels in one C header.

use gridbake_core::table::Kind;
use gridbake_tables::source::Written;

use crate::baked::Baked;
use crate::emit::name::Name;
use crate::emit::{self, c};
use crate::error::Error;

/// Their count must fit C's smallest `int`.
const MAX_LEVELS: usize = 10_000;

/// One C header for several baked [hunts](crate::Bake::hunt), which share its decoder. Its names
/// start with `name`, and `NAME_select` picks a level by its place in `hunts`.
///
/// Rust needs no such thing, since all `Hunt`s share a decoder already.
///
/// ```
/// use gridbake_build::{Bake, join_hunts};
///
/// let hunt = |map| Bake::map_text("level", map).marks("GG").hunt().bake();
/// let header = join_hunts("chase", &[hunt("G...G")?, hunt("G.G\n...")?])?;
/// assert!(header.contains("#define CHASE_LEVELS 2"));
/// # Ok::<(), gridbake_build::Error>(())
/// ```
///
/// # Errors
/// If the name is not an identifier, a table is not a hunt, or there are none or over 10,000.
pub fn join_hunts(name: &str, hunts: &[Baked]) -> Result<String, Error> {
    let name = Name::new(name)?;
    if !(1..=MAX_LEVELS).contains(&hunts.len()) {
        return Err(Error::new("a header takes from 1 to 10,000 hunts"));
    }
    let mut comment = vec![
        format!("Hunts of two cats on {} levels.", hunts.len()),
        emit::generated(Kind::Hunt.version()),
    ];
    for (level, baked) in hunts.iter().enumerate() {
        if baked.tables[0].kind() != Kind::Hunt {
            return Err(Error::new(format_args!(
                "level {level} is not a hunt; bake it with .hunt()"
            )));
        }
        comment.extend([String::new(), format!("Level {level}: {}.", baked.description)]);
        comment.extend(baked.details());
    }
    if let [only] = hunts {
        comment = only.comment();
    }
    let levels = c_levels(hunts);
    Ok(Written(|out: &mut dyn std::fmt::Write| c::write_header(out, &name, &comment, &levels))
        .to_string())
}

/// The bytes that the tables take in a C program: those of one level's header, or of several hunts'
/// [joined](join_hunts) one. The decoder comes on top. A floor has no C form, and counts for nothing.
#[must_use]
pub fn size_in_c(baked: &[Baked]) -> usize {
    let levels = c_levels(baked);
    if levels.is_empty() { 0 } else { c::size(&levels) }
}

fn c_levels(baked: &[Baked]) -> Vec<c::Level<'_>> {
    baked.iter().filter_map(Baked::c_level).collect()
}
