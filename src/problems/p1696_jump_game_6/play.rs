//! Problem 1696, played by hand.

use super::rules::Scores;
use super::solvers::deque;
use crate::exercises::moves::Moves;
use crate::exercises::play::rules::{Aim, Playable, Terms, standing};
use crate::text::counted;

impl Playable for Scores {
    fn terms(&self) -> &'static Terms {
        &Terms {
            aim: Aim::Score,
            interval: None,
            may_be_impossible: false,
            advice: "Never jump over a gain. Among losses, look two jumps ahead.",
        }
    }

    fn objection(&self, path: &[usize], to: usize) -> Option<String> {
        <dyn Moves>::objection_to_jump(self, standing(path), to)
    }

    fn best_rest(&self, path: &[usize]) -> Option<Vec<usize>> {
        let at = standing(path);
        let stops =
            deque::sums(&Self { nums: self.nums[at..].into(), k: self.k }).solution().path?;
        Some(stops[1..].iter().map(|stop| at + stop).collect())
    }

    fn situation(&self, path: &[usize]) -> String {
        let (at, score) = (standing(path), self.lead(&path[1..]));
        format!(
            "You are on index {at}, with a score of {score}. You may jump up to {}.",
            counted(self.k, "cell")
        )
    }

    fn fan(&self, cell: usize) -> Option<usize> {
        Some(self.last_target(cell))
    }
}
