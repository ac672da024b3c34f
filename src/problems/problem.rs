//! What the site and the checker know of a problem, so that neither branches on its number.

use serde::Serialize;

use super::format::Format;
use super::input::Input;
use super::shared::forward::true_tables::TrueTables;
use super::shared::intervals::line::Line;
use super::solver::{Solver, summaries};
use crate::engine::trace::Trace;
use crate::error::Error;
use crate::exercises::exercise::Exercise;
use crate::exercises::play::rules::Playable;
use crate::exercises::proof::argument::Argument;
use crate::solution::Answer;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Problem {
    /// LeetCode's number, which links and drafts use as its name.
    pub number: u32,
    pub title: &'static str,
    pub question: &'static str,
    pub statement: Statement,
    /// The rule that sets it apart, and what that does to the picture.
    pub variation: &'static str,
    pub format: &'static Format,
    /// From slow to fast.
    #[serde(serialize_with = "summaries")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "SolverSummary[]"))]
    pub solvers: &'static [&'static Solver],
    /// Its solvers in groups, where they are too many for one.
    pub ideas: &'static [Idea],
    /// The solver that shows how the right answer is found.
    pub reference: &'static str,
    /// The first idea, which Compare opens with against the reference.
    pub baseline: &'static str,
    /// Those of its course's mistakes.
    #[serde(serialize_with = "summaries")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "SolverSummary[]"))]
    pub wrong_solvers: &'static [&'static Solver],
    /// Its rules, for playing by hand.
    #[serde(skip)]
    pub game: fn(Input) -> Box<dyn Playable>,
    /// For each solver that has questions to predict.
    pub exercises: &'static [Exercise],
    /// Why its solvers are right, or its greedy mistakes are not. The first is the default.
    pub arguments: &'static [Argument],
    /// What is true of each cell, to compare a learner's variables with.
    #[serde(skip)]
    pub true_tables: Option<fn(&Input) -> TrueTables>,
    /// Whether the array's values are distances along it.
    #[serde(skip)]
    pub has_distances: bool,
    /// Its intervals, if it is about covering a line.
    #[serde(skip)]
    pub line: Option<fn(Input) -> Line>,
    /// How its input becomes another problem's, with the same answer.
    pub reduction: Option<Reduction>,
    pub judging: Judging,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Idea {
    pub name: &'static str,
    pub solvers: &'static [&'static str],
}

/// The problem as a judge sets it, in our own words. Backticks mark the names of its arguments.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Statement {
    pub rule: &'static str,
    /// LeetCode's. Those of the format may be wider.
    pub limits: &'static [&'static str],
    /// What those limits say about which solver will do.
    pub clue: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Reduction {
    /// The solver of that problem which does what this one's does.
    pub algorithm: &'static str,
    /// What the listing calls its array.
    pub array: &'static str,
    #[serde(skip)]
    pub reduce: fn(Input) -> Input,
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
    pub revealing_arrays: &'static [&'static [i32]],
    /// Arrays whose answers tell it from a problem with the same format or function name. Even a
    /// wrong solution is likely to get them right.
    pub probes: &'static [&'static [i32]],
    /// Whether its input is long enough for quadratic time to be too slow.
    pub checks_growth: bool,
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
            revealing_arrays: &[],
            probes: &[],
            checks_growth: true,
            objection: |_| None,
        }
    }
}

impl Problem {
    /// The right ones, and then the wrong ones.
    pub fn all_solvers(&self) -> impl Iterator<Item = &'static Solver> + use<> {
        self.solvers.iter().chain(self.wrong_solvers).copied()
    }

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

    /// Whether a judge could ask about this input.
    pub fn is_fair(&self, input: &Input) -> bool {
        self.format.check(input).is_ok() && (self.judging.objection)(input).is_none()
    }
}
