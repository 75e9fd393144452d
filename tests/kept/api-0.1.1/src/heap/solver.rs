//! The solver's settings, and a solution as both sides of a chase.

use std::cell::RefCell;
use std::fmt::Debug;

use gridbake::two_cats::{
    self, Board, Cats, Distance, Mouse, Solution, SolveError, Solver, Summary,
};

use crate::baked::START;

implement!(Solution: Cats + Mouse);

/// A solver's report need not be `Sync`, so it lacks the other auto traits.
const _: fn(Solver<'static>) = |solver| {
    fn has_bounds(_: impl Copy + Debug + Default + Unpin + 'static) {}
    has_bounds(solver);
};

fn _solver<'a>(_report: &'a dyn Fn(f64)) {
    let _: fn() -> Solver<'a> = Solver::new;
    let _: fn(Solver<'a>, usize) -> Solver<'a> = Solver::threads;
    let _: fn(Solver<'a>, &'a dyn Fn(f64)) -> Solver<'a> = Solver::progress;
    let _: fn(&Solver<'a>, &Board) -> Result<Solution, SolveError> = Solver::solve;
    let _: fn(&Solver<'a>, &Board) -> Result<Summary, SolveError> = Solver::summarize;
    let _: fn(Solver<'static>) -> Solver<'a> = |solver| solver;
}

pub fn check() -> Result<(), SolveError> {
    let board = Board::grid(3, 4).unwrap();
    for threads in [0, 1, 2] {
        let shares = RefCell::new(Vec::new());
        let report = |share: f64| shares.borrow_mut().push(share);
        let solution = Solver::new().threads(threads).progress(&report).solve(&board)?;
        assert_eq!(solution.to_string(), two_cats::baked::<3, 4>().as_str());
        assert_eq!(two_cats::play(&solution, &solution, START), Some(Distance::Capture(3)));
        assert!(shares.borrow().iter().all(|share| (0.0..=1.0).contains(share)));
        assert_eq!(shares.borrow().last(), Some(&1.0));
    }
    assert_eq!(Solver::default().summarize(&board)?, two_cats::summarize(&board)?);
    Ok(())
}
