//! The arrays on which a learner's solution is tried, in rounds of growing size.

use serde::Serialize;

use crate::problems::forward::generate::{Dice, every_array, generate};
use crate::problems::problem::Problem;
use crate::solution::Answer;

/// A problem as one judge sets it.
#[derive(Clone, Copy)]
pub struct Judge {
    pub problem: &'static Problem,
    /// Whether it also asks about the arrays that LeetCode rules out.
    pub asks_all: bool,
}

impl Judge {
    pub fn may_ask(self, nums: &[u32]) -> bool {
        self.problem.is_fair(nums) || self.asks_all && !nums.is_empty()
    }
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Case {
    pub nums: Vec<u32>,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "boolean | number | null"))]
    pub expected: Answer,
}

impl Case {
    pub fn new(problem: &Problem, nums: Vec<u32>) -> Self {
        Self { expected: (problem.answer)(&nums), nums }
    }
}

/// The early sizes are close together so that an exponential solution is seen to slow down before
/// it hangs. 1,100 is just enough to catch 1001 used as infinity.
const SIZES: [u32; 16] =
    [12, 15, 18, 21, 24, 27, 30, 33, 36, 40, 100, 300, 1100, 2000, 4000, 10_000];

/// Round 0 is every array of up to 5 cells with values up to 4, round 1 has 6 to 8 cells, and each
/// later one has one size.
pub fn round(judge: Judge, index: usize) -> Option<Vec<Case>> {
    let problem = judge.problem;
    let mut dice = Dice::new(problem.number, index as u32);
    let arrays: Vec<Vec<u32>> = match index {
        0 => (1..=5).flat_map(|length| every_array(length, length.min(4))).collect(),
        1 => {
            let longer = (0..900).map(|case| random(&mut dice, 6 + case / 300, 2 + case % 7));
            every_array(6, 2).chain(longer).collect()
        }
        _ => of_size(problem, *SIZES.get(index - 2)?, &mut dice),
    };
    let fair = arrays.into_iter().filter(|nums| judge.may_ask(nums));
    Some(fair.map(|nums| Case::new(problem, nums)).collect())
}

pub fn random(dice: &mut Dice, size: u32, highest: u32) -> Vec<u32> {
    (0..size).map(|_| dice.roll(0, highest)).collect()
}

pub fn random_limits(size: u32, cap: u32) -> [u32; 4] {
    [size.ilog2(), size / 2, cap, 3]
}

/// The traps that are not patterns, with their names.
pub fn traps(size: u32, highest: u32) -> [(&'static str, Vec<u32>); 3] {
    let shape = |value: &dyn Fn(u32) -> u32| (1..=size).rev().map(value).collect();
    [
        ("All long jumps", shape(&|_| highest)),
        ("A late zero", shape(&|left| u32::from(left != 2))),
        ("Short jumps to a dead end", shape(&|left| if left > 3 { 2 } else { 0 })),
    ]
}

/// Known traps first, and then random arrays, all within LeetCode's limit on values.
fn of_size(problem: &Problem, size: u32, dice: &mut Dice) -> Vec<Vec<u32>> {
    let cap = problem.highest_value;
    let patterns = ["ones", "leap", "descending", "blocked", "random"];
    let mut arrays: Vec<Vec<u32>> =
        patterns.iter().filter_map(|id| generate(id, size as usize, size).ok()).collect();
    arrays.extend(traps(size, cap).map(|(_, nums)| nums));

    let count = if size <= 100 { 24 } else { 3 };
    let highest = random_limits(size, cap);
    arrays.extend((0..count).map(|case| random(dice, size, highest[case % 4])));
    for value in arrays.iter_mut().flatten() {
        *value = cap.min(*value);
    }
    arrays
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::catalogue::numbered;

    #[test]
    fn rounds_grow_to_leetcodes_size_and_keep_its_promises() {
        for (number, cap) in [(55, 100_000), (45, 1000)] {
            let judge = Judge { problem: numbered(number).unwrap(), asks_all: false };
            let cases: Vec<Case> = (0..).map_while(|index| round(judge, index)).flatten().collect();
            assert!(cases.is_sorted_by_key(|case| case.nums.len()));
            assert_eq!(cases.last().unwrap().nums.len(), 10_000);
            assert!(cases.iter().flat_map(|case| &case.nums).all(|&value| value <= cap));
            assert!(cases.iter().all(|case| case.expected != Answer::Jumps(None)));
        }
    }
}
