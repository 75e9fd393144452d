//! The builder as a value: its source, its table files and its warnings.

use std::cell::RefCell;

use fastrand::Rng;
use gridbake::TableError;
use gridbake::room_pairs::{self, Floor};
use gridbake::two_cats::{
    self, Board, Book, Cats, Cell, Distance, Distances, Edges, Hunt, PackedMouse, PackedStrategy,
    Solver, Start, Strategy,
};
use gridbake_build::{Bake, Baked, Error, size_in_c};

use crate::oracle::Level;

pub fn bake(board: &Board, options: impl FnOnce(Bake) -> Bake) -> Baked {
    options(Bake::board("chase", board.clone())).bake().unwrap()
}

/// The header and the data of a file with one table.
pub fn split(file: &[u8]) -> (&[u8], &[u8]) {
    file.split_at(file.len() - u32::from_le_bytes(file[14..18].try_into().unwrap()) as usize)
}

/// A table of each kind.
fn samples(name: &str) -> Vec<Baked> {
    let ring = || Bake::map_text(name, "....\n.##.\n....");
    let bakes = [
        ring(),
        ring().distances(),
        ring().packed(),
        Bake::floor(name, 2, 2),
        ring().book().start("0 1"),
        ring().mouse_side(),
        ring().hunt().start("0 1"),
    ];
    bakes.into_iter().map(|bake| bake.bake().unwrap()).collect()
}

/// What each handle's `from_bytes` makes of a file.
fn errors(file: &[u8]) -> [Option<TableError>; 7] {
    [
        Strategy::from_bytes(file).err(),
        Distances::from_bytes(file).err(),
        PackedStrategy::from_bytes(file).err(),
        Floor::from_bytes(file).err(),
        Book::from_bytes(file).err(),
        PackedMouse::from_bytes(file).err(),
        Hunt::from_bytes(file).err(),
    ]
}

#[test]
fn a_table_file_gives_the_built_in_tables() {
    let file = bake(&Board::grid(5, 4).unwrap(), Bake::distances).to_bytes();
    assert_eq!(Strategy::from_bytes(&file), Ok(two_cats::baked::<5, 4>()));
    assert_eq!(Distances::from_bytes(&file), Ok(two_cats::baked_distances::<5, 4>()));
    let file = Bake::floor("hall", 2, 3).bake().unwrap().to_bytes();
    assert_eq!(Floor::from_bytes(&file), Ok(room_pairs::baked::<2, 3>()));
}

#[test]
fn each_handle_finds_only_its_own_table_whatever_the_name() {
    let found = [vec![0], vec![0, 1], vec![2], vec![3], vec![4], vec![5], vec![6]];
    for ((baked, renamed), found) in samples("a").iter().zip(samples("other")).zip(found) {
        let file = baked.to_bytes();
        assert_eq!((&file, file.len()), (&renamed.to_bytes(), baked.size()));
        let expected =
            std::array::from_fn(|kind| (!found.contains(&kind)).then_some(TableError::Kind));
        assert_eq!(errors(&file), expected);
        assert_eq!(errors(&[&file[..], &[0xff; 99]].concat()), expected);
    }
}

#[test]
fn a_file_that_is_cut_grown_or_foreign_is_an_error_for_every_handle() {
    let all_are =
        |error, file: &[u8]| assert!(errors(file).iter().all(|&found| found == Some(error)));
    for baked in samples("a") {
        let file = baked.to_bytes();
        (0..file.len()).for_each(|len| all_are(TableError::Length, &file[..len]));
        all_are(TableError::Length, &[&file[..], &[0xff, 0]].concat());
        all_are(TableError::Length, &file.repeat(2));
        all_are(TableError::Foreign, baked.to_rust().as_bytes());
    }
}

#[test]
fn a_file_that_is_cut_and_followed_by_erased_flash_is_an_error() {
    for (kind, baked) in samples("a").iter().enumerate() {
        let file = baked.to_bytes();
        for len in 0..file.len() {
            let flash = [&file[..len], &vec![0xff; file.len()]].concat();
            // The letters stand before the distances, and so may be whole.
            let whole_letters =
                kind == 1 && Strategy::from_bytes(&flash) == Strategy::from_bytes(&file);
            let errors = &errors(&flash)[usize::from(whole_letters)..];
            assert!(errors.iter().all(Option::is_some), "{kind}, cut to {len}");
        }
    }
}

