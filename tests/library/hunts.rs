//! Hunts against value iteration, in games that are paused, pushed and respawned.

use std::collections::HashMap;

use fastrand::Rng;
use gridbake::TableError;
use gridbake::two_cats::{Board, Book, Cell, Edges, Hunt, Trail};
use gridbake_build::{Bake, Baked, join_hunts};

use crate::baking::{bake, split};
use crate::oracle::{self, ESCAPE, Level, Spot};
use crate::trail_rules::{Laid, Rules};
use crate::{mirrors, packed};

/// A level with a home, and the hunt for it.
pub struct Ground {
    pub level: Level,
    pub home: (usize, usize),
    pub baked: Baked,
}

/// One call of a trail, with its answer.
#[derive(Clone, Copy)]
pub struct Call {
    /// Whether the game had just emptied the trail.
    pub is_first: bool,
    pub spot: Spot,
    pub value: usize,
    pub is_chasing: bool,
}

impl Ground {
    pub fn new(random: &mut Rng, level: Level) -> Self {
        let (cat1, cat2, mouse) = any_spot(random, &level);
        let mouse = if random.bool() { mouse.to_string() } else { String::new() };
        let baked =
            bake(&level.board(), |bake| bake.hunt().start(&format!("{cat1} {cat2} {mouse}")));
        Self { level, home: (cat1, cat2), baked }
    }

    /// Calls `play` with an empty trail.
    fn with_cats<T>(&self, play: impl FnOnce(Cats<'_>) -> T) -> T {
        let Self { level, home, baked } = self;
        let hunt = baked.to_bytes();
        let hunt = Hunt::from_bytes(&hunt).unwrap();
        let book =
            bake(&level.board(), |bake| bake.book().start(&format!("{} {}", home.0, home.1)));
        let book = book.to_bytes();
        let book = Book::from_bytes(&book).unwrap();
        let rules = Rules { level, home: *home, book, truth: &level.solve() };
        play(Cats { rules, hunt, trail: hunt.trail(), laid: None })
    }

    /// Plays seeded games with disturbances, and checks each answer and both bounds.
    pub fn play(&self, random: &mut Rng, turns: usize) -> Vec<Call> {
        self.with_cats(|empty| {
            let [from_empty, from_any] = empty.rules.bounds().unwrap_or([u32::MAX; 2]);
            let mut cats = empty.clone();
            let mut spot = any_spot(random, &self.level);
            let mut moves_left = from_empty;
            let mut is_first = true;
            let mut calls = Vec::new();
            while calls.len() < turns {
                let (value, after) = cats.checked_turn(spot);
                calls.push(Call { is_first, spot, value, is_chasing: cats.trail.is_chasing() });
                moves_left = moves_left.checked_sub(1).expect("a capture within the bound");

                let replies = Vec::from_iter(self.level.mouse_turns(after).map(|turn| turn.1));
                let best = replies.iter().copied().max_by_key(|&next| (cats.rules.truth)(next));
                let reply = if random.bool() { best } else { random.choice(replies) };
                // Some stretches are calm, and others let the mouse get far ahead of its shadow.
                let odds = if calls.len() % 400 < 200 { 16 } else { 2 };
                is_first = false;
                spot = match reply {
                    Some(next) if random.u8(..odds) > 0 => next,
                    _ => {
                        is_first = random.u8(..16) == 0;
                        moves_left = if is_first { from_empty } else { from_any };
                        cats.disturbed(random, spot, reply.unwrap_or(after))
                    }
                };
                if is_first {
                    cats = empty.clone();
                }
            }
            calls
        })
    }
}

/// With an empty trail and against a perfect mouse: the quickest capture from home, and one within
/// the bound from anywhere.
pub fn assert_keeps_its_promise(hunt: &Hunt<'_>, level: &Level) {
    let truth = level.solve();
    let home = (usize::from(hunt.start().cat1), usize::from(hunt.start().cat2));
    let walk = *level.walks[home.0].iter().chain(&level.walks[home.1]).max().unwrap() as u16;
    let chase = level.spots().filter(|spot| (spot.0, spot.1) == home).map(&truth).max().unwrap();
    for first in level.spots() {
        let mut trail = hunt.trail();
        let turn = |&spot: &Spot| {
            let value = packed::value(trail.cat_moves(oracle::position(spot)));
            let (_, after) = level.cat_turns(spot).find(|turn| turn.0 == value).unwrap();
            level.mouse_turns(after).map(|turn| turn.1).max_by_key(|&next| truth(next))
        };
        let most = if (first.0, first.1) == home { truth(first) } else { walk + chase };
        assert_eq!(std::iter::successors(Some(first), turn).nth(most.into()), None, "{first:?}");
    }
}

pub fn any_spot(random: &mut Rng, level: &Level) -> Spot {
    let mut cell = || random.usize(..level.places.len());
    std::iter::repeat_with(|| (cell(), cell(), cell())).find(|&(a, b, m)| m != a && m != b).unwrap()
}

/// What a game may make of a turn that should have led from `before` to `spot`.
pub fn disturbed(
    random: &mut Rng,
    level: &Level,
    before: Spot,
    spot: Spot,
    rested: impl Fn(Spot) -> Spot,
) -> Spot {
    let near = |random: &mut Rng, cell: usize| {
        random.choice(Vec::from_iter(level.steps[cell].into_iter().flatten())).unwrap()
    };
    let other = any_spot(random, level);
    let (cat1, cat2, mouse) = spot;
    let changed = match random.u8(..24) {
        0..6 => (before.0, before.1, near(random, mouse)),
        6..9 => (before.0, cat2, mouse),
        9..12 => (cat1, before.1, mouse),
        12..18 => (cat1, cat2, near(random, mouse)),
        18 => before,
        19 => (near(random, cat1), cat2, mouse),
        20 => (cat2, cat1, mouse),
        21 => (cat1, cat2, other.2),
        22 => rested(spot),
        _ => other,
    };
    if oracle::position(changed).is_caught() { other } else { changed }
}

/// A real trail, beside the one that the rules describe.
#[derive(Clone)]
struct Cats<'a> {
    rules: Rules<'a>,
    hunt: Hunt<'a>,
    trail: Trail<'a>,
    laid: Option<Laid>,
}

