//! You are the mouse, in real time. `cats.rs` is all that the game needs of gridbake, and this file
//! is the terminal.

mod cats;
mod game;
mod walker;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use crossterm::event::{self, KeyCode, KeyModifiers};
use crossterm::style::{Print, StyledContent, Stylize};
use crossterm::{cursor, execute, queue, terminal};
use gridbake::two_cats::{Cell, Move};

use game::{Game, LEVEL};

const TICK: Duration = Duration::from_millis(12);

fn main() -> io::Result<ExitCode> {
    if !io::stdout().is_terminal() {
        eprintln!("this game needs a terminal");
        return Ok(ExitCode::FAILURE);
    }
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), terminal::EnterAlternateScreen, cursor::Hide)?;
    let played = play();
    execute!(io::stdout(), cursor::Show, terminal::LeaveAlternateScreen)?;
    terminal::disable_raw_mode()?;
    played.map(|()| ExitCode::SUCCESS)
}

fn play() -> io::Result<()> {
    let mut game = Game::new();
    loop {
        let next_tick = Instant::now() + TICK;
        draw(&game)?;
        while event::poll(next_tick.saturating_duration_since(Instant::now()))? {
            let Some(key) = event::read()?.as_key_press_event() else { continue };
            match key.code {
                KeyCode::Up | KeyCode::Char('w') => game.wish = Move::Up,
                KeyCode::Down | KeyCode::Char('s') => game.wish = Move::Down,
                KeyCode::Left | KeyCode::Char('a') => game.wish = Move::Left,
                KeyCode::Right | KeyCode::Char('d') => game.wish = Move::Right,
                KeyCode::Char('n') => game = Game::new(),
                KeyCode::Char('q') | KeyCode::Esc => return Ok(()),
                KeyCode::Char('c') if key.modifiers == KeyModifiers::CONTROL => return Ok(()),
                _ => {}
            }
        }
        // The game waits for the first key.
        if game.wish != Move::Stay && game.ending().is_none() {
            game.tick();
        }
    }
}

fn draw(game: &Game) -> io::Result<()> {
    let layout = LEVEL.layout();
    let mut screen = Vec::new();
    queue!(screen, cursor::MoveTo(0, 0))?;
    for row in 0..layout.rows() {
        for col in 0..layout.cols() {
            queue!(screen, Print(tile(game, layout.cell(row, col))))?;
        }
        queue!(screen, cursor::MoveToNextLine(1))?;
    }
    let mood = if game.are_cats_resting() { "The cats rest." } else { "The cats hunt!" };
    let news = game.ending().unwrap_or(mood);
    write!(
        screen,
        "{news:<15}{:>3} crumbs. Arrows move, n starts again, q quits.",
        game.crumbs.len()
    )?;
    io::stdout().write_all(&screen)?;
    io::stdout().flush()
}

/// Two characters wide, so that the maze looks square.
fn tile(game: &Game, cell: Option<Cell>) -> StyledContent<&'static str> {
    let Some(cell) = cell else { return "##".dark_blue() };
    let has_cat = game.cats.walkers.iter().any(|cat| cat.cell == cell);
    match (has_cat, cell == game.player.cell) {
        (true, true) => "><".red().bold(),
        (true, false) if game.are_cats_resting() => "c ".magenta(),
        (true, false) => "C ".red().bold(),
        (false, true) => "@ ".green().bold(),
        (false, false) if game.crumbs.contains(&cell) => ". ".stylize(),
        (false, false) => "  ".stylize(),
    }
}
