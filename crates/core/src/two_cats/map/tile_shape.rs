//! What a level's rows of tiles have in common, by which other lines are told from them.

use core::ops::Range;

use super::captions::{self, Signs, Verdict};
use super::few::Few;
use super::lines::Line;
use super::wall_names::WallNames;

pub struct Shape<'a> {
    names: WallNames<'a>,
    /// What stands between the tiles, if they come from a spreadsheet.
    pub separator: Option<char>,
    widths: Few<usize>,
    marks: Few<char>,
    rows: usize,
    /// The least that a row has.
    indent: usize,
    /// Whether each row starts and ends with a wall.
    is_walled: bool,
}

/// How much a line looks like a row of tiles by itself.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    None,
    /// It has no known tile, but no word either, and the user has named tiles of their own.
    Possible,
    /// It has a tile, and is no prose.
    Loose,
    /// It has a tile, and letters or digits that could mark animals.
    Marked,
    /// It has a tile, and no letter or digit.
    Sure,
}

/// What matters of the first or the last row so far. It is worked out once, since a long row may
/// have many lines outside it.
#[derive(Clone, Copy)]
pub struct Edge {
    /// The number of its line.
    pub line: usize,
    is_solid: bool,
    has_blank_field: bool,
}

pub fn is_wall(names: WallNames<'_>, mark: char) -> bool {
    names.is_wall(names.has(mark), matches!(mark, '#' | '%'))
}

/// Whether a character is a tile in any level.
fn is_tile(names: WallNames<'_>, mark: char) -> bool {
    mark != ' ' && (names.has(mark) || matches!(mark, '#' | '%' | '.'))
}

pub fn likeness(line: &Line<'_>, names: WallNames<'_>) -> Likeness {
    let is_named = |mark| names.has(mark);
    let has_tile = line.text.contains(|mark| is_tile(names, mark));
    let has_word = || captions::has_word(line.text, &is_named);
    match () {
        _ if is_marked(line, names) || line.is_fence(names) => Likeness::None,
        _ if !has_tile && names != WallNames::Usual && !has_word() => Likeness::Possible,
        _ if !has_tile => Likeness::None,
        _ if line.text.trim_start().len() == 1 => Likeness::Loose,
        _ if !line.text.contains(|mark: char| mark.is_alphanumeric() && !is_named(mark)) => {
            Likeness::Sure
        }
        _ if !has_word() && !is_comment(line, names) => Likeness::Marked,
        _ if !captions::is_prose(line.text) => Likeness::Loose,
        _ => Likeness::None,
    }
}

/// A spreadsheet's row may start with `;` too.
fn is_marked(line: &Line<'_>, names: WallNames<'_>) -> bool {
    line.is_marked()
        && !names.has(';')
        && !(line.text.matches(';').count() > 1 && has_single_tiles(line.text, ';'))
}

/// `# ` or `% `, and then a letter or a digit, with no wall to end the line.
fn is_comment(line: &Line<'_>, names: WallNames<'_>) -> bool {
    let text = line.text.trim_start();
    let rest = text.strip_prefix("# ").or(text.strip_prefix("% "));
    rest.is_some_and(|rest| {
        rest.starts_with(char::is_alphanumeric) && !rest.ends_with(|mark| is_wall(names, mark))
    })
}

fn indent(line: &Line<'_>) -> usize {
    line.text.len() - line.text.trim_start().len()
}

pub fn field_text(field: &str) -> &str {
    let field = field.trim();
    field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(field)
}

pub fn has_single_tiles(row: &str, separator: char) -> bool {
    row.split(separator).all(|field| field_text(field).chars().nth(1).is_none())
}

/// The comma, semicolon or tab that every row has equally often, between single tiles.
pub fn separator<'a>(rows: impl Iterator<Item = &'a str> + Clone) -> Option<char> {
    [',', ';', '\t'].into_iter().find(|&separator| {
        let mut counts = rows.clone().map(|row| row.matches(separator).count());
        counts.next().is_some_and(|first| first > 0 && counts.all(|count| count == first))
            && rows
                .clone()
                .any(|row| row.trim_start().contains(separator) && has_single_tiles(row, separator))
    })
}

