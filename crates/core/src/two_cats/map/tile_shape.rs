//! What a level's rows of tiles have in common, by which other lines are told from them.

use alloc::collections::BTreeSet;
use core::ops::Range;

use super::captions::{self, Verdict};
use super::lines::Line;
use super::wall_names::WallNames;

/// A level with more kinds of tile than this is taken to have all.
const MOST_MARKS: usize = 256;

pub struct Shape<'a> {
    names: WallNames<'a>,
    /// What stands between the tiles, if they come from a spreadsheet.
    pub separator: Option<char>,
    widths: BTreeSet<usize>,
    marks: BTreeSet<char>,
    rows: usize,
    /// The least that a row has.
    indent: usize,
    /// Whether each row starts and ends with a wall.
    is_walled: bool,
}

/// How one line compares with the rows. A mark is a character that they have.
#[derive(Clone, Copy)]
struct Signs {
    has_width: bool,
    has_marks: bool,
    has_only_marks: bool,
    has_marks_at_ends: bool,
    /// Several of its marks are no letters or digits.
    has_signs: bool,
    has_word: bool,
    is_comment: bool,
    /// It has marks, and otherwise only what could be the places of animals.
    is_plain: bool,
    is_prose: bool,
    /// It is one character at the margin, or only letters and digits.
    is_short_title: bool,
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

/// How much a line looks like a row of tiles by itself, from 0 for not at all.
pub fn likeness(line: &Line<'_>, names: WallNames<'_>) -> u8 {
    let is_named = |mark| names.has(mark);
    let has_tile = line.text.contains(|mark| is_tile(names, mark));
    match () {
        _ if is_marked(line, names) || line.is_fence() => 0,
        _ if has_tile && line.text.trim_start().len() == 1 => 2,
        _ if has_tile
            && !line.text.contains(|mark: char| mark.is_alphanumeric() && !is_named(mark)) =>
        {
            4
        }
        _ if has_tile && !captions::has_word(line.text, is_named) && !is_comment(line, names) => 3,
        _ if has_tile && !captions::is_prose(line.text) => 2,
        _ => u8::from(names != WallNames::Usual && !captions::has_word(line.text, is_named)),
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
        let best = lines.iter().map(|line| likeness(line, names)).max().filter(|&best| best > 0)?;
        let span = captions::span(lines, |line| likeness(line, names) == best)?;
        let sure = lines[span.clone()].iter().filter(|line| likeness(line, names) >= best.min(3));
        let separator = separator(sure.clone().map(|line| line.text));
        let (widths, marks) = Default::default();
        let mut shape =
            Self { names, separator, widths, marks, rows: 0, indent: usize::MAX, is_walled: true };
        sure.for_each(|row| shape.learn(row));
        Some((shape, span))
    }

    pub fn learn(&mut self, row: &Line<'_>) {
        for mark in row.text.trim_start().chars() {
            if self.marks.len() < MOST_MARKS {
                self.marks.insert(mark);
            }
        }
        self.widths.insert(self.width(row));
        self.is_walled &= self.has_walls_at_ends(row);
        self.indent = self.indent.min(indent(row));
        self.rows += 1;
    }

    /// Whether a line between two rows can be one.
    pub fn fits_between(&self, line: &Line<'_>) -> bool {
        let has_marks = self.tiles(line).any(|mark| self.knows(mark));
        let is_plain = !captions::has_word(line.text, |mark| self.names.has(mark));
        !is_marked(line, self.names)
            && !line.is_fence()
            && (is_plain
                || (self.has_width(line) && has_marks)
                || (self.has_walls_at_ends(line) && !captions::is_prose(line.text)))
    }

    /// Whether a quoted string has nothing of a row but its place among them.
    pub fn is_foreign(&self, line: &Line<'_>) -> bool {
        let signs = self.signs_of(line);
        let has_only_new_marks = !signs.has_marks && self.tiles(line).next().is_some();
        if signs.has_width {
            has_only_new_marks && signs.has_word && !matches!(self.names, WallNames::Open(_))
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
        let signs = self.signs_of(line);
        let lacks_walls =
            self.is_walled && !self.has_walls_at_ends(line) && (signs.is_prose || !signs.has_width);
        if is_marked(line, self.names) {
            Verdict::Caption
        } else if self.has_quoted_row(line) || self.starts_with_row(line) {
            Verdict::Doubt
        } else if self.rows > 1 && (edge.is_solid || lacks_walls) {
            self.judge_outside_wall(line, &signs)
        } else if signs.has_width {
            self.judge_with_width(line, edge, &signs)
        } else {
            self.judge_without_width(line, &signs)
        }
    }

    /// There, only tiles that could be a margin or more of the level count.
    fn judge_outside_wall(&self, line: &Line<'_>, signs: &Signs) -> Verdict {
        let has_wall = self.tiles(line).any(|mark| self.is_known_wall(mark));
        match *signs {
            Signs { has_width: true, is_plain: true, is_prose: false, .. } => Verdict::Row,
            Signs { has_only_marks: true, has_word: false, is_short_title: false, .. }
                if has_wall =>
            {
                Verdict::Row
            }
            Signs { has_width: true, has_marks_at_ends: true, .. } if !has_wall => Verdict::Doubt,
            _ => Verdict::Caption,
        }
    }

    fn judge_with_width(&self, line: &Line<'_>, edge: Edge, signs: &Signs) -> Verdict {
        let text = line.text.trim_start();
        let all_are_walls = matches!(self.names, WallNames::Open(_));
        let is_empty_row = self.tiles(line).next().is_none();
        match *signs {
            Signs { has_only_marks: true, .. } | Signs { is_plain: true, .. } => Verdict::Row,
            Signs { has_marks_at_ends: true, is_prose, .. }
                if !(is_prose && text.contains(' ')) =>
            {
                Verdict::Row
            }
            Signs { is_prose: true, has_signs: true, .. } if !text.contains(' ') => Verdict::Doubt,
            Signs { is_prose: true, .. } if !text.starts_with(|mark| self.knows(mark)) => {
                Verdict::Caption
            }
            Signs { is_prose: false, is_comment: false, has_signs, .. }
                if has_signs || all_are_walls =>
            {
                Verdict::Row
            }
            _ if is_empty_row && !edge.has_blank_field => Verdict::Caption,
            _ => Verdict::Doubt,
        }
    }

    /// Rows may be ragged, but a short title can be as plain as a short row.
    fn judge_without_width(&self, line: &Line<'_>, signs: &Signs) -> Verdict {
        let is_ragged = self.widths.len() > 1 || self.marks.contains(&' ');
        let is_shorter = self.widths.last().is_some_and(|&widest| self.width(line) < widest);
        match *signs {
            Signs { is_prose: true, .. } | Signs { is_comment: true, .. } => Verdict::Caption,
            Signs { has_marks: false, .. } if !is_ragged => Verdict::Caption,
            Signs { is_short_title: false, has_only_marks, is_plain, .. }
                if has_only_marks || is_plain =>
            {
                Verdict::Row
            }
            Signs { has_marks, has_word, .. } if is_shorter || (has_marks && !has_word) => {
                Verdict::Doubt
            }
            _ => Verdict::Caption,
        }
    }

    fn signs_of(&self, line: &Line<'_>) -> Signs {
        let (text, knows) = (line.text.trim_start(), |mark| self.knows(mark));
        let has_marks = self.tiles(line).any(knows);
        let has_new_space = text.contains(' ') && !knows(' ');
        let has_new_digit = self.tiles(line).any(|mark| mark.is_numeric() && !knows(mark));
        let has_signs =
            self.tiles(line).filter(|&mark| !mark.is_alphanumeric() && knows(mark)).count() > 1;
        let has_word = captions::has_word(text, |mark| self.names.has(mark));
        let is_comment = is_comment(line, self.names) && (has_new_space || self.is_walled);
        Signs {
            has_width: self.has_width(line),
            has_marks,
            has_only_marks: has_marks && !has_new_space && self.tiles(line).all(knows),
            has_marks_at_ends: text.starts_with(knows) && text.ends_with(knows),
            has_signs,
            has_word,
            is_comment,
            is_plain: has_marks
                && !has_word
                && !is_comment
                && (has_signs || !(has_new_space || has_new_digit)),
            is_prose: captions::is_prose(text)
                || (has_new_space && text.contains(char::is_alphanumeric))
                || (!has_marks && line.numbers().is_some()),
            is_short_title: (text.len() == 1 && indent(line) <= self.indent)
                || text.chars().all(|mark| mark.is_alphanumeric() && !self.names.has(mark)),
        }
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
            mark == ' ' && self.widths.contains(&width) && !text[..at].ends_with(' ')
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
        self.widths.contains(&self.width(line))
    }

    /// A line's characters, but for spaces and what a spreadsheet adds.
    fn tiles<'b>(&self, line: &Line<'b>) -> impl DoubleEndedIterator<Item = char> + use<'b> {
        let separator = self.separator;
        let is_added =
            move |mark| separator.is_some_and(|separator| mark == separator || mark == '"');
        line.text.chars().filter(move |&mark| !mark.is_whitespace() && !is_added(mark))
    }

    fn knows(&self, mark: char) -> bool {
        self.marks.contains(&mark)
            || self.names.has(mark)
            || mark == '.'
            || self.marks.len() == MOST_MARKS
            || (mark == '#' && self.names == WallNames::Usual && !self.marks.contains(&'%'))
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

    fn has_blank_field(&self, row: &Line<'_>) -> bool {
        let mut fields = row.text.split(|mark| Some(mark) == self.separator);
        fields.any(|field| field_text(field).is_empty())
    }
}
