//! Holds every solver to its problem's rule, which each problem's `tests.rs` writes out again as
//! plainly as can be, sharing no code with the solvers.

use crate::problems::catalogue::named;
use crate::problems::input::Input;
use crate::problems::problem::Problem;
use crate::problems::rng::Rng;
use crate::problems::{Algorithm, BRUTE_FORCES, PROBLEMS};
use crate::solution::{Answer, Solution};

pub trait BruteForce: Sync {
    /// `to` is a cell of the board.
    fn is_legal(&self, input: &Input, from: usize, to: usize) -> bool;

    /// What the best of these ways is worth.
    fn best_of(&self, input: &Input, ways: &[Vec<usize>]) -> Answer;

    fn start(&self, _input: &Input) -> usize {
        0
    }

    fn is_goal(&self, input: &Input, cell: usize) -> bool {
        cell == input.nums.len() - 1
    }

    /// Every path from the start to a goal that stands nowhere twice.
    fn every_way(&self, input: &Input) -> Vec<Vec<usize>> {
        let (mut unfinished, mut found) = (vec![vec![self.start(input)]], Vec::new());
        while let Some(path) = unfinished.pop() {
            let at = path[path.len() - 1];
            if self.is_goal(input, at) {
                found.push(path);
                continue;
            }
            let targets = (0..input.nums.len()).filter(|&to| self.is_legal(input, at, to));
            let new = targets.filter(|to| !path.contains(to));
            unfinished.extend(new.map(|to| [&path[..], &[to]].concat()));
        }
        found
    }

    /// A solver's path, in the form that `every_way` gives.
    fn as_way(&self, path: Vec<usize>) -> Vec<usize> {
        path
    }
}

pub fn fewest_jumps(paths: &[Vec<usize>]) -> Answer {
    Answer::Jumps(paths.iter().map(|path| path.len() - 1).min())
}

pub fn problems() -> impl Iterator<Item = (&'static Problem, &'static dyn BruteForce)> {
    PROBLEMS.iter().copied().zip(BRUTE_FORCES.iter().copied())
}

/// Its examples, its smallest patterns, all its tiny input, and some a little larger.
pub fn small_inputs(problem: &Problem) -> Vec<Input> {
    let samples = problem.samples();
    let mut all = samples.tests.tiny();
    all.extend(samples.tests.small(&mut Rng::new(1, 0)).into_iter().step_by(3));
    all.retain(|input| problem.format.check(input).is_ok());
    all.extend(samples.examples.iter().map(|at| Input::new(at.nums.iter().copied(), at.params)));
    all.extend(
        samples.patterns.iter().flat_map(|pattern| (1..8).map(|size| pattern.sized(size, 1))),
    );
    all
}

#[test]
fn every_right_solver_gives_the_best_of_all_ways_and_one_of_the_best() {
    for (problem, rules) in problems() {
        for input in small_inputs(problem) {
            let ways = rules.every_way(&input);
            let best = rules.best_of(&input, &ways);
            for solver in problem.solvers {
                let case = format!("{} on {input:?}", solver.id);
                let Solution { answer, path, .. } = solver.solve(input.clone()).expect(&case);
                assert_eq!((answer, path.is_some()), (best, !ways.is_empty()), "{case}");
                let Some(path) = path.map(|path| rules.as_way(path)) else { continue };
                assert!(ways.contains(&path), "{case}: {path:?}");
                assert_eq!(rules.best_of(&input, &[path]), best, "{case}");
            }
        }
    }
}

#[test]
fn even_a_wrong_solver_draws_only_legal_jumps() {
    for (problem, rules) in problems() {
        for input in small_inputs(problem).into_iter().rev().step_by(5) {
            for solver in problem.all_solvers() {
                let trace = solver.trace(input.clone()).unwrap();
                for arc in trace.frames().unwrap().into_iter().flat_map(|frame| frame.scene.arcs) {
                    let is_legal =
                        arc.to < trace.board().size() && rules.is_legal(&input, arc.from, arc.to);
                    assert!(is_legal, "{}: {input:?} {arc:?}", solver.id);
                }
            }
        }
    }
}

#[test]
fn a_reduction_keeps_the_answer() {
    for problem in PROBLEMS {
        let Some(reduction) = &problem.reduction else { continue };
        let (behind, _) = named(reduction.algorithm).unwrap();
        for input in small_inputs(problem) {
            let reduced = (reduction.reduce)(input.clone());
            assert_eq!(behind.answer(&reduced), problem.answer(&input), "{input:?}");
        }
    }
}

#[test]
fn the_crate_names_every_right_solver() {
    let public = Algorithm::SERIES.iter().map(|algorithm| (algorithm.problem(), algorithm.id()));
    let listed = PROBLEMS
        .iter()
        .flat_map(|problem| problem.solvers.iter().map(|solver| (problem.number, solver.id)));
    assert_eq!(Vec::from_iter(public), Vec::from_iter(listed));
}
