use serde::Serialize;

use super::input::Input;
use crate::engine::replay::Replay;
use crate::engine::trace::{Recorder, Trace};
use crate::error::Error;
use crate::solution::Solution;
use crate::text::grouped;

/// What there is to know about a solver before it runs.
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
    #[serde(skip)]
    pub max_cells: usize,
    /// A quicker way to the very solution that its trace gives.
    #[serde(skip)]
    pub untraced: Option<fn(Input) -> Result<Solution, Error>>,
    /// Refuses input that is outside its problem's limits.
    #[serde(skip)]
    pub replay: fn(Input) -> Result<Box<dyn Replay>, Error>,
}

impl Solver {
    pub fn check_size(&self, cells: usize) -> Result<(), Error> {
        if cells == 0 {
            return Err(Error::new("The array is empty. It needs at least one cell."));
        }
        if cells > self.max_cells {
            return Err(Error::new(format!(
                "The array has {} cells, and the limit for {} is {}.",
                grouped(cells),
                self.name,
                grouped(self.max_cells)
            )));
        }
        Ok(())
    }

    pub fn recorder(&self, input: Input) -> Result<Recorder, Error> {
        self.check_size(input.nums.len())?;
        Ok(Recorder::new((self.replay)(input)?, self.chapter_unit))
    }

    pub fn trace(&self, input: Input) -> Result<Trace, Error> {
        Ok(self.recorder(input)?.finish())
    }

    pub fn solve(&self, input: Input) -> Result<Solution, Error> {
        match self.untraced {
            Some(solve) => self.check_size(input.nums.len()).and_then(|()| solve(input)),
            None => Ok(self.trace(input)?.result),
        }
    }
}
