use serde::Serialize;

use super::forward::rules::Nums;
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
    pub untraced: Option<fn(&Nums) -> Solution>,
    #[serde(skip)]
    pub replay: fn(Nums) -> Box<dyn Replay>,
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

    pub fn recorder(&self, nums: Vec<u32>) -> Result<Recorder, Error> {
        Ok(Recorder::new((self.replay)(self.checked(nums)?), self.chapter_unit))
    }

    pub fn trace(&self, nums: &[u32]) -> Result<Trace, Error> {
        Ok(self.recorder(nums.to_vec())?.finish())
    }

    pub fn solve(&self, nums: Vec<u32>) -> Result<Solution, Error> {
        Ok(match self.untraced {
            Some(solve) => solve(&self.checked(nums)?),
            None => self.recorder(nums)?.finish().result,
        })
    }

    fn checked(&self, nums: Vec<u32>) -> Result<Nums, Error> {
        self.check_size(nums.len())?;
        Nums::new(nums)
    }
}
