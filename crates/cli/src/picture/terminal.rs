//! Draws a picture in ASCII, within the terminal's width.

use std::io::{self, Write};
use std::ops::Range;

use anstyle::{Ansi256Color, AnsiColor, Style};
use terminal_size::{Height, Width};

use super::{Fill, Grid, HEATS, Part, Picture, TINTS, Tile, trails};

const GAP: usize = 3;
const MIN_WIDTH: usize = 16;
/// Longer lines of prose are hard to read, however wide the terminal.
const MAX_TEXT_WIDTH: usize = 100;
/// A taller picture that nobody asked for would bury the result.
const MOST_ROWS: usize = 64;

const HEAT_COLOURS: [u8; HEATS] = [230, 229, 222, 215, 209, 203];
const TINT_COLOURS: [u8; TINTS] = [153, 223, 157, 218, 183, 229];

/// A line that may have escape codes, and how wide it shows.
#[derive(Clone, Default)]
struct Line {
    text: String,
    width: usize,
}

struct Screen {
    width: usize,
    has_colour: bool,
}

pub fn print(out: &mut impl Write, picture: &Picture) -> io::Result<()> {
    let has_colour = anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
    draw(out, picture, terminal_size::terminal_size_of(io::stdout()), has_colour)
}

/// Beside a note, and so with no colour. Like a note, it cannot fail.
pub fn print_to_stderr(picture: &Picture) {
    let _ = draw(&mut io::stderr(), picture, terminal_size::terminal_size_of(io::stderr()), false);
}

/// Whether standard error can show each grid in one piece.
pub fn fits_stderr(picture: &Picture) -> bool {
    let screen = Screen::new(terminal_size::terminal_size_of(io::stderr()), false);
    picture.iter().all(|part| match part {
        Part::Grids(grids) => {
            grids.iter().all(|grid| grid.tiles.len() <= MOST_ROWS && screen.slices(grid).len() == 1)
        }
        _ => true,
    })
}

fn draw(
    out: &mut impl Write,
    picture: &Picture,
    size: Option<(Width, Height)>,
    has_colour: bool,
) -> io::Result<()> {
    let screen = Screen::new(size, has_colour);
    let paragraphs = picture.iter().flat_map(|part| match part {
        Part::Heading(text) => vec![screen.wrap(text, Style::new().bold())],
        Part::Text(text) => vec![screen.wrap(text, Style::new())],
        Part::Grids(grids) => screen.flow(grids.iter().flat_map(|grid| screen.slices(grid))),
        Part::Trails(board, trails) => {
            screen.flow(screen.slices(&trails::lettered(board, trails)).into_iter())
        }
    });
    for (index, lines) in paragraphs.enumerate() {
        if index > 0 {
            writeln!(out)?;
        }
        lines.iter().try_for_each(|line| writeln!(out, "{}", line.text.trim_end()))?;
    }
    Ok(())
}

