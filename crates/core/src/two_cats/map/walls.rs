//! Wall drawings, such as room plans and micromouse mazes: every cell is open, with walls between.

use alloc::vec::Vec;

use super::drawing::Drawing;
use super::error::MapError;
use super::lines::{self, Line};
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

pub fn read(lines: &[Line<'_>], blocked: Option<&str>) -> Result<Option<Drawing>, MapError> {
    let body = lines::between_captions(lines, |line| is_caption(line) || line.numbers().is_some());
    let Some(frame) = body.first().and_then(|top| Frame::new(top, blocked.unwrap_or("-|"))) else {
        return Ok(None);
    };
    match frame.read(lines, body) {
        // Tiles can have such a top line too, and then `blocked` names their walls.
        Err(_) if blocked.is_some() => Ok(None),
        result => result.map(Some),
    }
}

fn is_caption(line: &Line<'_>) -> bool {
    line.is_caption(|mark| matches!(mark, '+' | '|'))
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

    fn read(&self, lines: &[Line<'_>], body: &[Line<'_>]) -> Result<Drawing, MapError> {
        let (top, bottom) = (&body[0], &body[body.len() - 1]);
        let rows = (bottom.number - top.number).div_ceil(2);
        let mut drawing = Drawing::new(self.name(), body, rows, self.cols)?;
        for (row, col) in (0..rows).flat_map(|row| (0..self.cols).map(move |col| (row, col))) {
            drawing.open(row, col);
        }

        let kept_its_spaces = body.iter().any(|line| line.text.trim_start().contains("  "));
        for (index, line) in body.iter().enumerate() {
            // A row of cells with no wall at all is an empty line; a row of posts never is.
            let (offset, before) = (line.number - top.number, &body[index.saturating_sub(1)]);
            if line.number - before.number > 1 + usize::from(offset % 2 == 0) {
                return Err(lines::empty_line_after(before));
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
                bottom.error("a wall drawing ends with a row of posts, such as +-+-+; add it")
            );
        }
        let outside =
            lines.iter().filter(|line| !(top.number..=bottom.number).contains(&line.number));
        self.check_size_lines(outside, rows)?;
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
        line.check_row()?;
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
                     collapsed spaces, or for tiles name the walls with --blocked",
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
