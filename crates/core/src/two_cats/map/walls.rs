//! Wall drawings, such as room plans and micromouse mazes: every cell is open, with walls between.

use alloc::vec::Vec;

use super::captions;
use super::drawing::Drawing;
use super::error::MapError;
use super::lines::{self, Line};
use super::tile_shape::{self, Likeness};
use super::wall_names::WallNames;
use crate::memory;
use crate::two_cats::Move;

const POSTS: [char; 2] = ['+', 'o'];

/// What the first line fixes for the rest.
struct Frame<'a> {
    indent: usize,
    /// From one post to the next.
    pitch: usize,
    cols: usize,
    walls: &'a str,
}

/// A drawing runs from its first row of posts to the last line with a post or a wall.
pub fn guess(lines: &[Line<'_>], names: WallNames<'_>) -> Result<Option<Drawing>, MapError> {
    let Some(top) = lines.iter().position(is_posts) else { return Ok(None) };
    // A row of tiles can look like posts too, but then other rows stand above it.
    let is_row_above = |line: &Line<'_>| {
        if is_drawn(line) { names != WallNames::Usual } else { is_tiles_with_floor(line) }
    };
    if lines[..top].iter().any(is_row_above) {
        return Ok(None);
    }
    let span = captions::span(lines, is_drawn).unwrap_or_default();
    let body = &lines[span.clone()];
    let drawing = match read(body, names) {
        Err(_) if names_all_walls(names, body) => return Ok(None),
        result => result?,
    };
    let outside = || lines[..span.start].iter().chain(&lines[span.end..]);
    let is_other_map =
        |line: &&Line<'_>| is_tiles_with_floor(line) && line.text.contains(['#', '%']);
    if let Some(line) = outside().find(is_other_map) {
        return Err(line.error(
            "these tiles stand beside a wall drawing; keep one map in a file, and start each caption with ;",
        ));
    }
    if let Some(frame) = Frame::new(&body[0], "") {
        frame.check_size_lines(outside(), drawing.lines.clone().count() / 2)?;
    }
    Ok(Some(drawing))
}

/// The true cause, for walls that are drawn with `_` and `|` alone.
pub fn without_posts(lines: &[Line<'_>]) -> Option<MapError> {
    let is_drawn = |line: &&Line<'_>| line.text.chars().all(|mark| "_|. ".contains(mark));
    let rows = || lines.iter().filter(is_drawn);
    let row = rows().find(|line| line.text.contains('_') && line.text.contains('|'))?;
    // Dots are tiles of floor, which thin walls do without.
    Some(row.error(match rows().any(|line| line.text.contains('.')) {
        true => "| and _ are not the usual walls; name all the walls, as in --blocked '|_'",
        false => {
            "thin walls need posts; draw them as +-+ on every second line, with | between the \
             cells. If each | and _ is a tile, name all the walls, as in --blocked '|_'"
        }
    }))
}

fn is_posts(line: &Line<'_>) -> bool {
    Frame::new(line, "").is_some()
}

/// Whether a line belongs to a drawing, though it may be damaged.
fn is_drawn(line: &Line<'_>) -> bool {
    let text = line.text.trim_start();
    let has_wall = text.contains('|') || text.starts_with("o-") || text.starts_with("+-");
    let is_caption = || line.is_marked() || captions::has_word(text, &|_| false);
    is_posts(line) || text.starts_with('|') || (has_wall && !is_caption())
}

fn is_tiles_with_floor(line: &Line<'_>) -> bool {
    line.text.contains('.')
        && !is_drawn(line)
        && tile_shape::likeness(line, WallNames::Usual) == Likeness::Sure
}

/// Only then may lines that fail as a drawing be tiles: other names would hide its damage.
fn names_all_walls(names: WallNames<'_>, body: &[Line<'_>]) -> bool {
    let is_covered = |mark| names.has(mark) || !body.iter().any(|line| line.text.contains(mark));
    matches!(names, WallNames::Blocked(_)) && is_covered('-') && is_covered('|')
}

