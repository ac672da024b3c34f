//! What the site and the checker know of a problem, so that neither branches on its number.

use serde::Serialize;

use super::format::Format;
use super::input::Input;
#[cfg(feature = "site")]
use super::samples::Samples;
use super::solver::Solver;
use crate::engine::trace::Trace;
use crate::error::Error;
use crate::solution::Answer;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Problem {
    /// LeetCode's number, which links and drafts use as its name.
    pub number: u32,
    pub title: &'static str,
    pub question: &'static str,
    /// The rule that sets it apart, and what that does to the picture.
    pub twist: &'static str,
    pub format: &'static Format,
    #[cfg(feature = "site")]
    pub samples: &'static Samples,
    /// From slow to fast.
    pub solvers: &'static [&'static Solver],
    /// The solver that shows how the right answer is found.
    pub reference: &'static str,
    /// The slower solver that Compare opens with, against the reference.
    pub challenger: Option<&'static str>,
    pub mistakes: &'static [&'static Mistake],
    /// The same puzzle as another problem's input.
    pub disguise: Option<Disguise>,
    pub judging: Judging,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Disguise {
    /// The solver of that problem which does what this one's does.
    pub algorithm: &'static str,
    /// What the listing calls its array.
    pub array: &'static str,
    #[serde(skip)]
    pub unmask: fn(Input) -> Result<Input, Error>,
}

/// How judges set a problem.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Judging {
    /// The function that a judge calls, and the type that it returns in Python.
    pub entry: &'static str,
    pub returns: &'static str,
    /// What other judges call the function, in lower case and without underscores.
    pub other_entries: &'static [&'static str],
    /// The names whose judges also ask about the arrays that LeetCode rules out, and want -1.
    pub entries_asking_all: &'static [&'static str],
    /// A few arrays that break every wrong solution in the tests, for code that can't be run here.
    pub telling_arrays: &'static [&'static [u32]],
    /// Whether its input is long enough for quadratic time to be too slow.
    pub minds_growth: bool,
    /// Why a judge would never ask about this input, if it wouldn't.
    #[serde(skip)]
    pub objection: fn(&Input) -> Option<&'static str>,
}

impl Judging {
    pub const fn of(entry: &'static str, returns: &'static str) -> Self {
        Self {
            entry,
            returns,
            other_entries: &[],
            entries_asking_all: &[],
            telling_arrays: &[],
            minds_growth: true,
            objection: |_| None,
        }
    }
}

impl Problem {
    fn reference(&self) -> &Solver {
        let found = self.solvers.iter().find(|solver| solver.id == self.reference);
        found.expect("the reference is one of its solvers")
    }

    pub fn answer(&self, input: &Input) -> Result<Answer, Error> {
        Ok(self.reference().solve(input.clone())?.answer)
    }

    pub fn trace(&self, input: Input) -> Result<Trace, Error> {
        self.reference().trace(input)
    }

    #[cfg(feature = "site")]
    pub fn generate(&self, pattern: &str, size: u32, seed: u32) -> Result<Input, Error> {
        use crate::text::{grouped, quoted};

        let found = self.samples.patterns.iter().find(|known| known.id == pattern);
        let pattern =
            found.ok_or_else(|| Error::new(format!("There is no pattern {}.", quoted(pattern))))?;
        if !(1..=self.format.most).contains(&(size as usize)) {
            let most = grouped(self.format.most);
            return Err(Error::new(format!("The size must be a whole number from 1 to {most}.")));
        }
        Ok(pattern.sized(size, seed))
    }

    /// Whether a judge could ask about this input.
    pub fn is_fair(&self, input: &Input) -> bool {
        self.format.check(input).is_ok() && (self.judging.objection)(input).is_none()
    }

    pub fn is_failed_by(&self, solver: &Solver, input: &Input) -> bool {
        self.is_fair(input)
            && solver.solve(input.clone()).map(|solution| solution.answer) != self.answer(input)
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
