//! What the site and the checker know of a problem, so that neither branches on its number.

use serde::Serialize;

use super::solver::Solver;
use crate::solution::Answer;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Problem {
    /// LeetCode's number, which links and drafts use as its name.
    pub number: u32,
    pub question: &'static str,
    /// What a solver's path is, as a worksheet asks for it.
    pub path_name: &'static str,
    /// The function that a judge calls, and the type that it returns in Python.
    pub entry: &'static str,
    pub returns: &'static str,
    /// In the order in which they are best learnt.
    pub solvers: &'static [&'static Solver],
    /// The solver that shows how the right answer is found.
    pub reference: &'static str,
    pub mistakes: &'static [&'static Mistake],
    /// What other judges call the function, in lower case and without underscores.
    pub other_entries: &'static [&'static str],
    /// The names whose judges also ask about the arrays that LeetCode rules out, and want -1.
    pub entries_asking_all: &'static [&'static str],
    /// A few arrays that break every wrong solution in the tests, for code that can't be run here.
    pub telling_arrays: &'static [&'static [u32]],
    /// LeetCode's limit on a value.
    #[serde(skip)]
    pub highest_value: u32,
    #[serde(skip)]
    pub answer: fn(&[u32]) -> Answer,
    /// Why a judge would never ask about this array, if it wouldn't.
    #[serde(skip)]
    pub objection: fn(&[u32]) -> Option<&'static str>,
}

impl Problem {
    /// Whether a judge could ask about this array.
    pub fn is_fair(&self, nums: &[u32]) -> bool {
        !nums.is_empty() && (self.objection)(nums).is_none()
    }

    pub fn is_failed_by(&self, solver: &Solver, nums: &[u32]) -> bool {
        self.is_fair(nums)
            && solver
                .solve(nums.to_vec())
                .is_ok_and(|solution| solution.answer != (self.answer)(nums))
    }
}

/// A wrong solution that people really submit, traced like any other solver.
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
