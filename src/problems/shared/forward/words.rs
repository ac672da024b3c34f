//! Phrases that this game's narrations share. Backticks mark a name from the listing.

use super::rules::landing;
use crate::solution::Answer;
use crate::text::jumps;

/// How far cell `i` can jump, with the true sum even where it passes the end.
pub fn reach_of(nums: &[u32], i: usize) -> String {
    let target = landing(nums, i);
    let value = target - i;
    if value == 0 {
        format!("Index {i} holds 0, so it gets no further than index {i}.")
    } else if target >= nums.len() {
        format!("Index {i} can jump up to {value}: {i} + {value} = {target}, past the end.")
    } else {
        format!("Index {i} can jump up to {value}, as far as index {target}.")
    }
}

/// The sentence for `name = max(name, i + nums[i])`.
pub fn stretch(nums: &[u32], i: usize, name: &str, before: usize) -> String {
    let (reach, target) = (reach_of(nums, i), landing(nums, i));
    if target > before {
        format!("{reach} That beats {before}, so `{name}` moves to {target}.")
    } else {
        format!("{reach} That doesn't beat {before}, so `{name}` stays.")
    }
}

/// The public name of that step.
pub fn stretch_event(before: usize, after: usize) -> &'static str {
    if after > before { "extend" } else { "keep" }
}

/// Names the scan of a level as its band is labelled, so that there is only one count.
pub fn level_name(level: usize) -> String {
    format!("{} away", jumps(level))
}

/// An answer, as the verdict above the array puts it.
pub fn outcome(answer: Answer) -> String {
    match answer {
        Answer::Reachable(true) => "the end can be reached".into(),
        Answer::Jumps(Some(count)) => jumps(count),
        _ => "the end can't be reached".into(),
    }
}

/// Why an array can't be crossed.
pub fn dead_end(furthest: usize, last: usize) -> String {
    format!("No path gets past index {furthest}, so the last index, {last}, can't be reached.")
}

/// The rule, as a worksheet gives it.
pub const RULE: &str =
    "Start on index 0. From index `i` you may jump forward any distance up to `nums[i]`.";

pub const TASK: &str =
    "Reach the flag in as few jumps as you can. Each number is the longest jump from its cell.";

pub const ONE_CELL: &str = "There is only one cell, so we already stand on the last index.";
