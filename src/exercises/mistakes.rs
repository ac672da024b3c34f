//! Wrong solutions that people really submit, and the input that breaks them.

use serde::Serialize;

use crate::error::Error;
use crate::problems::input::Input;
use crate::problems::problem::Problem;
use crate::problems::shared::judged::MOST_STEPS;
use crate::problems::shared::judgement::is_wasteful;
use crate::problems::solver::{Solver, id_of};
use crate::solution::Answer;
use crate::text::grouped;

/// Slow code shows its waste on some probe of up to this many items.
const LONGEST_COUNTEREXAMPLE: i32 = 40;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Mistake {
    pub solver: &'static Solver,
    /// The reasoning that leads people to it.
    pub idea: &'static str,
    pub hint: &'static str,
    pub fix: &'static str,
    /// The right solver that is nearest to it.
    #[serde(serialize_with = "id_of")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub right: &'static Solver,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Attempt {
    /// By a wrong answer, by far too much work, or by not finishing.
    pub broke: bool,
    /// Goes on from "On this input".
    pub outcome: String,
}

impl Mistake {
    pub fn attempt(&self, input: &Input) -> Result<Attempt, Error> {
        let (own, right) = (self.solver.trace(input.clone())?, self.right.trace(input.clone())?);
        let (claimed, expected) = (own.result().answer, right.result().answer);
        let (returns, answer) = (format!("it returns {}", claimed.spelled()), expected.spelled());
        let work = format!("{} {}", grouped(own.total_work()), self.solver.work_unit);
        let needed = format!("The right solution needs {}.", grouped(right.total_work()));
        let failure = match claimed {
            Answer::Stopped if own.length() <= MOST_STEPS => {
                format!("it would never return, and is stopped after {work}. {needed}")
            }
            Answer::Stopped => {
                format!("it has not returned after {work}, and is stopped. {needed}")
            }
            _ if claimed != expected => format!("{returns}, and the right answer is {answer}."),
            _ if is_wasteful(own.total_work(), &right) => {
                format!("{returns}, which is right, but only after {work}. {needed}")
            }
            _ => {
                return Ok(Attempt {
                    broke: false,
                    outcome: format!("{returns}, which is right."),
                });
            }
        };
        Ok(Attempt { broke: true, outcome: failure })
    }

    fn is_broken_by(&self, input: &Input) -> bool {
        self.attempt(input).is_ok_and(|attempt| attempt.broke)
    }

    /// The first input that breaks it. The smallest come first.
    pub fn counterexample(&self, problem: &Problem) -> Option<Input> {
        let tests = problem.samples().tests;
        let probes = (2..=LONGEST_COUNTEREXAMPLE).flat_map(|size| tests.probes(size));
        let examples =
            problem.samples().examples.iter().map(|it| Input::new(it.nums.to_vec(), it.params));
        let mut all = tests.tiny().into_iter().chain(probes).chain(examples);
        all.find(|input| problem.is_fair(input) && self.is_broken_by(input))
    }

    /// What it is first shown on. Links hold a step of that run, so this is fixed.
    pub fn passing_input(&self, problem: &Problem) -> Option<Input> {
        let mut easy = (0..100).map(|seed| problem.samples().tests.easy(seed));
        easy.find(|input| !(problem.is_fair(input) && self.is_broken_by(input)))
    }
}
