//! A user's own `Cats` and `Mouse`. A new method that they must have would break them.

use gridbake::two_cats::{
    self, CatMoves, Cats, Cell, Distance, Layout, Mouse, Move, Position, Turn,
};

use crate::baked::{BOOK, MOUSE, START};

/// Always makes one move. It is neither `Clone` nor `Sync`, and borrows, since no trait asks more.
struct Stubborn<'a> {
    layout: Layout<'a>,
    step: &'a std::cell::Cell<Option<Move>>,
}

impl Cats for Stubborn<'_> {
    fn layout(&self) -> Layout<'_> {
        self.layout
    }

    fn cat_moves(&self, _: Position) -> Option<CatMoves> {
        Some(CatMoves { cat1: Move::Stay, cat2: self.step.get()? })
    }
}

impl Mouse for Stubborn<'_> {
    fn layout(&self) -> Layout<'_> {
        self.layout
    }

    fn mouse_move(&self, _: Position) -> Option<Move> {
        self.step.get()
    }
}

/// Passes on sides that are known to be nothing more than sides.
fn turns<C: Cats + ?Sized, M: Mouse + ?Sized>(cats: &C, mouse: &M, start: Position) -> Vec<Turn> {
    assert_eq!(cats.layout().cell_count(), mouse.layout().cell_count());
    two_cats::chase(cats, mouse, start).take(10).collect()
}

fn length<C: Cats + ?Sized, M: Mouse + ?Sized>(
    cats: &C,
    mouse: &M,
    start: Position,
) -> Option<Distance> {
    two_cats::play(cats, mouse, start)
}

pub fn check() {
    own_sides();
    tables_as_sides();
}

fn own_sides() {
    // 1 2 . m
    let layout = two_cats::baked::<1, 4>().layout();
    let with_cat2_on = |id| Position::new(Cell::new(0), Cell::new(id), Cell::new(3));
    let start = with_cat2_on(1);
    let cat_step = Some(Move::Right).into();
    let mouse_step = Some(Move::Stay).into();
    let cats = Stubborn { layout, step: &cat_step };
    let mouse = Stubborn { layout, step: &mouse_step };

    let fields = |Turn { cats, mouse, after, .. }| (cats, mouse, after);
    let onward = CatMoves { cat1: Move::Stay, cat2: Move::Right };
    let expected = [(onward, Some(Move::Stay), with_cat2_on(2)), (onward, None, with_cat2_on(3))];
    assert!(turns(&cats, &mouse, start).into_iter().map(fields).eq(expected));
    assert_eq!(length(&cats, &mouse, start), Some(Distance::Capture(2)));
    assert_eq!(length(&cats, &mouse, with_cat2_on(3)), None);

    cat_step.set(Some(Move::Stay));
    assert_eq!(turns(&cats, &mouse, start).len(), 10);
    assert_eq!(length(&cats, &mouse, start), Some(Distance::Escape));

    for no_legal_move in [None, Some(Move::Up)] {
        mouse_step.set(no_legal_move);
        assert_eq!(turns(&cats, &mouse, start), []);
        assert_eq!(length(&cats, &mouse, start), None);
    }
}

fn tables_as_sides() {
    let all_cats: [&dyn Cats; 2] = [&two_cats::baked::<3, 4>(), &BOOK];
    let mice: [&dyn Mouse; 2] = [&two_cats::baked_distances::<3, 4>(), &MOUSE];
    for (cats, mouse) in all_cats.into_iter().zip(mice) {
        assert_eq!(turns(cats, mouse, START).len(), 3);
        assert_eq!(length(cats, mouse, START), Some(Distance::Capture(3)));
    }
    assert_eq!(Cats::cat_moves(&BOOK, START), BOOK.cat_moves(START));
    assert_eq!(Mouse::mouse_move(&MOUSE, START), MOUSE.mouse_move(START));
}
