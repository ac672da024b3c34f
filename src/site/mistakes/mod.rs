//! Wrong solutions that people really submit, each traced like any other solver.

mod any_zero;
mod biggest_value;
mod count_growth;
mod flawed;
mod full_jump;
mod last_cell;
mod no_guard;
mod skip_overshoot;

use serde::Serialize;

use super::generate::every_array;
use super::{is_fair, right_answer};
use crate::algorithm::Solver;
use crate::solution::solve_with;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Mistake {
    pub solver: Solver,
    /// The reasoning that leads people to it.
    pub idea: &'static str,
    pub hint: &'static str,
    pub fix: &'static str,
    /// The right solver that is nearest to it.
    pub right: &'static str,
}

pub static ALL: [&Mistake; 7] = [
    &full_jump::MISTAKE,
    &skip_overshoot::MISTAKE,
    &any_zero::MISTAKE,
    &no_guard::MISTAKE,
    &biggest_value::MISTAKE,
    &count_growth::MISTAKE,
    &last_cell::MISTAKE,
];

pub fn named(id: &str) -> Option<&'static Mistake> {
    ALL.into_iter().find(|mistake| mistake.solver.id == id)
}

impl Mistake {
    pub fn is_broken_by(&self, nums: &[u32]) -> bool {
        let problem = self.solver.problem;
        let wrong = |solution: crate::Solution| solution.answer != right_answer(problem, nums);
        is_fair(problem, nums) && solve_with(&self.solver, nums).is_ok_and(wrong)
    }

    /// The first array that breaks it, by length and then in dictionary order.
    pub fn counterexample(&self) -> Option<Vec<u32>> {
        (1..=5).flat_map(|length| every_array(length, length)).find(|nums| self.is_broken_by(nums))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trace::Draft;

    #[test]
    fn search_finds_the_smallest_counterexample_of_each() {
        let expected: [&[u32]; 7] =
            [&[2, 2, 0, 0], &[2, 0], &[2, 0, 0], &[0, 1, 0], &[2, 1, 1, 0], &[2, 2, 2, 0, 0], &[0]];
        assert_eq!(ALL.map(|mistake| mistake.counterexample().unwrap()), expected);
    }

    #[test]
    fn a_wrong_solver_is_crossed_out_only_where_it_is_wrong() {
        let verdict_on = |nums: &[u32]| {
            let trace = Draft::new(&full_jump::MISTAKE.solver, nums.to_vec()).unwrap().finish();
            let verdict = trace.frame(trace.length() - 1).unwrap().scene.verdict.unwrap();
            (verdict.text, verdict.success)
        };
        assert_eq!(verdict_on(&[1, 0]), ("Right this time: the end can be reached".into(), true));
        assert_eq!(
            verdict_on(&[2, 2, 0, 0]),
            ("It claims: the end can't be reached".into(), false)
        );
    }

    #[test]
    fn even_a_wrong_solver_draws_only_legal_jumps() {
        for nums in (1..=4).flat_map(|length| every_array(length, 4)) {
            for mistake in ALL {
                let trace = Draft::new(&mistake.solver, nums.clone()).unwrap().finish();
                for step in 0..trace.length() {
                    for arc in trace.frame(step).unwrap().scene.arcs {
                        let legal =
                            arc.from < arc.to && arc.to <= arc.from + nums[arc.from] as usize;
                        assert!(legal, "{} on {nums:?}: {arc:?}", mistake.solver.id);
                    }
                }
            }
        }
    }
}
