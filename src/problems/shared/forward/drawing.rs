//! How this game's moves and endings are drawn.

use super::rules::{landing, last_target};
use super::words::outcome;
use crate::engine::scene::{ArcKind, Fan, MarkKind, SceneBuilder, Tone, Trail};
use crate::solution::Solution;

pub trait Drawing<'a> {
    /// Draws every jump from cell `i`.
    fn fan_out(&mut self, nums: &[u32], i: usize);

    /// Puts the token on index 0, with the jumps open to it.
    fn stand_at_start(&mut self, nums: &[u32]);

    /// Puts the action on cell `i`, with all its jumps drawn and the longest labelled with its sum.
    fn visit(&mut self, nums: &[u32], i: usize);

    /// Shows that nothing after `furthest` can be reached.
    fn block_after(&mut self, nums: &[u32], furthest: usize);

    /// Ends a right solver's narration with the answer, and the path or the gap.
    fn conclude(&mut self, nums: &[u32], solution: &'a Solution);
}

impl<'a> Drawing<'a> for SceneBuilder<'a> {
    fn fan_out(&mut self, nums: &[u32], i: usize) {
        let furthest = last_target(nums, i);
        if furthest > i {
            self.fans.push(Fan { from: i, nearest: i + 1, furthest });
        }
    }

    fn stand_at_start(&mut self, nums: &[u32]) {
        self.token = Some(0);
        self.fan_out(nums, 0);
    }

    fn visit(&mut self, nums: &[u32], i: usize) {
        let sum = landing(nums, i);
        self.focus = i;
        self.mark(i, MarkKind::Current);
        self.fan_out(nums, i);
        self.jump = Some((i, last_target(nums, i), format!("{i} + {} = {sum}", sum - i)));
    }

    fn block_after(&mut self, nums: &[u32], furthest: usize) {
        self.gap = Some(furthest);
        self.band(furthest + 1, nums.len() - 1, Tone::Blocked, "out of reach");
    }

    fn conclude(&mut self, nums: &[u32], solution: &'a Solution) {
        self.answer(&outcome(solution.answer), solution.path.is_some());
        self.focus = solution.furthest;
        self.token = Some(solution.furthest);
        match &solution.path {
            Some(stops) => self.trail = Trail::Chain { stops, kind: ArcKind::Path },
            None => self.block_after(nums, solution.furthest),
        }
    }
}