impl Screen {
    fn new(size: Option<(Width, Height)>, has_colour: bool) -> Self {
        let measured = size.map(|(width, _)| width.0.into());
        let width =
            std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok()).or(measured);
        Self { width: width.unwrap_or(80).max(MIN_WIDTH), has_colour }
    }

    fn push(&self, line: &mut Line, text: &str, style: Style) {
        line.width += text.len();
        line.text += &if self.has_colour { format!("{style}{text}{style:#}") } else { text.into() };
    }

    fn wrap(&self, text: &str, style: Style) -> Vec<Line> {
        let styled = |text: std::borrow::Cow<'_, str>| {
            let mut line = Line::default();
            self.push(&mut line, &text, style);
            line
        };
        textwrap::wrap(text, self.width.min(MAX_TEXT_WIDTH)).into_iter().map(styled).collect()
    }

    /// Sets blocks side by side, and starts a new band whenever the next does not fit.
    fn flow(&self, blocks: impl Iterator<Item = Vec<Line>>) -> Vec<Vec<Line>> {
        let (mut bands, mut used): (Vec<Vec<Line>>, usize) = (Vec::new(), 0);
        for block in blocks {
            let width = block.iter().map(|line| line.width).max().unwrap_or(0);
            match bands.last_mut().filter(|_| used + GAP + width <= self.width) {
                Some(band) => {
                    band.resize(band.len().max(block.len()), Line::default());
                    for (line, added) in band.iter_mut().zip(block) {
                        line.text += &(" ".repeat(used + GAP - line.width) + &added.text);
                        line.width = used + GAP + added.width;
                    }
                    used += GAP + width;
                }
                None => {
                    bands.push(block);
                    used = width;
                }
            }
        }
        bands
    }

    /// A grid with its caption, cut into ranges of columns if it is too wide.
    fn slices(&self, grid: &Grid) -> Vec<Vec<Line>> {
        let mut widths = grid.label_widths();
        if grid.tiles.iter().flatten().all(|tile| tile.fill != Fill::None) {
            let widest = widths.iter().copied().max().unwrap_or(0);
            widths.fill(widest.max(if grid.has_walls { 3 } else { 1 }));
        }
        let (mut slices, mut start) = (Vec::new(), 0);
        while start < widths.len() {
            let fits = |&end: &usize| {
                widths[start..end].iter().map(|width| width + 1).sum::<usize>() < self.width
            };
            let end = (start + 1..=widths.len()).take_while(fits).last().unwrap_or(start + 1);
            let part = (end - start < widths.len()).then(|| format!("part {}", slices.len() + 1));
            let mut lines: Vec<Line> = grid
                .caption
                .iter()
                .chain(&part)
                .flat_map(|text| self.wrap(text, Style::new()))
                .collect();
            lines.extend(self.tiles(grid, start..end, &widths));
            slices.push(lines);
            start = end;
        }
        slices
    }

    fn tiles(&self, grid: &Grid, cols: Range<usize>, widths: &[usize]) -> Vec<Line> {
        let posts = |row: &[Tile], side: usize| {
            let edge = |(tile, &width): (&Tile, &usize)| {
                (if tile.walls[side] { "-" } else { " " }).repeat(width) + "+"
            };
            let text = row[cols.clone()]
                .iter()
                .zip(&widths[cols.clone()])
                .map(edge)
                .fold("+".into(), |text: String, edge| text + &edge);
            Line { width: text.len(), text }
        };
        let mut lines = Vec::new();
        for row in &grid.tiles {
            if grid.has_walls && lines.is_empty() {
                lines.push(posts(row, 0));
            }
            let mut line = Line::default();
            for col in cols.clone() {
                let Tile { label, fill, walls } = &row[col];
                let width = widths[col];
                if grid.has_walls || col > cols.start {
                    self.push(
                        &mut line,
                        if grid.has_walls && walls[2] { "|" } else { " " },
                        Style::new(),
                    );
                }
                let label = if grid.has_walls {
                    format!("{label:^width$}")
                } else {
                    format!("{label:>width$}")
                };
                self.push(&mut line, &label, style(*fill));
            }
            if grid.has_walls {
                self.push(
                    &mut line,
                    if row[cols.end - 1].walls[3] { "|" } else { " " },
                    Style::new(),
                );
                lines.extend([line, posts(row, 1)]);
            } else {
                lines.push(line);
            }
        }
        lines
    }
}

fn style(fill: Fill) -> Style {
    let on = |colour: u8| Ansi256Color(16).on(Ansi256Color(colour));
    match fill {
        Fill::None | Fill::Wall => Style::new(),
        Fill::Floor => Style::new().dimmed(),
        Fill::Cat => AnsiColor::Blue.on_default().bold().invert(),
        Fill::Mouse => AnsiColor::Red.on_default().bold().invert(),
        Fill::Escape => on(183),
        Fill::Heat(level) => on(HEAT_COLOURS[level]),
        Fill::Tint(tint) => on(TINT_COLOURS[tint]),
    }
}
