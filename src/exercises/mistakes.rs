//! Input on which a wrong solver is wrong, and input on which it happens to be right.

use crate::problems::input::Input;
use crate::problems::problem::Problem;
use crate::problems::solver::Solver;

/// The first of the problem's tiny inputs that breaks it. The smallest come first.
pub fn counterexample(problem: &Problem, solver: &Solver) -> Option<Input> {
    problem.samples().tests.tiny().into_iter().find(|input| problem.is_failed_by(solver, input))
}

/// What a mistake is first shown on. Links hold a step of that run, so this is fixed.
pub fn passing_input(problem: &Problem, solver: &Solver) -> Option<Input> {
    let samples = problem.samples();
    (0..100).map(|seed| samples.tests.easy(seed)).find(|input| !problem.is_failed_by(solver, input))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::catalogue::solvers;

    #[test]
    fn search_finds_the_smallest_for_each_mistake_and_none_for_a_right_solver() {
        let expected: [&[i32]; 10] = [
            &[2, 2, 0, 0],
            &[2, 0],
            &[2, 0, 0],
            &[0, 1, 0],
            &[2, 1, 1, 0],
            &[2, 2, 2, 0, 0],
            &[0],
            &[2, 2, 0, 0],
            &[2, 2, 0, 1, 0],
            &[0, 1, 2],
        ];
        let found: Vec<_> = solvers()
            .filter(|(problem, _)| !problem.mistakes.is_empty())
            .filter_map(|(problem, solver)| Some(counterexample(problem, solver)?.nums))
            .collect();
        assert_eq!(found, expected);
    }

    #[test]
    fn every_mistake_is_right_on_some_input() {
        for (problem, solver) in solvers().filter(|(_, solver)| solver.wrong) {
            let input = passing_input(problem, solver).unwrap();
            assert_eq!(problem.answer(&input), Ok(solver.solve(input).unwrap().answer));
        }
    }
}
