//! An array as it is written, and whether it has a level's rows.

use core::ops::RangeInclusive;

use super::tokens::{Bracket, Token, Tokens};
use super::{Likeness, Line, WallNames, matrix, terms, tile_shape};

pub struct Array<'a> {
    /// Its rows, and all that stands among them.
    pub tokens: Tokens<'a>,
    pub name: &'a str,
    pub rows: usize,
    /// Those of its widest row.
    pub cols: usize,
    /// A flat list, or a string on one line.
    pub only_row: Option<Row<'a>>,
    /// Whether it is a single list or string.
    pub is_lone: bool,
    pub has_lists: bool,
    pub context: Context<'a>,
}

#[derive(Clone, Copy, Default)]
pub struct Context<'a> {
    pub declaration: Tokens<'a>,
    /// A `width` and a `height` beside that declaration.
    pub sides: [Option<usize>; 2],
    /// Those that hold nothing but its rows.
    pub brackets: Option<&'a Token<'a>>,
    /// What joins it to another value, slices it, or leaves its ends in doubt.
    pub joint: Option<&'a Token<'a>>,
}

#[derive(Clone, Copy)]
pub enum Row<'a> {
    List(Tokens<'a>),
    Text(&'a str),
}

impl<'a> Array<'a> {
    pub fn new(tokens: Tokens<'a>, context: Context<'a>) -> Self {
        Self {
            tokens,
            name: terms::name(context.declaration),
            rows: rows(tokens).count(),
            cols: rows(tokens).map(Row::width).max().unwrap_or(0),
            only_row: rows(tokens).next().filter(|_| rows(tokens).nth(1).is_none()),
            is_lone: terms::rows(tokens).nth(1).is_none(),
            has_lists: terms::rows(tokens).any(|row| row.string().is_none()),
            context,
        }
    }

    pub fn lines(&self) -> RangeInclusive<usize> {
        let tokens = self.context.brackets.map_or(self.tokens, core::slice::from_ref);
        tokens[0].line..=tokens[tokens.len() - 1].last_line()
    }

    /// Whether it is one of the lone strings, short lists and enums that any program is full of.
    pub fn is_minor(&self) -> bool {
        let Some(Row::List(list)) = self.only_row else { return self.rows < 2 };
        list.iter().filter(|it| it.is_cell() || it.source == list[0].source).nth(3).is_none()
    }

    /// That of a flat list, if the `width` and the `height` beside it multiply to its length.
    pub fn stated_width(&self) -> Option<usize> {
        let [width, height] = self.context.sides;
        width.filter(|width| height.and_then(|it| width.checked_mul(it)) == Some(self.cols))
    }

    /// How many values each line of a flat list has.
    pub fn line_widths(&self) -> impl Iterator<Item = usize> {
        let list = if let Some(Row::List(list)) = self.only_row { list } else { &[] };
        list.chunk_by(|_, next| !next.starts_line).map(|line| Row::List(line).width())
    }

    /// Whether it has a level's rows, or is a flat list that is laid out like a level.
    pub fn shows_rows(&self, names: WallNames<'_>) -> bool {
        let has_lines = self.line_widths().filter(|&width| width > 1).count() > 1;
        let has_width = self.only_row.and(self.stated_width()).is_some();
        let mut widths = [0; 5];
        let has_five_equal = rows(self.tokens).enumerate().any(|(at, row)| {
            widths[at % 5] = row.width();
            widths == [row.width(); 5]
        });
        let is_tiled = |row: &Row<'_>| row.width() >= 3 && row.has_tiles(names, Likeness::Marked);
        let tiled = rows(self.tokens).filter(is_tiled).count() + usize::from(self.is_computed());
        tiled > 1 || has_five_equal || ((has_lines || has_width) && !self.is_minor())
    }

    /// Whether three rows or more, whatever they hold, make a rectangle of over so many cells.
    pub fn is_block_over(&self, cells: usize) -> bool {
        let is_even = rows(self.tokens).all(|row| row.width() == self.cols);
        is_even && self.rows.min(self.cols) >= 3 && self.rows * self.cols > cells
    }

    /// As in `[[1, 0, 1]] * 3` or `["#" * 3, "#.#"]`, whose rows may be more than they seem.
    fn is_computed(&self) -> bool {
        let outer = self.context.brackets.or(self.tokens.first().filter(|_| !self.has_lists));
        let sign = self.context.joint.or(self.tokens.iter().find(|token| token.source == "*"));
        let is_in_list = outer.and_then(Token::bracket) == Some(Bracket::Square);
        sign.is_some_and(|sign| is_in_list || matches!(sign.source, "[" | "{"))
    }
}

/// Each list, and each line of a string that is not blank.
pub fn rows<'a>(tokens: Tokens<'a>) -> impl Iterator<Item = Row<'a>> {
    terms::rows(tokens).flat_map(|row| {
        let lines = row.string().unwrap_or_default().lines().filter(|line| !line.trim().is_empty());
        lines.map(Row::Text).chain(row.bracket().map(|_| Row::List(row.inner())))
    })
}

impl Row<'_> {
    pub fn width(self) -> usize {
        match self {
            Self::Text(text) => text.chars().count(),
            Self::List(list) if list.iter().all(Token::is_cell) => list.len(),
            Self::List(list) => list.split(Token::is_comma).filter(|it| !it.is_empty()).count(),
        }
    }

    /// Whether it holds numbers or walls, and is at least so like a row of tiles.
    pub fn has_tiles(self, names: WallNames<'_>, least: Likeness) -> bool {
        let is_tile = |cell: &Token<'_>| Row::Text(cell.text()).has_tiles(names, Likeness::Loose);
        let line = match self {
            Self::List(list) => return list.iter().any(|cell| cell.is_cell() && is_tile(cell)),
            Self::Text(text) => Line { number: 0, text, trimmed: 0 },
        };
        let is_drawn = ["+-", "o-", "|"].iter().any(|it| line.text.trim_start().starts_with(it));
        let is_number = matrix::number(line.text).is_some() || matrix::is_numeric(&line);
        tile_shape::likeness(&line, names) >= least || is_number || is_drawn
    }
}
