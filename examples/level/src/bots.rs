//! The game can be won, but not without care.

use std::collections::{HashSet, VecDeque};

use gridbake::two_cats::{Cell, Move};

use crate::cats::Player;
use crate::game::{CAT_TICKS_PER_CELL, Game, LEVEL, PLAYER_TICKS_PER_CELL, State};

fn starting_on(cell: Cell) -> Game {
    let mut game = Game::new();
    game.player = Player { cell, ahead: cell };
    game
}

fn after(game: &Game, step: Move) -> Game {
    let mut game = game.clone();
    game.steer(step);
    (0..PLAYER_TICKS_PER_CELL).for_each(|_| game.tick());
    game
}

fn steps_from(cell: Cell) -> impl Iterator<Item = (Move, Cell)> {
    Move::ALL[1..].iter().filter_map(move |&step| Some((step, LEVEL.layout().step(cell, step)?)))
}

fn walk_to_a_crumb(game: &Game, from: Cell) -> u32 {
    let mut seen = HashSet::from([game.player.cell]);
    let mut queue = VecDeque::from([(from, 0)]);
    while let Some((cell, walk)) = queue.pop_front() {
        if game.crumbs.contains(&cell) {
            return walk;
        } else if seen.insert(cell) {
            queue.extend(steps_from(cell).map(|(_, next)| (next, walk + 1)));
        }
    }
    u32::MAX
}

fn can_last(game: &Game, steps: u32) -> bool {
    let goes_on = |(step, _)| can_last(&after(game, step), steps - 1);
    game.state != State::Caught && (steps == 0 || steps_from(game.player.cell).any(goes_on))
}

/// A player who knows how the cats move. It goes for the nearest crumb, by a step after which it can
/// last `foresight` more.
fn ending(mut game: Game, foresight: u32) -> State {
    for _ in 0..1000 {
        let risk = |&(step, next): &(Move, Cell)| {
            (!can_last(&after(&game, step), foresight), walk_to_a_crumb(&game, next))
        };
        game = after(&game, steps_from(game.player.cell).min_by_key(risk).unwrap().0);
        if game.state != State::Playing {
            break;
        }
    }
    game.state
}

#[test]
fn a_careful_player_wins_and_a_careless_one_is_caught() {
    assert_eq!(ending(Game::new(), 18), State::Won);
    assert_eq!(ending(Game::new(), 0), State::Caught);
}

#[test]
fn a_player_who_stands_still_is_soon_caught_anywhere() {
    for cell in LEVEL.layout().cells() {
        let mut game = starting_on(cell);
        game.steer(Move::Stay);
        (0..20 * CAT_TICKS_PER_CELL).for_each(|_| game.tick());
        assert_eq!(game.state, State::Caught);
    }
}

#[test]
fn the_game_waits_for_a_key() {
    let mut game = Game::new();
    (0..10_000).for_each(|_| game.tick());
    assert!(game.state == State::Waiting && game.cats == Game::new().cats);
}
