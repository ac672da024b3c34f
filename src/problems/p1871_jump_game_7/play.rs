//! Problem 1871, played by hand.

use super::rules::BitString;
use super::solvers::bfs;
use crate::engine::scene::Board;
use crate::exercises::play::rules::{Aim, Playable, Terms, standing};
use crate::problems::input::Input;
use crate::text::indices;

impl Playable for BitString {
    fn terms(&self) -> &'static Terms {
        &Terms {
            aim: Aim::Arrive,
            interval: None,
            may_be_impossible: true,
            advice: "Work back from the flag. Which 0s can jump to it, and which can jump to those?",
        }
    }

    fn objection(&self, path: &[usize], to: usize) -> Option<String> {
        let (from, Self { min_jump, max_jump, .. }) = (standing(path), self);
        let distance = to.saturating_sub(from);
        Some(match distance {
            _ if self.allows(from, to) => return None,
            0 => "Jumps only go forward. Use Undo to go back.".into(),
            _ if distance < *min_jump => {
                format!("Index {to} is {distance} away, but minJump is {min_jump}.")
            }
            _ if distance > *max_jump => {
                format!("Index {to} is {distance} away, but maxJump is {max_jump}.")
            }
            _ => format!("Index {to} holds 1, and you may land only on a 0."),
        })
    }

    fn best_rest(&self, path: &[usize]) -> Option<Vec<usize>> {
        let (at, jumps) = (standing(path), [self.min_jump as i32, self.max_jump as i32]);
        let rest = Input::new((at..self.size()).map(|cell| self.value(cell)), &jumps);
        let stops = bfs::narration::SOLVER.solve(rest).ok()?.path?;
        Some(stops[1..].iter().map(|stop| at + stop).collect())
    }

    fn situation(&self, path: &[usize]) -> String {
        let (at, range) = (standing(path), self.range_of(standing(path)));
        match range.clone().any(|cell| self.is_open(cell)) {
            true => format!(
                "You are on index {at}, and may land on a 0 at {}.",
                indices(range.start, range.end - 1)
            ),
            false => format!("You are on index {at}, with no 0 in range. You are stuck."),
        }
    }
}