impl Cats<'_> {
    /// The value of the moves, and where they lead.
    fn checked_turn(&mut self, spot: Spot) -> (usize, Spot) {
        let value = packed::value(self.trail.cat_moves(oracle::position(spot)));
        let after = self.after(spot, value);
        match self.rules.cats_after(&mut self.laid, spot) {
            Some(cats) => assert_eq!((after.0, after.1), cats, "{spot:?} {:?}", self.rules.level),
            None => self.assert_leads_home(spot, after),
        }
        assert_eq!(self.trail.is_chasing(), self.laid.is_some());
        (value, after)
    }

    fn after(&self, spot: Spot, value: usize) -> Spot {
        self.rules.level.cat_turns(spot).find(|turn| turn.0 == value).expect("a legal letter").1
    }

    fn assert_leads_home(&self, from: Spot, to: Spot) {
        let Rules { level, home, .. } = self.rules;
        for (home, from, to) in [(home.0, from.0, to.0), (home.1, from.1, to.1)] {
            let walks = &level.walks[home];
            assert!(walks[from] == 9999 || walks[to] == walks[from].saturating_sub(1));
        }
    }

    fn disturbed(&self, random: &mut Rng, before: Spot, spot: Spot) -> Spot {
        disturbed(random, self.rules.level, before, spot, |spot| {
            let at = oracle::position(spot);
            let rested = self.after(spot, packed::value(self.hunt.go_home(at.cat1, at.cat2)));
            self.assert_leads_home(spot, rested);
            rested
        })
    }

    /// In strict turns, against the mouse that lasts longest. It gives up past `most`.
    fn longest(
        mut self,
        spot: Spot,
        most: u32,
        known: &mut HashMap<(Spot, Option<Laid>), u32>,
    ) -> u32 {
        let state = (spot, self.laid.clone());
        if let Some(&moves) = known.get(&state) {
            return moves;
        }
        assert!(most > 0, "{:?}", self.rules.level);
        let replies = self.rules.level.mouse_turns(self.checked_turn(spot).1);
        let rest = replies.map(|(_, next)| self.clone().longest(next, most - 1, known)).max();
        *known.entry(state).or_insert(1 + rest.unwrap_or(0))
    }
}

