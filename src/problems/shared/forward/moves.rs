//! Problem 45 as a game: a path is ahead if its next jump can go further.

use super::rules::{Nums, last_target};
use crate::engine::scene::SceneBuilder;
use crate::exercises::moves::{Drawn, Measure, Moves, Words};

impl Moves for Nums {
    fn words(&self) -> Words {
        Words::of_jumps(Measure::Reach)
    }

    fn lead(&self, picks: &[usize]) -> i32 {
        last_target(self, <dyn Moves>::position(self, picks)) as i32
    }

    fn explain(&self, from: usize, to: usize) -> String {
        let (value, distance) = (self[from], to - from);
        match self.permits(from, to) {
            true => format!("Index {to} is {distance} away, and index {from} allows {value}."),
            false if value == 0 => format!("Index {from} holds 0, so you can't jump from it."),
            false => {
                format!("Index {to} is {distance} away, but index {from} allows at most {value}.")
            }
        }
    }

    fn draw<'a>(&'a self, scene: &mut SceneBuilder<'a>, drawn: Drawn) {
        <dyn Moves>::draw_jumps(self, scene, drawn);
    }
}
