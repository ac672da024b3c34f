//! Every problem, and finding one of them or of their solvers by name.

use super::problem::Problem;
use super::solver::Solver;
use super::{clips, equal, fewest, ranged, reach, score, taps, two_way};
use crate::error::Error;

/// In the order in which they are best learnt.
pub static PROBLEMS: [&Problem; 8] = [
    &reach::descriptor::PROBLEM,
    &fewest::descriptor::PROBLEM,
    &clips::descriptor::PROBLEM,
    &taps::descriptor::PROBLEM,
    &ranged::descriptor::PROBLEM,
    &two_way::descriptor::PROBLEM,
    &equal::descriptor::PROBLEM,
    &score::descriptor::PROBLEM,
];

pub fn numbered(number: u32) -> Result<&'static Problem, Error> {
    let found = PROBLEMS.into_iter().find(|problem| problem.number == number);
    found.ok_or_else(|| Error::new(format!("There is no problem {number}.")))
}

/// Every solver, right or wrong, with its problem.
pub fn solvers() -> impl Iterator<Item = (&'static Problem, &'static Solver)> {
    PROBLEMS.into_iter().flat_map(|problem| {
        let wrong = problem.mistakes.iter().map(|mistake| &mistake.solver);
        problem.solvers.iter().copied().chain(wrong).map(move |solver| (problem, solver))
    })
}

pub fn named(id: &str) -> Option<(&'static Problem, &'static Solver)> {
    solvers().find(|(_, solver)| solver.id == id)
}