/// A corridor whose ends are its last two cells.
fn horseshoe(cells: u16) -> String {
    let (top, sides) = if cells % 2 == 0 { ("....", "\n.##.") } else { ("...", "\n.#.") };
    top.to_owned() + &sides.repeat((usize::from(cells) - top.len()) / 2)
}

fn last_distance(file: &[u8]) -> u16 {
    let distances = Distances::from_bytes(file).unwrap();
    match distances.distance(distances.layout().positions().last().unwrap()) {
        Some(Distance::Capture(moves)) => moves,
        other => panic!("{other:?}"),
    }
}

#[test]
fn an_older_file_may_end_in_a_distance_of_255() {
    let file = Bake::map_text("a", horseshoe(256)).distances().bake().unwrap().to_bytes();
    let positions = 256 * 255 * 255;
    let (front, wide) = file.split_at(file.len() - 2 * positions);
    let mut older = Vec::from_iter(front.iter().chain(wide.iter().step_by(2)).copied());
    let length_at = front.len() - 256 * 12 - 4;
    older[length_at..][..4].copy_from_slice(&(positions as u32).to_le_bytes());
    assert_eq!((older.last(), last_distance(&older)), (Some(&255), 255));
}

#[test]
fn a_cut_is_noticed_however_long_the_longest_chase_is() {
    for (cells, bytes_each) in [(254, 1), (255, 2), (256, 2)] {
        let file = Bake::map_text("a", horseshoe(cells)).distances().bake().unwrap().to_bytes();
        assert_eq!(last_distance(&file), cells - 1);
        assert_eq!(file.len() / usize::from(cells).pow(2) / usize::from(cells - 2), 1 + bytes_each);
        let cut = [&file[..file.len() - 1], &[0xff; 9]].concat();
        assert_eq!(Distances::from_bytes(&cut), Err(TableError::Length));
    }
}

#[test]
fn a_damaged_file_gives_an_error_or_legal_moves() {
    fn is_legal(cats: &impl Cats) -> bool {
        let layout = cats.layout();
        layout
            .positions()
            .all(|at| cats.cat_moves(at).is_none_or(|moves| layout.move_cats(at, moves).is_some()))
    }
    let (mut random, mut loaded) = (Rng::with_seed(1), 0);
    for baked in samples("a") {
        for _ in 0..2000 {
            let mut file = baked.to_bytes();
            let at = random.usize(..file.len());
            file[at] = if random.bool() { random.u8(..) } else { random.u8(b'A'..=b'Y') };
            let legal = [
                Strategy::from_bytes(&file).map(|cats| is_legal(&cats)),
                PackedStrategy::from_bytes(&file).map(|cats| is_legal(&cats)),
                Book::from_bytes(&file).map(|cats| is_legal(&cats)),
                Hunt::from_bytes(&file).map(|hunt| {
                    let (layout, mut trail) = (hunt.layout(), hunt.trail());
                    layout.positions().all(|at| {
                        let answers = [trail.cat_moves(at), hunt.go_home(at.cat1, at.cat2)];
                        answers
                            .into_iter()
                            .flatten()
                            .all(|moves| layout.move_cats(at, moves).is_some())
                    })
                }),
                PackedMouse::from_bytes(&file).map(|mouse| {
                    let layout = mouse.layout();
                    let is_legal = |at| {
                        mouse
                            .mouse_move(at)
                            .is_none_or(|step| layout.move_mouse(at, step).is_some())
                    };
                    layout.positions().all(is_legal)
                }),
            ];
            assert!(!legal.contains(&Ok(false)));
            loaded += legal.iter().flatten().count();
        }
    }
    assert!(loaded > 5000);
}

#[test]
fn source_is_marked_as_generated_and_fits_100_columns() {
    let large = bake(&Board::torus(7, 10).unwrap(), Bake::distances);
    let wide = Bake::floor("hall", 1, 120).bake().unwrap();
    for baked in samples("a").into_iter().chain(samples(&"long_".repeat(6))).chain([large, wide]) {
        for source in [baked.to_rust(), baked.to_c()] {
            assert_eq!(source.lines().find(|line| line.len() > 100), None);
            assert!(
                source.starts_with("#error")
                    || source.lines().nth(1).unwrap().contains("@generated")
            );
        }
    }
}