pub fn read(body: &[Line<'_>], names: WallNames<'_>) -> Result<Drawing, MapError> {
    let walls = match names {
        WallNames::Open(_) => {
            return Err(body[0].error(
                "this is a wall drawing, whose cells are all open, so it takes no --open. If it is tiles, use --map-format tiles",
            ));
        }
        _ => names.text().unwrap_or("-|"),
    };
    let frame = Frame::new(&body[0], walls);
    frame
        .ok_or_else(|| body[0].error("a wall drawing starts with a row of posts, such as +-+-+; add it, or start a caption with ;"))?
        .read(body)
}

impl<'a> Frame<'a> {
    fn new(top: &Line<'_>, walls: &'a str) -> Option<Self> {
        let text = top.text.trim_start_matches([' ', '\t']);
        let pitch = text.strip_prefix(POSTS)?.find(POSTS)? + 1;
        let is_post_line =
            text.chars().all(|mark| POSTS.contains(&mark) || matches!(mark, '-' | ' '));
        let indent = top.text.len() - text.len();
        (is_post_line && pitch > 1).then_some(Self {
            indent,
            pitch,
            cols: (text.len() - 1) / pitch,
            walls,
        })
    }

    fn read(&self, body: &[Line<'_>]) -> Result<Drawing, MapError> {
        let (top, bottom) = (&body[0], &body[body.len() - 1]);
        let rows = (bottom.number - top.number).div_ceil(2);
        let mut drawing = Drawing::new(self.name(), body, rows, self.cols)?;
        for row in 0..rows {
            for col in 0..self.cols {
                drawing.open(row, col, None);
            }
        }

        let kept_its_spaces = body.iter().any(|line| line.text.trim_start().contains("  "));
        for (index, line) in body.iter().enumerate() {
            // A row of cells with no wall at all is an empty line; a row of posts never is.
            let (offset, before) = (line.number - top.number, &body[index.saturating_sub(1)]);
            if line.number - before.number > 1 + usize::from(offset % 2 == 0) {
                return Err(lines::empty_line_at(before.number + 1, "drawing"));
            }
            let marks = self.marks(line, top)?;
            if offset % 2 == 0 {
                self.read_posts(line, &marks, offset / 2, rows, &mut drawing)?;
            } else if !kept_its_spaces && self.looks_collapsed(line, &marks) {
                return Err(line.error(
                    "the row is short, and its runs of spaces look collapsed, as in a copy from a \
                     web page; copy it from the file. If it ends in a gap, put a . in its last cell",
                ));
            } else {
                self.read_cells(line, &marks, offset / 2, &mut drawing)?;
            }
        }
        if rows == 0 || (bottom.number - top.number) % 2 == 1 {
            return Err(
                bottom.error("a wall drawing ends with a row of posts, such as +-+-+; add it, or start a caption with ;")
            );
        }
        let start = drawing.marks.places_of('S').next();
        drawing.start = start;
        Ok(drawing)
    }

    fn name(&self) -> alloc::string::String {
        match self.walls {
            "-|" => "a wall drawing".into(),
            walls => alloc::format!("a wall drawing whose only walls are {walls:?}"),
        }
    }

    fn width(&self) -> usize {
        self.cols * self.pitch + 1
    }

    /// A line's characters, without the top line's indent.
    fn marks(&self, line: &Line<'_>, top: &Line<'_>) -> Result<Vec<char>, MapError> {
        line.check_is_text()?;
        match line.text.strip_prefix(&top.text[..self.indent]) {
            None => Err(line.error("the row starts left of the first line; indent all rows alike")),
            Some(text) if text.contains('\t') => {
                Err(line.error("a tab hides which column is meant; use spaces"))
            }
            Some(text) if text.chars().count() > self.width() => {
                Err(line
                    .error("the row goes on past the first line's last post; make them as long"))
            }
            Some(text) => Ok(memory::collected(text.chars())?),
        }
    }

    fn looks_collapsed(&self, line: &Line<'_>, marks: &[char]) -> bool {
        let is_short = marks.len() < self.width() && marks.len() + line.trimmed != self.width();
        is_short && marks.starts_with(&['|', ' ']) && marks.ends_with(&[' ', '|'])
    }

    /// The line above cell row `row`.
    fn read_posts(
        &self,
        line: &Line<'_>,
        marks: &[char],
        row: usize,
        rows: usize,
        drawing: &mut Drawing,
    ) -> Result<(), MapError> {
        for at in 0..self.width() {
            let mark = marks.get(at).copied().unwrap_or(' ');
            let fits = if at % self.pitch == 0 {
                POSTS.contains(&mark)
            } else {
                matches!(mark, '-' | ' ')
            };
            if !fits {
                return Err(line.error(format_args!(
                    "column {} breaks the row of posts: a wall drawing has + or o every {} \
                     characters on every second line, and only - or spaces between. Restore any \
                     collapsed spaces. If each character is a tile, name all the walls, as in --blocked '+-|#%'",
                    self.indent + at + 1,
                    self.pitch,
                )));
            }
            if at % self.pitch != 0 && self.walls.contains(mark) {
                if row > 0 {
                    drawing.add_wall(row - 1, at / self.pitch, Move::Down);
                }
                if row < rows {
                    drawing.add_wall(row, at / self.pitch, Move::Up);
                }
            }
        }
        Ok(())
    }

    fn read_cells(
        &self,
        line: &Line<'_>,
        marks: &[char],
        row: usize,
        drawing: &mut Drawing,
    ) -> Result<(), MapError> {
        for (at, &mark) in marks.iter().enumerate() {
            let (col, is_edge, column) =
                (at / self.pitch, at % self.pitch == 0, self.indent + at + 1);
            if is_edge && self.walls.contains(mark) {
                if col > 0 {
                    drawing.add_wall(row, col - 1, Move::Right);
                }
                if col < self.cols {
                    drawing.add_wall(row, col, Move::Left);
                }
            } else if is_edge && !matches!(mark, ' ' | '|') {
                return Err(line.error(format_args!(
                    "{mark:?} in column {column} stands between two cells; use | or a space there"
                )));
            } else if !is_edge && mark == '|' {
                return Err(line.error(format_args!(
                    "the | in column {column} is not under a post; line it up, and restore any collapsed spaces"
                )));
            } else if !is_edge && mark != ' ' {
                drawing.open(row, col, Some(mark));
            }
        }
        Ok(())
    }

    /// A size line may count cells, as a room-pairs input does, or characters.
    fn check_size_lines<'b>(
        &self,
        mut lines: impl Iterator<Item = &'b Line<'b>>,
        rows: usize,
    ) -> Result<(), MapError> {
        let cols = self.cols;
        let is_wrong = |size: Vec<usize>| {
            let sides = &size[..size.len().min(2)];
            !lines::is_size(sides, rows, cols) && !lines::is_size(sides, 2 * rows + 1, self.width())
        };
        match lines.find(|line| line.numbers().is_some_and(is_wrong)) {
            Some(line) => Err(line.error(format_args!(
                "this is not the drawing's size, {rows}x{cols}; correct or remove it"
            ))),
            None => Ok(()),
        }
    }
}
