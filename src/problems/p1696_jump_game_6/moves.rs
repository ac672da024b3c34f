//! Problem 1696 as a game: a path is ahead if it has scored more so far.

use super::rules::Scores;
use crate::engine::scene::SceneBuilder;
use crate::exercises::moves::{Drawn, Measure, Moves, Words};

impl Moves for Scores {
    fn words(&self) -> Words {
        Words::of_jumps(Measure::Score)
    }

    fn lead(&self, picks: &[usize]) -> i32 {
        self.nums[0] + picks.iter().map(|&cell| self.nums[cell]).sum::<i32>()
    }

    fn explain(&self, from: usize, to: usize) -> String {
        let link = if self.permits(from, to) { "and" } else { "but" };
        format!("Index {to} is {} away from index {from}, {link} k is {}.", to - from, self.k)
    }

    fn gain(&self, cell: usize) -> i32 {
        self.nums[cell]
    }

    fn draw<'a>(&'a self, scene: &mut SceneBuilder<'a>, drawn: Drawn) {
        <dyn Moves>::draw_jumps(self, scene, drawn);
    }
}
