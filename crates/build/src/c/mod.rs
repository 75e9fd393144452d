//! Tables as a C header that stands alone. The code is in the `.h` templates beside this file.

use std::fmt::Write;

use gridbake_core::table::Kind;
use gridbake_core::two_cats;

use crate::name::Name;
use crate::two_cats::Level;

/// Bytes go in strings, which compile far quicker than lists of numbers. C99 promises only 4,095
/// characters in one, so they are cut into pieces; the templates know this length.
const PIECE_LEN: usize = 256;

/// `description` must be safe in a comment.
pub fn header(level: &Level, name: &Name, description: &str) -> String {
    let layout = level.board.layout();
    let fill = |template: &str| {
        template
            .replace("$rows", &layout.rows().to_string())
            .replace("$cols", &layout.cols().to_string())
            .replace("$cells", &layout.cell_count().to_string())
            .replace("$NAME", &name.constant())
            .replace("$name", name.as_given())
    };
    let array = |suffix: &str, bytes: &[u8]| array(&format!("{}_{suffix}", name.as_given()), bytes);
    let is_packed = level.strategy.kind == Kind::Packed;

    let mut header = format!("/* {description}.\n");
    header += &fill(include_str!("declarations.h"));
    if level.distances.is_some() {
        header += &fill(include_str!("distance_declaration.h"));
    }
    header += &fill(include_str!("implementation.h"));
    if two_cats::is_plain(&level.board) {
        header += &fill(include_str!("grid.h"));
    } else {
        header += &array("cell_map", two_cats::cell_map(&level.board));
        header += &fill(include_str!("cell_map.h"));
    }
    header += &array("strategy", &level.strategy.data);
    header += &fill(if is_packed { include_str!("packed.h") } else { include_str!("plain.h") });
    if let Some(distances) = &level.distances {
        header += &array("distances", &distances.data);
        let width = distances.data.len() / two_cats::position_count(&layout);
        header += &fill(&include_str!("distance.h").replace("$width", &width.to_string()));
    }
    header + &fill("\n#endif /* $NAME_IMPLEMENTATION */\n")
}

fn array(name: &str, bytes: &[u8]) -> String {
    let mut source = format!("\nstatic const unsigned char {name}[][{}] = {{\n", PIECE_LEN + 1);
    for piece in bytes.chunks(PIECE_LEN) {
        source.push('"');
        for &byte in piece {
            // An octal escape ends at the first character that is no digit, and digits are escaped too.
            if byte.is_ascii_alphabetic() {
                source.push(byte.into());
            } else {
                let _ = write!(source, "\\{byte:o}");
            }
        }
        source += "\",\n";
    }
    source + "};\n"
}
