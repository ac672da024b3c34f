//! A solver's description, and the one way in which it is run.

use serde::{Serialize, Serializer};

use super::format::Format;
use super::input::Input;
use crate::engine::replay::Replay;
use crate::engine::trace::{Recorder, Trace};
use crate::error::Error;
use crate::solution::Solution;
use crate::text::{grouped, quoted};

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Solver {
    pub id: &'static str,
    pub name: &'static str,
    pub why: &'static str,
    pub cost: &'static str,
    /// What `work` counts, in the plural.
    pub work_unit: &'static str,
    /// What one chapter of the run is called.
    pub chapter_unit: &'static str,
    /// A known mistake, shown in order to teach.
    pub wrong: bool,
    pub format: &'static Format,
    #[serde(skip)]
    pub limit: Limit,
    #[serde(skip)]
    pub work_order: WorkOrder,
    /// A quicker way to the very solution that its trace gives.
    #[serde(skip)]
    pub untraced: Option<fn(Input) -> Solution>,
    /// Starts a run on input that has been checked.
    #[serde(skip)]
    pub replay: fn(Input) -> Box<dyn Replay>,
}

/// How much of the input that its format allows a solver takes.
pub enum Limit {
    None,
    Items(usize),
    /// Gives the reason for refusing an input.
    Custom(fn(&Input) -> Option<String>),
}

/// How a solver's work moves over the array, which the race draws.
#[derive(Clone, Copy, PartialEq)]
pub enum WorkOrder {
    LeftToRight,
    RightToLeft,
    /// Each chapter reads a range of neighbouring cells.
    RowByRow,
}

/// Serialises a solver that is described elsewhere.
pub fn id_of<S: Serializer>(solver: &Solver, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(solver.id)
}

/// What a list of solvers shows of each. The page's first script holds these, so they are kept short.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct SolverSummary {
    id: &'static str,
    name: &'static str,
    cost: &'static str,
    wrong: bool,
}

pub fn summaries<S: Serializer>(solvers: &[&Solver], serializer: S) -> Result<S::Ok, S::Error> {
    let summary = |&&Solver { id, name, cost, wrong, .. }| SolverSummary { id, name, cost, wrong };
    serializer.collect_seq(solvers.iter().map(summary))
}

/// The error for a name that none of these solvers has.
pub fn unknown_solver<'a>(id: &str, known: impl Iterator<Item = &'a Solver>) -> Error {
    let mut message = format!("There is no algorithm {}. Choose from", quoted(id));
    for (index, solver) in known.enumerate() {
        message += if index == 0 { " " } else { ", " };
        message += solver.id;
    }
    Error::new(message + ".")
}

impl Solver {
    /// Refuses an array by its length alone.
    pub fn check_count(&self, items: usize) -> Result<(), Error> {
        match self.limit {
            Limit::Items(most) if items > most => Err(Error::new(format!(
                "The array has {} {}s, and the limit for {} is {}.",
                grouped(items),
                self.format.unit,
                self.name,
                grouped(most)
            ))),
            _ => self.format.check_count(items),
        }
    }

    pub fn check(&self, input: &Input) -> Result<(), Error> {
        self.check_count(input.nums.len().div_ceil(self.format.width()))?;
        self.format.check(input)?;
        match self.limit {
            Limit::Custom(refusal) => refusal(input).map_or(Ok(()), |why| Err(Error::new(why))),
            _ => Ok(()),
        }
    }

    pub fn recorder(&self, input: Input) -> Result<Recorder, Error> {
        self.check(&input)?;
        Ok(Recorder::new((self.replay)(input), self.chapter_unit))
    }

    pub fn trace(&self, input: Input) -> Result<Trace, Error> {
        Ok(self.recorder(input)?.finish())
    }

    pub fn solve(&self, input: Input) -> Result<Solution, Error> {
        match self.untraced {
            Some(solve) => self.check(&input).map(|()| solve(input)),
            None => Ok(self.trace(input)?.result),
        }
    }
}
