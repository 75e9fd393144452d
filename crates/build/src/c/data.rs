//! A table's bytes as C arrays, and the function that reads one of them.
//!
//! No letter stands for itself here, since a compiler may translate it to another character set.

use std::fmt::{self, Write};

use crate::source::MAX_COLUMNS;

/// Up to here, a table may be for a chip whose compiler translates even a string's escapes, so it
/// is lists of numbers. Past it those would be slow to compile. implementation.h has this limit too.
const MOST_AS_NUMBERS: usize = 1 << 18;
/// An AVR's arrays must stay under 32 KiB.
const LIST_LEN: usize = 32_000;
/// C99 promises only 4,095 characters in a string.
const STRING_LEN: usize = 256;
const INDENT: &str = "    ";

/// Writes a template with the header's name and numbers filled in.
type Fill<'a> = &'a dyn Fn(&mut dyn Write, &str) -> fmt::Result;

/// Defines `NAME_reader(at)`, which gives a byte less `base`, or 0 past the end.
pub fn write_reader(
    out: &mut dyn Write,
    reader: &str,
    bytes: &[u8],
    base: u8,
    fill: Fill<'_>,
) -> fmt::Result {
    let mut body = String::new();
    if bytes.len() <= MOST_AS_NUMBERS {
        let numbers = spellings(base, |byte| format!("{byte}, "));
        for (index, list) in bytes.chunks(LIST_LEN).enumerate() {
            let (array, start) = (format!("$name_{reader}_{index}"), index * LIST_LEN);
            // An odd length would misalign the code after it in an AVR's flash.
            let len = list.len().next_multiple_of(2);
            fill(
                out,
                &format!("static const unsigned char {array}[{len}] $NAME_IN_FLASH({array}) = {{"),
            )?;
            write_lines(out, list, &numbers, "")?;
            out.write_str("\n};\n")?;
            let offset = if start == 0 { "at".into() } else { format!("at - {start}UL") };
            writeln!(
                body,
                "    if (at < {}UL) return $NAME_FROM_FLASH({array}, {offset});",
                start + list.len()
            )?;
        }
    } else {
        // An octal escape ends at the backslash or the quote after it.
        let escapes = spellings(base, |byte| format!("\\{byte:o}"));
        fill(
            out,
            &format!("static const unsigned char $name_{reader}_0[][{}] = {{", STRING_LEN + 1),
        )?;
        for string in bytes.chunks(STRING_LEN) {
            write_lines(out, string, &escapes, "\"")?;
            out.write_str(",\n")?;
        }
        out.write_str("};\n")?;
        let len = bytes.len();
        writeln!(
            body,
            "    if (at < {len}UL) return $name_{reader}_0[at / {STRING_LEN}][at % {STRING_LEN}];"
        )?;
    }
    fill(
        out,
        &format!("\nstatic unsigned $name_{reader}(unsigned long at)\n{{\n{body}    return 0;\n}}"),
    )
}

fn spellings(base: u8, spell: impl Fn(u8) -> String) -> Vec<String> {
    (0..=u8::MAX).map(|byte| spell(byte.wrapping_sub(base))).collect()
}

/// Fills lines, each between two `quote`s. The last has no line break.
fn write_lines(
    out: &mut dyn Write,
    bytes: &[u8],
    spellings: &[String],
    quote: &str,
) -> fmt::Result {
    // The rest is for the comma after a string.
    let room = MAX_COLUMNS - INDENT.len() - 3 * quote.len();
    let mut line = String::with_capacity(MAX_COLUMNS);
    for &byte in bytes {
        let spelling = &spellings[usize::from(byte)];
        if line.len() + spelling.len() > room {
            writeln!(out, "{INDENT}{quote}{}{quote}", line.trim_end())?;
            line.clear();
        }
        line += spelling;
    }
    write!(out, "{INDENT}{quote}{}{quote}", line.trim_end())
}