#[test]
fn random_boards_keep_the_promise_through_every_disturbance() {
    let mut random = Rng::with_seed(1);
    let mut levels =
        vec![Level::grid(1, 2), Level::grid(8, 8), Level::sprawling(&mut random, 14, 70)];
    levels.extend((0..40).map(|_| Level::random(&mut random)));
    levels.extend((0..30).map(|_| mirrors::level(&mut random)));
    let mut escapes = 0;
    for level in levels {
        let ground = Ground::new(&mut random, level);
        ground.play(&mut random, 3000);
        let source = ground.baked.to_rust();
        match ground.with_cats(|cats| cats.rules.bounds()) {
            Some([bound, _]) => {
                assert!(source.contains(&format!("within {bound} moves")));
                assert!(ground.baked.warnings().is_empty());
            }
            None => {
                assert!(!source.contains("within"));
                assert!(ground.baked.warnings()[0].contains("can escape"));
                escapes += 1;
            }
        }
    }
    assert!((5..58).contains(&escapes));
}

#[test]
fn no_mouse_at_all_outlasts_either_bound() {
    let mut random = Rng::with_seed(2);
    let mut past_the_first = 0;
    for _ in 0..12 {
        let level = Level::sprawling(&mut random, 7, 24);
        Ground::new(&mut random, level).with_cats(|empty| {
            let Some([from_empty, from_any]) = empty.rules.bounds() else { return };
            let mut known = HashMap::new();
            let mut cats = empty.clone();
            let mut spot = any_spot(&mut random, empty.rules.level);
            for _ in 0..300 {
                assert!(empty.clone().longest(spot, from_empty, &mut known) <= from_empty);
                let longest = cats.clone().longest(spot, from_any, &mut known);
                assert!(longest <= from_any);
                past_the_first += u32::from(longest > from_empty);
                let after = cats.checked_turn(spot).1;
                spot = cats.disturbed(&mut random, spot, after);
            }
        });
    }
    assert!(past_the_first > 0);
}

