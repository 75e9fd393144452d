//! Files that say what they are, and are not read. Each is refused by its name.

use super::error::MapError;
use super::lines::Line;

const IMAGE: &str =
    "export the level from your editor as CSV or as text, with a character for each tile";

pub fn refuse(text: &str, lines: &[Line<'_>]) -> Result<(), MapError> {
    let start = text.trim_start();
    let has_key = |key: &str| start.starts_with('{') && text.contains(key);
    // Bytes that are not UTF-8 have become U+FFFD.
    let images = [
        ("a PNG", "\u{fffd}PNG"),
        ("a JPEG", "\u{fffd}\u{fffd}\u{fffd}"),
        ("a GIF", "GIF8"),
        ("a BMP", "BM"),
        ("a WebP", "RIFF"),
    ];
    let is_netpbm = matches!(lines[0].text.as_bytes(), [b'P', b'1'..=b'6'])
        && lines
            .iter()
            .skip(1)
            .find(|line| !line.text.starts_with('#'))
            .and_then(Line::numbers)
            .is_some_and(|size| size.len() == 2 && size[0].min(size[1]) > 1);
    let (name, cure) = if let Some((name, _)) =
        images.iter().find(|(_, magic)| text.starts_with(magic) && text.contains('\0'))
    {
        return Err(MapError::whole(format_args!("this is {name} image, not text; {IMAGE}")));
    } else if is_netpbm {
        ("a Netpbm image", IMAGE)
    } else if text.starts_with("PK\u{3}\u{4}") {
        ("a workbook or another ZIP archive, not text", "export the level as CSV")
    } else if has_key("\"tilewidth\"") && has_key("\"layers\"") {
        ("Tiled's JSON", "save the map as .tmx, or export a layer as CSV")
    } else if has_key("\"layerInstances\"") || has_key("\"LDtk") {
        ("an LDtk project", "turn on its Super Simple Export, and read the IntGrid layer's .csv")
    } else if has_run_lengths(lines) {
        (
            "Sokoban with run lengths, such as 7# for #######",
            "write each tile out. If the digits are tiles, use --map-format tiles",
        )
    } else {
        return Ok(());
    };
    Err(MapError::whole(format_args!("this is {name}; {cure}")))
}

/// Digits can be tiles too, but then the rows are equally long, or the outer wall has none.
fn has_run_lengths(lines: &[Line<'_>]) -> bool {
    let is_row = |line: &&Line<'_>| {
        let is_sokoban = |mark: char| mark.is_ascii_digit() || "#@+$*.-_ |()pPbB".contains(mark);
        line.text.contains('#')
            && line.text.chars().all(is_sokoban)
            && !line.text.ends_with(|mark: char| mark.is_ascii_digit())
    };
    let rows = || lines.iter().filter(is_row).map(|line| line.text);
    let has_run = |row: &str| {
        row.as_bytes()
            .windows(2)
            .any(|pair| matches!(pair, [b'2'..=b'9', b'#'] | [b'1', b'0'..=b'9']))
    };
    let (Some(first), Some(last)) = (rows().next(), rows().next_back()) else { return false };
    has_run(first)
        && has_run(last)
        && (first.contains('|') || rows().any(|row| row.len() != first.len()))
}
