//! Hunts against value iteration, in games that are paused, pushed and respawned.

use fastrand::Rng;
use gridbake::TableError;
use gridbake::two_cats::{Board, Cell, Edges, Hunt, Trail};
use gridbake_build::{Bake, Baked, join_hunts};

use crate::baking::{bake, split};
use crate::oracle::{self, ESCAPE, Level, Spot};
use crate::packed;

const NO_WAY: u32 = 9999;

/// A level with a home, and the hunt for it.
pub struct Ground {
    pub level: Level,
    pub home: (usize, usize),
    pub baked: Baked,
}

impl Ground {
    pub fn new(random: &mut Rng, level: Level) -> Self {
        let (cat1, cat2, mouse) = any_spot(random, &level);
        let mouse = if random.bool() { mouse.to_string() } else { String::new() };
        let baked =
            bake(&level.board(), |bake| bake.hunt().start(&format!("{cat1} {cat2} {mouse}")));
        Self { level, home: (cat1, cat2), baked }
    }

    /// The longest walk home plus the longest chase from there; `None` if the mouse can escape.
    fn bound(&self, truth: &impl Fn(Spot) -> u16) -> Option<u32> {
        let (cat1, cat2) = self.home;
        let walk = *self.level.walks[cat1].iter().chain(&self.level.walks[cat2]).max()?;
        let chase =
            self.level.spots().filter(|spot| (spot.0, spot.1) == self.home).map(truth).max()?;
        (walk != NO_WAY && chase != ESCAPE).then_some(walk + u32::from(chase))
    }

    fn assert_leads_home(&self, from: Spot, to: Spot) {
        for (home, from, to) in [(self.home.0, from.0, to.0), (self.home.1, from.1, to.1)] {
            let walks = &self.level.walks[home];
            assert!(walks[from] == NO_WAY || walks[to] == walks[from].saturating_sub(1));
        }
    }

    fn after(&self, spot: Spot, value: usize) -> Spot {
        self.level.cat_turns(spot).find(|turn| turn.0 == value).expect("a legal letter").1
    }

    /// Plays seeded games with disturbances, and checks each answer. Returns what was asked, with
    /// the answers' values.
    pub fn play(&self, random: &mut Rng, turns: usize) -> Vec<(Spot, usize)> {
        let file = self.baked.to_bytes();
        let hunt = Hunt::from_bytes(&file).unwrap();
        let truth = self.level.solve();
        let bound = self.bound(&truth).unwrap_or(u32::MAX);
        let mut cats = Cats { ground: self, trail: hunt.trail(), laid: None };
        let mut spot = any_spot(random, &self.level);
        let mut undisturbed = 0;
        let mut asked = Vec::new();
        while asked.len() < turns {
            let value = cats.checked_moves(spot, &truth);
            asked.push((spot, value));
            undisturbed += 1;
            assert!(undisturbed <= bound, "{:?}", self.level.places);

            let after = self.after(spot, value);
            let replies = Vec::from_iter(self.level.mouse_turns(after).map(|turn| turn.1));
            let best = replies.iter().copied().max_by_key(|&next| truth(next));
            let reply = if random.bool() { best } else { random.choice(replies) };
            spot = match reply {
                Some(next) if random.u8(..16) > 0 => next,
                _ => {
                    undisturbed = 0;
                    self.disturbed(random, &hunt, spot, reply.unwrap_or(after))
                }
            };
        }
        asked
    }

    fn disturbed(&self, random: &mut Rng, hunt: &Hunt<'_>, before: Spot, spot: Spot) -> Spot {
        let near = |random: &mut Rng, cell: usize| {
            self.level.steps[cell][random.usize(..5)].unwrap_or(cell)
        };
        let other = any_spot(random, &self.level);
        let (cat1, cat2, mouse) = spot;
        let changed = match random.u8(..7) {
            0 => (before.0, before.1, mouse),
            1 => (near(random, cat1), cat2, mouse),
            2 => (cat2, cat1, mouse),
            3 => (cat1, cat2, near(random, mouse)),
            4 => (cat1, cat2, other.2),
            5 => {
                let at = oracle::position(spot);
                let rested = self.after(spot, packed::value(hunt.go_home(at.cat1, at.cat2)));
                self.assert_leads_home(spot, rested);
                rested
            }
            _ => other,
        };
        if oracle::position(changed).is_caught() { other } else { changed }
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

fn any_spot(random: &mut Rng, level: &Level) -> Spot {
    let mut cell = || random.usize(..level.places.len());
    std::iter::repeat_with(|| (cell(), cell(), cell())).find(|&(a, b, m)| m != a && m != b).unwrap()
}

/// A real trail, beside the one that the rules describe.
struct Cats<'a> {
    ground: &'a Ground,
    trail: Trail<'a>,
    laid: Option<Spot>,
}

impl Cats<'_> {
    fn checked_moves(&mut self, spot: Spot, truth: &impl Fn(Spot) -> u16) -> usize {
        let Ground { level, home, .. } = self.ground;
        let value = packed::value(self.trail.cat_moves(oracle::position(spot)));
        let after = self.ground.after(spot, value);
        let holds =
            self.laid.take().is_some_and(|laid| level.mouse_turns(laid).any(|turn| turn.1 == spot));
        if truth(spot) == 1 {
            assert!(oracle::position(after).is_caught());
        } else if holds || (spot.0, spot.1) == *home {
            self.laid = Some(packed::assert_is_right(level, truth, spot, value));
        } else {
            self.ground.assert_leads_home(spot, after);
        }
        value
    }
}

#[test]
fn random_boards_keep_the_promise_through_every_disturbance() {
    let mut random = Rng::with_seed(1);
    let mut levels =
        vec![Level::grid(1, 2), Level::grid(8, 8), Level::sprawling(&mut random, 14, 70)];
    levels.extend((0..60).map(|_| Level::random(&mut random)));
    let mut escapes = 0;
    for level in levels {
        let ground = Ground::new(&mut random, level);
        ground.play(&mut random, 3000);
        let source = ground.baked.to_rust();
        match ground.bound(&ground.level.solve()) {
            Some(bound) => {
                assert!(
                    source.contains(&format!("within {bound} moves"))
                        && ground.baked.warnings().is_empty()
                );
            }
            None => {
                assert!(
                    !source.contains("within") && ground.baked.warnings()[0].contains("can escape")
                );
                escapes += 1;
            }
        }
    }
    assert!((5..58).contains(&escapes));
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
fn a_hunt_has_exactly_one_start_and_no_other_table() {
    let map = || Bake::map_text("a", "G.G\n.#P");
    for (bake, cause) in [
        (map().hunt(), "needs one start"),
        (map().hunt().start("0 1").start("0 2"), "needs one start"),
        (map().hunt().marks("GGP").start("0 2"), "needs one start"),
        (map().marks("GG").book().hunt(), "a hunt has only"),
        (map().marks("GG").hunt().distances(), "a hunt has only"),
        (Bake::floor("a", 2, 2).hunt(), "not for a floor"),
    ] {
        assert!(bake.bake().unwrap_err().to_string().contains(cause), "{cause}");
    }
    let file = map().marks("GG").hunt().bake().unwrap().to_bytes();
    let (header, data) = split(&file);
    let without_a_start = [&data[..3], &[0], &data[4..]].concat();
    assert_eq!(Hunt::from_v1(header, &without_a_start), Err(TableError::Data));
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
