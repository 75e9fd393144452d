//! A header's bytes as C arrays, and the function that reads one of them.
//!
//! No letter stands for itself here, since a compiler may translate it to another character set.

use std::fmt::{self, Write};

use gridbake_tables::source::MAX_COLUMNS;

/// Up to here, a table may be for a chip whose compiler translates even a string's escapes, so it
/// is lists of numbers. Past it those would be slow to compile.
pub const MOST_AS_NUMBERS: usize = 1 << 18;
/// An AVR's arrays must stay under 32 KiB.
pub const LIST_LEN: usize = 32_000;
/// C99 promises only 4,095 characters in a string.
const STRING_LEN: usize = 256;
/// A list has whole words: an ESP8266 reads no less, and an odd length would misalign an AVR's code.
const WORD_LEN: usize = 4;
const INDENT: &str = "    ";

/// Writes a template with the header's name and numbers filled in.
type Fill<'a> = &'a dyn Fn(&mut dyn Write, &str) -> fmt::Result;
type Bytes<'a> = &'a mut dyn Iterator<Item = u8>;

/// What the arrays for `len` bytes take, with their padding.
pub fn size(len: usize) -> usize {
    if len <= MOST_AS_NUMBERS {
        len.next_multiple_of(WORD_LEN)
    } else {
        len.div_ceil(STRING_LEN) * (STRING_LEN + 1)
    }
}

/// Defines `NAME_stored_byte(at)`, which gives one of `len` bytes, or 0 past the end.
pub fn write_reader(
    out: &mut dyn Write,
    bytes: Bytes<'_>,
    len: usize,
    fill: Fill<'_>,
) -> fmt::Result {
    let write_arrays = if len <= MOST_AS_NUMBERS { write_lists } else { write_strings };
    let reads = write_arrays(out, bytes, len, fill)?;
    fill(
        out,
        &format!("\nstatic unsigned $name_stored_byte($offset at)\n{{\n{reads}    return 0;\n}}"),
    )
}

/// Returns the statements that read them.
fn write_lists(
    out: &mut dyn Write,
    bytes: Bytes<'_>,
    len: usize,
    fill: Fill<'_>,
) -> Result<String, fmt::Error> {
    let numbers = spellings(|byte| format!("{byte}, "));
    let mut reads = String::new();
    for start in (0..len).step_by(LIST_LEN) {
        let end = len.min(start + LIST_LEN);
        let array = format!("$name_stored_{}", start / LIST_LEN);
        let size = size(end - start);
        fill(
            out,
            &format!("static const unsigned char {array}[{size}] $NAME_IN_FLASH({array}) = {{"),
        )?;
        write_lines(out, &mut bytes.take(LIST_LEN), &numbers, "")?;
        out.write_str("\n};\n")?;
        let at = if start == 0 { "at".into() } else { format!("(at - {start}u)") };
        writeln!(reads, "    if (at < {end}u) return $NAME_FROM_FLASH({array}, {at});")?;
    }
    Ok(reads)
}

/// Returns the statement that reads them.
fn write_strings(
    out: &mut dyn Write,
    bytes: Bytes<'_>,
    len: usize,
    fill: Fill<'_>,
) -> Result<String, fmt::Error> {
    // An octal escape ends at the backslash or the quote after it.
    let escapes = spellings(|byte| format!("\\{byte:o}"));
    let array = "$name_stored_0";
    let size = STRING_LEN + 1;
    fill(
        out,
        &format!("static const unsigned char {array}[][{size}] $NAME_IN_FLASH({array}) = {{"),
    )?;
    // Without braces, clang takes a string of several lines for a missing comma.
    for string in 0..len.div_ceil(STRING_LEN) {
        out.write_str(if string == 0 { "{\n" } else { ", {\n" })?;
        write_lines(out, &mut bytes.take(STRING_LEN), &escapes, "\"")?;
        out.write_str("\n}")?;
    }
    out.write_str("\n};\n")?;
    Ok(format!(
        "    if (at < {len}u) return $NAME_FROM_FLASH({array}[at / {STRING_LEN}], (at % {STRING_LEN}));\n"
    ))
}

fn spellings(spell: fn(u8) -> String) -> Vec<String> {
    (0..=u8::MAX).map(spell).collect()
}

/// Fills lines, each between two `quote`s. The last has no line break.
fn write_lines(
    out: &mut dyn Write,
    bytes: Bytes<'_>,
    spellings: &[String],
    quote: &str,
) -> fmt::Result {
    let room = MAX_COLUMNS - INDENT.len() - 2 * quote.len();
    let mut line = String::with_capacity(MAX_COLUMNS);
    for byte in bytes {
        let spelling = &spellings[usize::from(byte)];
        if line.len() + spelling.len() > room {
            writeln!(out, "{INDENT}{quote}{}{quote}", line.trim_end())?;
            line.clear();
        }
        line += spelling;
    }
    write!(out, "{INDENT}{quote}{}{quote}", line.trim_end())
}
