//! The arrays on which a solution is timed: every pattern, and every other shape that it is tried on.

use serde::Serialize;

use super::case::Judge;
use crate::problems::dice::Dice;
use crate::problems::input::Input;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TimedArray {
    pub shape: &'static str,
    pub input: Input,
    pub size: u32,
}

pub fn timed_arrays(judge: Judge, size: u32) -> Vec<TimedArray> {
    let samples = judge.problem.samples;
    let patterns = samples.patterns.iter().map(|pattern| (pattern.name, pattern.sized(size, size)));
    let all = patterns.chain(samples.trials.timed(size, &mut Dice::new(size, 0)));
    let asked = all.filter(|(_, input)| judge.may_ask(input));
    asked.map(|(shape, input)| TimedArray { shape, input, size }).collect()
}
