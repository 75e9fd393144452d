//! The terminal, and the game's picture on it.

use std::io::{self, Write};
use std::panic;

use crossterm::style::{StyledContent, Stylize};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};
use gridbake::two_cats::Cell;

use crate::game::{Game, LEVEL, State};

/// Dropping it gives the terminal back as it was.
pub struct Screen {
    shown: Vec<String>,
}

impl Screen {
    pub fn open() -> io::Result<Self> {
        // A panic's message would otherwise vanish with the game's screen.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        let screen = Self { shown: Vec::new() };
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), terminal::EnterAlternateScreen, cursor::Hide)?;
        Ok(screen)
    }

    /// After a resize, which may have spoilt the picture.
    pub fn forget(&mut self) {
        self.shown.clear();
    }

    /// Writes only the lines that have changed.
    pub fn show(&mut self, game: &Game) -> io::Result<()> {
        let lines = picture(game, terminal::size()?);
        let mut out = io::stdout().lock();
        if lines.len() != self.shown.len() {
            self.shown.clear();
            queue!(out, Clear(ClearType::All))?;
        }
        for (row, line) in (0..).zip(&lines) {
            if self.shown.get(usize::from(row)) != Some(line) {
                queue!(out, cursor::MoveTo(0, row), Clear(ClearType::CurrentLine))?;
                out.write_all(line.as_bytes())?;
            }
        }
        self.shown = lines;
        out.flush()
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            restore();
        }
    }
}

fn restore() {
    // If the terminal is gone, there is no one to tell.
    let _ = execute!(io::stdout(), cursor::Show, terminal::LeaveAlternateScreen);
    let _ = terminal::disable_raw_mode();
}

/// Whether a terminal of so many columns and rows has room for the game.
pub fn fits((cols, rows): (u16, u16)) -> bool {
    let (least_cols, least_rows) = least_size();
    cols >= least_cols && rows >= least_rows
}

/// A cell is two characters wide, so that the maze looks square. Two lines of text stand below it.
fn least_size() -> (u16, u16) {
    (2 * LEVEL.layout().cols(), LEVEL.layout().rows() + 2)
}

fn picture(game: &Game, size: (u16, u16)) -> Vec<String> {
    if !fits(size) {
        let (cols, rows) = least_size();
        return vec![format!("The terminal is too small. Make it {cols} by {rows}.")];
    }
    let layout = LEVEL.layout();
    let line = |row| (0..layout.cols()).map(move |col| tile(game, layout.cell(row, col)));
    let maze = (0..layout.rows()).map(|row| line(row).map(|tile| tile.to_string()).collect());
    let news = match game.state {
        State::Waiting => "Press an arrow key to start.".into(),
        State::Playing => format!("Crumbs left: {}", game.crumbs.len()),
        State::Caught => "Caught!".into(),
        State::Won => "You win!".into(),
    };
    maze.chain([news, "n starts again, and q quits.".into()]).collect()
}

fn tile(game: &Game, cell: Option<Cell>) -> StyledContent<&'static str> {
    let Some(cell) = cell else { return "##".dark_blue() };
    match (game.cats.cells.contains(&cell), cell == game.player.cell) {
        (true, true) => "><".red().bold(),
        (true, false) => "C ".red().bold(),
        (false, true) => "@ ".green().bold(),
        (false, false) if game.crumbs.contains(&cell) => ". ".stylize(),
        (false, false) => "  ".stylize(),
    }
}