impl<'a> Shape<'a> {
    /// The shape of the lines that look most like rows, and their span.
    pub fn of(lines: &[Line<'_>], names: WallNames<'a>) -> Option<(Self, Range<usize>)> {
        let best = lines
            .iter()
            .map(|line| likeness(line, names))
            .max()
            .filter(|&best| best > Likeness::None)?;
        let span = captions::span(lines, |line| likeness(line, names) == best)?;
        let sure = lines[span.clone()]
            .iter()
            .filter(|line| likeness(line, names) >= best.min(Likeness::Marked));
        let separator = separator(sure.clone().map(|line| line.text));
        let (widths, marks) = Default::default();
        let mut shape =
            Self { names, separator, widths, marks, rows: 0, indent: usize::MAX, is_walled: true };
        sure.for_each(|row| shape.learn(row));
        Some((shape, span))
    }

    pub fn learn(&mut self, row: &Line<'_>) {
        row.text.trim_start().chars().for_each(|mark| self.marks.insert(mark));
        self.widths.insert(self.width(row));
        self.is_walled &= self.has_walls_at_ends(row);
        self.indent = self.indent.min(indent(row));
        self.rows += 1;
    }

    /// Whether a line between two rows can be one.
    pub fn fits_between(&self, line: &Line<'_>) -> bool {
        !is_marked(line, self.names)
            && !line.is_fence(self.names)
            && (!self.has_word(line)
                || (self.has_width(line) && self.has_marks(line))
                || (self.has_ends_of_row(line) && !captions::is_prose(line.text)))
    }

    /// Whether a quoted string has nothing of a row but its place among them.
    pub fn is_foreign(&self, line: &Line<'_>) -> bool {
        let has_only_new_marks = !self.has_marks(line) && self.tiles(line).next().is_some();
        if self.has_width(line) {
            has_only_new_marks && self.has_word(line) && !matches!(self.names, WallNames::Open(_))
        } else {
            has_only_new_marks || !self.fits_between(line)
        }
    }

    pub fn edge(&self, row: &Line<'_>) -> Edge {
        let has_floor = row.text.trim().contains(|mark| self.is_floor(mark));
        Edge {
            line: row.number,
            is_solid: self.tiles(row).count() > 1 && !has_floor,
            has_blank_field: self.has_blank_field(row),
        }
    }

    /// What a line is that stands outside `edge`.
    pub fn judge(&self, line: &Line<'_>, edge: Edge) -> Verdict {
        let has_width = self.has_width(line);
        let is_prose = self.is_prose(line);
        let lacks_walls =
            self.is_walled && !self.has_walls_at_ends(line) && (is_prose || !has_width);
        let is_outside = self.rows > 1 && (edge.is_solid || lacks_walls);
        let has_wall = self.tiles(line).any(|mark| self.is_known_wall(mark));
        // Rows may be ragged, but a short title can be as plain as a short row.
        let has_shape = has_width || (!self.is_short_title(line) && (has_wall || !is_outside));
        let signs = Signs {
            is_label: is_marked(line, self.names)
                || (self.tiles(line).next().is_none() && !edge.has_blank_field),
            holds_row: self.has_quoted_row(line) || self.starts_with_row(line),
            is_plain: (has_shape && !is_prose && self.is_plain(line))
                || (has_width && !is_outside && self.is_spelled_row(line)),
            is_apart: is_outside || (is_prose && !(has_width && self.could_be_row(line))),
            is_alike: has_width
                || self.could_be_short_row(line)
                || (self.has_marks(line) && !self.has_word(line)),
        };
        signs.verdict()
    }

    /// It has the rows' marks, and among them only what could be the places of animals.
    fn is_plain(&self, line: &Line<'_>) -> bool {
        let is_new = |mark: char| (mark == ' ' || mark.is_numeric()) && !self.knows(mark);
        self.has_marks(line)
            && !self.has_word(line)
            && (self.has_signs(line) || !line.text.trim_start().contains(is_new))
    }

    /// Its letters may spell a word, but they stand between the rows' marks.
    fn is_spelled_row(&self, line: &Line<'_>) -> bool {
        let text = line.text.trim_start();
        let has_marks_at_ends =
            text.starts_with(|mark| self.knows(mark)) && text.ends_with(|mark| self.knows(mark));
        match self.is_prose(line) {
            true => has_marks_at_ends && !text.contains(' '),
            false => {
                has_marks_at_ends
                    || self.has_signs(line)
                    || matches!(self.names, WallNames::Open(_))
            }
        }
    }

    /// It starts as a row does, or has several of their signs and no space.
    fn could_be_row(&self, line: &Line<'_>) -> bool {
        let text = line.text.trim_start();
        text.starts_with(|mark| self.knows(mark)) || (self.has_signs(line) && !text.contains(' '))
    }

    fn could_be_short_row(&self, line: &Line<'_>) -> bool {
        let widths = self.widths.items();
        let is_ragged = widths.len() > 1 || self.marks.has(' ');
        (is_ragged || self.has_marks(line)) && widths.last() > Some(&self.width(line))
    }

    fn is_prose(&self, line: &Line<'_>) -> bool {
        let has_new_space = line.text.trim_start().contains(' ') && !self.knows(' ');
        captions::is_prose(line.text)
            || (has_new_space && line.text.contains(char::is_alphanumeric))
            || (self.is_walled && is_comment(line, self.names))
            || (!self.has_marks(line) && line.numbers().is_some())
    }

    /// It is one character at the margin, or only letters and digits.
    fn is_short_title(&self, line: &Line<'_>) -> bool {
        let text = line.text.trim_start();
        (text.len() == 1 && indent(line) <= self.indent)
            || text.chars().all(|mark| mark.is_alphanumeric() && !self.names.has(mark))
    }

    fn has_marks(&self, line: &Line<'_>) -> bool {
        self.tiles(line).any(|mark| self.knows(mark))
    }

    /// Whether several of its marks are no letters or digits.
    pub fn has_signs(&self, line: &Line<'_>) -> bool {
        self.tiles(line)
            .filter(|&mark| !mark.is_alphanumeric() && self.knows(mark))
            .nth(1)
            .is_some()
    }

    fn has_word(&self, line: &Line<'_>) -> bool {
        captions::has_word(line.text, &|mark| self.names.has(mark))
    }

    /// Whether a row has been pasted with a piece of its declaration.
    fn has_quoted_row(&self, line: &Line<'_>) -> bool {
        let is_row = |text| {
            let piece = Line { text, ..*line };
            text.len() < line.text.len()
                && text.contains(|mark| self.is_known_wall(mark) || mark == '.')
                && self.has_width(&piece)
                && self.tiles(&piece).all(|mark| self.knows(mark))
        };
        self.separator.is_none() && line.text.split(['"', '\'', '`']).any(is_row)
    }

    /// Whether a row has a remark after it. A banner ends as it starts.
    fn starts_with_row(&self, line: &Line<'_>) -> bool {
        let text = line.text.trim_start();
        let known = text.char_indices().take_while(|&(_, mark)| mark == ' ' || self.knows(mark));
        let is_row_end = |&(width, (at, mark)): &(usize, (usize, char))| {
            mark == ' ' && self.widths.has(width) && !text[..at].ends_with(' ')
        };
        let row = known.enumerate().find(is_row_end).map(|(_, (at, _))| &text[..at]);
        let has_tiles = |row: &str| row.matches(|mark| is_tile(self.names, mark)).count() > 1;
        let is_all_tiles = self.tiles(line).all(|mark| self.knows(mark));
        self.separator.is_none()
            && row.is_some_and(has_tiles)
            && !is_all_tiles
            && !self.has_walls_at_ends(line)
    }

    fn width(&self, line: &Line<'_>) -> usize {
        match self.separator {
            Some(separator) => line.text.split(separator).count(),
            None => line.text.trim_start().chars().count(),
        }
    }

    fn has_width(&self, line: &Line<'_>) -> bool {
        self.widths.has(self.width(line))
    }

    /// A line's characters, but for spaces and what a spreadsheet adds.
    fn tiles<'b>(&self, line: &Line<'b>) -> impl DoubleEndedIterator<Item = char> + use<'b> {
        let separator = self.separator;
        let is_added =
            move |mark| separator.is_some_and(|separator| mark == separator || mark == '"');
        line.text.chars().filter(move |&mark| !mark.is_whitespace() && !is_added(mark))
    }

    fn knows(&self, mark: char) -> bool {
        self.marks.has(mark)
            || self.names.has(mark)
            || mark == '.'
            || (mark == '#' && self.names == WallNames::Usual && !self.marks.has('%'))
    }

    fn is_known_wall(&self, mark: char) -> bool {
        self.knows(mark) && is_wall(self.names, mark)
    }

    fn is_floor(&self, mark: char) -> bool {
        !is_wall(self.names, mark) && Some(mark) != self.separator
    }

    fn has_walls_at_ends(&self, line: &Line<'_>) -> bool {
        let mut tiles = self.tiles(line);
        let ends = [tiles.next(), tiles.next_back()];
        ends.iter().all(|end| end.is_some_and(|mark| self.is_known_wall(mark)))
    }

    /// A tunnel's row ends in floor, but so may a remark, which has spaces.
    fn has_ends_of_row(&self, line: &Line<'_>) -> bool {
        let text = line.text.trim();
        let is_known = |mark| self.knows(mark);
        self.has_walls_at_ends(line)
            || (text.starts_with(is_known) && text.ends_with(is_known) && !text.contains(' '))
    }

    fn has_blank_field(&self, row: &Line<'_>) -> bool {
        let mut fields = row.text.split(|mark| Some(mark) == self.separator);
        fields.any(|field| field_text(field).is_empty())
    }
}
