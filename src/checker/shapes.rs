//! The arrays on which a solution is timed: every pattern, and every other shape that it is tried on.

use serde::Serialize;

use super::case::{Judge, late_zero, random, random_limits};
use crate::problems::forward::generate::{Dice, PATTERNS, generate};

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TimedArray {
    pub shape: &'static str,
    pub nums: Vec<u32>,
}

/// Values grow with the size even past the problem's limit, which would hide how the time grows.
pub fn timed_arrays(judge: Judge, size: u32) -> Vec<TimedArray> {
    let patterns = PATTERNS.iter().filter_map(|pattern| {
        Some((pattern.name, generate(pattern.id, size as usize, size).ok()?))
    });
    let highest = judge.problem.highest_value.max(size);
    let mut dice = Dice::new(size, 0);
    let random =
        random_limits(size, highest).map(|limit| ("Random", random(&mut dice, size, limit)));
    let others =
        [("All long jumps", vec![highest; size as usize]), ("A late zero", late_zero(size))];
    let asked = patterns.chain(others).chain(random).filter(|(_, nums)| judge.may_ask(nums));
    asked.map(|(shape, nums)| TimedArray { shape, nums }).collect()
}
