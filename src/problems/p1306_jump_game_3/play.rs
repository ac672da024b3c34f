//! Problem 1306, played by hand.

use super::rules::TwoWayArray;
use super::solvers::bfs;
use crate::engine::scene::Board;
use crate::exercises::play::rules::{Aim, Playable, Terms, standing};
use crate::problems::input::Input;
use crate::text::joined;

impl Playable for TwoWayArray {
    fn terms(&self) -> &'static Terms {
        &Terms {
            aim: Aim::Arrive,
            interval: None,
            may_be_impossible: true,
            advice: "Work back from a 0. Which cells are exactly their own number away from it?",
        }
    }

    fn objection(&self, path: &[usize], to: usize) -> Option<String> {
        let from = standing(path);
        let (distance, value) = (from.abs_diff(to), self.arr[from]);
        (distance == 0 || !self.allows(from, to)).then(|| {
            format!(
                "Index {to} is {distance} away, but a jump from index {from} is exactly {value}."
            )
        })
    }

    fn best_rest(&self, path: &[usize]) -> Option<Vec<usize>> {
        let from_here = Input::new(self.arr.clone(), &[standing(path) as i32]);
        Some(bfs::narration::SOLVER.solve(from_here).ok()?.path?[1..].into())
    }

    fn situation(&self, path: &[usize]) -> String {
        let at = standing(path);
        let targets =
            Vec::from_iter(self.targets(at).into_iter().filter_map(|to| self.cell_at(to)));
        let again = if path[..path.len() - 1].contains(&at) { " again" } else { "" };
        match targets.is_empty() {
            true => {
                format!("You are on index {at}, and both jumps leave the array. You are stuck.")
            }
            false => format!(
                "You are on index {at}{again}, and may jump to {}.",
                joined(&targets, " or ")
            ),
        }
    }

    fn obstacle(&self, _: usize) -> String {
        "None of the cells that can be reached holds 0.".into()
    }

    fn opening(&self) -> Vec<usize> {
        vec![self.start]
    }
}
