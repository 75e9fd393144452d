//! You are the mouse, in real time. `cats.rs` is all that the game needs of gridbake.

#[cfg(test)]
mod bots;
mod cats;
mod game;
mod screen;

use std::io::{self, IsTerminal};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyModifiers};
use crossterm::terminal;
use gridbake::two_cats::Move;

use game::Game;
use screen::Screen;

const TICK: Duration = Duration::from_millis(12);

fn main() -> io::Result<ExitCode> {
    if !io::stdout().is_terminal() {
        eprintln!("this game needs a terminal");
        return Ok(ExitCode::FAILURE);
    }
    play(Screen::open()?).map(|()| ExitCode::SUCCESS)
}

fn play(mut screen: Screen) -> io::Result<()> {
    let mut game = Game::new();
    loop {
        let next_tick = Instant::now() + TICK;
        screen.show(&game)?;
        while event::poll(next_tick.saturating_duration_since(Instant::now()))? {
            let event = event::read()?;
            if matches!(event, Event::Resize(..)) {
                screen.forget();
            }
            let Some(key) = event.as_key_press_event() else { continue };
            match key.code {
                KeyCode::Up | KeyCode::Char('w') => game.steer(Move::Up),
                KeyCode::Down | KeyCode::Char('s') => game.steer(Move::Down),
                KeyCode::Left | KeyCode::Char('a') => game.steer(Move::Left),
                KeyCode::Right | KeyCode::Char('d') => game.steer(Move::Right),
                KeyCode::Char('n') => game = Game::new(),
                KeyCode::Char('q') | KeyCode::Esc => return Ok(()),
                KeyCode::Char('c') if key.modifiers == KeyModifiers::CONTROL => return Ok(()),
                _ => {}
            }
        }
        // The game pauses while it cannot be seen.
        if screen::fits(terminal::size()?) {
            game.tick();
        }
    }
}