/// In a corridor whose home is its left end.
fn corridor(play: impl FnOnce(Cats<'_>)) {
    let level = Level::grid(1, 30);
    let baked = bake(&level.board(), |bake| bake.hunt().start("0 0"));
    Ground { level, home: (0, 0), baked }.with_cats(play);
}

#[test]
fn the_shadow_may_be_eight_steps_behind_and_no_more() {
    corridor(|mut cats| {
        let first = cats.checked_turn((0, 0, 10)).1;
        let (cat1, cat2, _) = first;
        let second = cats.checked_turn(first).1;
        // The cats are held back, and so are asked for the same moves again and again.
        for mouse in [12, 14, 16, 18, 17, 18] {
            assert_eq!(cats.checked_turn((cat1, cat2, mouse)).1, (second.0, second.1, mouse));
        }
        assert_eq!(cats.checked_turn((cat1, cat2, 19)).1, (0, 0, 19));
        assert!(!cats.trail.is_chasing());
    });
}

#[test]
fn a_call_with_no_answer_is_no_chase_but_keeps_the_trail() {
    corridor(|mut cats| {
        assert!(!cats.trail.is_chasing());
        let after = cats.checked_turn((0, 0, 10)).1;
        assert_eq!(cats.trail.cat_moves(oracle::position((1, 1, 1))), None);
        assert!(!cats.trail.is_chasing());
        cats.checked_turn(after);
        assert!(cats.trail.is_chasing());
    });
}

#[test]
fn a_trail_outlives_its_handle() {
    let file = bake(&Board::grid(2, 2).unwrap(), Bake::hunt).to_bytes();
    let mut trail = Hunt::from_bytes(&file).unwrap().trail();
    assert!(trail.cat_moves(oracle::position((0, 1, 2))).is_some());
}

#[test]
fn the_chosen_home_has_the_shortest_chases_and_on_a_mirror_is_its_own_image() {
    let mut random = Rng::with_seed(3);
    let mut refused = 0;
    for round in 0..80 {
        let level =
            if round % 2 == 0 { mirrors::level(&mut random) } else { Level::random(&mut random) };
        let truth = level.solve();
        let images = mirrors::images(&level).filter(|_| level.rows < level.places.len());
        let rank = |(cat1, cat2): (usize, usize)| {
            let mice = (0..level.places.len()).filter(|&mouse| mouse != cat1 && mouse != cat2);
            let chases = Vec::from_iter(mice.map(|mouse| level.worst((cat1, cat2, mouse), &truth)));
            let image = images.as_ref().map_or((cat1, cat2), |images| (images[cat1], images[cat2]));
            let is_lopsided = image != (cat1, cat2) && image != (cat2, cat1);
            let sum: u32 = chases.iter().copied().map(u32::from).sum();
            (!chases.is_empty() && !chases.contains(&ESCAPE)).then_some((is_lopsided, sum))
        };
        let cells = 0..level.places.len();
        let pairs = cells.clone().flat_map(|cat1| cells.clone().map(move |cat2| (cat1, cat2)));
        let best = pairs.filter_map(rank).min();
        match Bake::board("a", level.board()).hunt().bake() {
            Ok(baked) => {
                let start = Hunt::from_bytes(&baked.to_bytes()).unwrap().start();
                assert_eq!(
                    (rank((start.cat1.into(), start.cat2.into())), start.mouse),
                    (best, None)
                );
                assert!(best.is_some());
            }
            Err(error) => {
                assert!(best.is_none() && error.to_string().contains("--start"));
                refused += 1;
            }
        }
    }
    assert!((3..60).contains(&refused));
}

#[test]
fn what_is_caught_or_off_the_board_has_no_moves() {
    let file = bake(&Board::grid(2, 2).unwrap(), |bake| bake.hunt().start("0 1")).to_bytes();
    let hunt = Hunt::from_bytes(&file).unwrap();
    for spot in [(0, 1, 0), (1, 0, 0), (4, 0, 1), (0, 0, 65_535)] {
        assert_eq!(hunt.trail().cat_moves(oracle::position(spot)), None);
    }
    assert_eq!(hunt.go_home(Cell::new(0), Cell::new(4)), None);
    assert_eq!(hunt.go_home(Cell::new(0), Cell::new(1)).unwrap().letter(), 'A');
}

#[test]
fn the_mouses_place_is_only_kept() {
    let hunt =
        |marks| Bake::map_text("a", "G..#\n.G.P").marks(marks).hunt().bake().unwrap().to_bytes();
    let (with, without) = (hunt("GGP"), hunt("GG"));
    let mouse = |file| Hunt::from_bytes(file).unwrap().start().mouse;
    assert_eq!([mouse(&with), mouse(&without)], [Some(Cell::new(6)), None]);
    assert_eq!(with.iter().zip(&without).filter(|(one, other)| one != other).count(), 2);
}

#[test]
fn a_hunt_is_a_book_for_every_mouse_and_half_a_byte_a_cell() {
    let board =
        Board::from_fn(9, 13, Edges::Wrapped, |row, col| row % 4 == 0 || col % 6 == 0).unwrap();
    let hunt = bake(&board, |bake| bake.hunt().start("0 1")).to_bytes();
    let book = bake(&board, |bake| bake.book().start("0 1")).to_bytes();
    let ways = usize::from(board.layout().cell_count()).div_ceil(2);
    assert_eq!(&split(&hunt).1[ways..], split(&book).1);
}

#[test]
fn a_hunt_has_at_most_one_start_and_no_other_table() {
    let map = || Bake::map_text("a", "G.G\n.#P");
    for (bake, cause) in [
        (map().hunt().start("0 1").start("0 2"), "has one start"),
        (map().hunt().marks("GGP").start("0 2"), "has one start"),
        (map().marks("GG").book().hunt(), "a hunt has only"),
        (map().marks("GG").hunt().distances(), "a hunt has only"),
        (Bake::floor("a", 2, 2).hunt(), "not for a floor"),
    ] {
        assert!(bake.bake().unwrap_err().to_string().contains(cause), "{cause}");
    }
    let file = map().marks("GG").hunt().bake().unwrap().to_bytes();
    let (header, data) = split(&file);
    assert_eq!(Hunt::from_v1(header, data), Err(TableError::Version));
    let without_a_start = [&data[..3], &[0], &data[4..]].concat();
    assert_eq!(Hunt::from_v2(header, &without_a_start), Err(TableError::Data));
}

#[test]
fn only_hunts_are_joined() {
    let map = || Bake::map_text("a", "G.G\n.#P").marks("GG");
    let (hunt, book) = (map().hunt().bake().unwrap(), map().book().bake().unwrap());
    let refusal = |name, hunts: &[Baked]| join_hunts(name, hunts).unwrap_err().to_string();
    assert!(refusal("a", &[hunt.clone(), book]).contains("level 1 is not a hunt"));
    assert!(refusal("a", &[]).contains("from 1 to 10,000"));
    assert!(refusal("a b", &[]).contains("not an identifier"));
    assert_eq!(join_hunts("a", std::slice::from_ref(&hunt)), Ok(hunt.to_c()));
}