#[test]
fn source_shows_the_level_with_its_start_where_that_fits() {
    let tiles = Bake::map_text("a", "G.#\n.GP").marks("GGP").hunt().bake().unwrap();
    assert!(
        tiles.to_rust().contains("\n// 1.#\n// .2m\n")
            && tiles.to_c().contains("\n * 1.#\n * .2m\n")
    );
    let maze = Bake::map_text("a", "+-+-+\n| | |\n+ + +\n|   |\n+-+-+")
        .book()
        .start("0 0")
        .bake()
        .unwrap();
    assert!(maze.to_c().contains(" * +-+-+\n * |B|.|\n * + + +\n * |. .|\n * +-+-+\n"));
    let is_shown = |cols| {
        let board = Board::from_fn(1, cols, Edges::Closed, |_, col| col < 2).unwrap();
        bake(&board, Bake::packed).to_rust().contains("// ..###")
    };
    assert_eq!([is_shown(97), is_shown(98)], [true, false]);
}

#[test]
fn a_floor_is_drawn_in_rust_and_an_error_in_c() {
    let baked = Bake::floor("hall", 1, 2).bake().unwrap();
    let plan = ["// 1 pair", r#""+-+-+\n","#, r#""| | |\n","#, r#""+-+-+","#];
    assert!(baked.to_rust().contains(&plan.join("\n        ")));
    assert!(baked.to_c().starts_with("#error"));
}

#[test]
fn warnings_tell_of_cells_left_out_and_of_escapes() {
    let warnings = |bake: Bake| bake.bake().unwrap().warnings().to_vec();
    assert!(warnings(Bake::map_text("a", "..X.").blocked("X").wrap()).is_empty());
    assert!(warnings(Bake::map_text("a", "..#."))[0].contains("left out 1 cell"));
    let torus = Level::new(4, 4, true, |_, _| true).board();
    assert!(warnings(Bake::board("a", torus))[0].contains("escape from 1936 positions"));
}

#[test]
fn progress_reaches_one_only_at_the_end_and_changes_no_byte() {
    let plain = || Bake::board("a", Board::torus(3, 27).unwrap());
    for bake in [
        plain(),
        plain().packed(),
        plain().mouse_side(),
        plain().book().start("0 1"),
        plain().hunt().start("0 1"),
    ] {
        let shares = RefCell::new(Vec::new());
        let report = |share| shares.borrow_mut().push(share);
        let watched = bake.clone().bake_with(&Solver::new().threads(1).progress(&report)).unwrap();
        assert_eq!(watched.to_bytes(), bake.bake().unwrap().to_bytes());
        let shares = shares.into_inner();
        assert!(shares.is_sorted() && shares.ends_with(&[1.0]) && shares[shares.len() - 2] < 1.0);
    }
}

#[test]
fn a_map_error_passes_through_a_question_mark() {
    let script =
        || -> Result<Baked, Error> { Bake::board("a", Board::from_map("#.\n\n#.")?).bake() };
    assert!(script().unwrap_err().to_string().starts_with("line 2: "));
}

#[test]
fn a_tool_gives_a_typed_start_and_a_title_and_gets_the_bound_and_the_size_in_c() {
    let corridor = || Bake::board("a", Board::grid(1, 5).unwrap()).hunt();
    let start = Start { cat1: Cell::new(0), cat2: Cell::new(1), mouse: None };
    let baked = corridor().start_at(start).title("the */ hall").bake().unwrap();
    assert_eq!(baked.to_bytes(), corridor().start("0,0 0,1").bake().unwrap().to_bytes());
    assert!(baked.to_c().starts_with("/* Two cats on the __ hall (1x5"));
    assert_eq!(baked.start(), Some(start));
    let chosen = corridor().bake().unwrap();
    assert_eq!(chosen.start(), Some(Hunt::from_bytes(&chosen.to_bytes()).unwrap().start()));
    assert_eq!(baked.bound().map(|bound| (bound.walk, bound.chase)), Some((4, 3)));
    let size = size_in_c(std::slice::from_ref(&baked));
    assert!(baked.to_c().contains(&format!("a_stored_0[{size}]")));

    let floor = Bake::floor("a", 2, 2).bake().unwrap();
    assert_eq!((floor.start(), floor.bound(), size_in_c(&[floor])), (None, None, 0));
    let refusal = corridor().start_at(Start { cat2: Cell::new(5), ..start }).bake().unwrap_err();
    assert!(refusal.to_string().contains("there is no cell 5"));
}
