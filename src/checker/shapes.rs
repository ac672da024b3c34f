//! The arrays on which a solution is timed: every pattern, and every other shape that it is tried on.

use serde::Serialize;

use super::case::{Judge, random, random_limits, traps};
use crate::problems::forward::generate::{Dice, PATTERNS, generate};

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TimedArray {
    pub shape: &'static str,
    pub nums: Vec<u32>,
}

/// Values grow with the size. The problem's limit on them would hide how the time grows.
pub fn timed_arrays(judge: Judge, size: u32) -> Vec<TimedArray> {
    let patterns = PATTERNS.iter().filter_map(|pattern| {
        Some((pattern.name, generate(pattern.id, size as usize, size).ok()?))
    });
    let mut dice = Dice::new(size, 0);
    let random = random_limits(size, size).map(|limit| ("Random", random(&mut dice, size, limit)));
    let asked =
        patterns.chain(traps(size, size)).chain(random).filter(|(_, nums)| judge.may_ask(nums));
    asked.map(|(shape, nums)| TimedArray { shape, nums }).collect()
}
