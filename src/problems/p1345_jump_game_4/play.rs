//! Problem 1345, played by hand.

use super::rules::Grouped;
use super::solvers::bfs;
use crate::engine::scene::Board;
use crate::exercises::play::rules::{Aim, Playable, Terms, standing};

impl Playable for Grouped {
    fn terms(&self) -> &'static Terms {
        &Terms {
            aim: Aim::Fewest,
            interval: None,
            may_be_impossible: false,
            advice: "Which cells are one jump from the flag? The way there may begin with a step back.",
        }
    }

    fn objection(&self, path: &[usize], to: usize) -> Option<String> {
        let from = standing(path);
        if to == from {
            return Some(format!("You are already on index {to}."));
        }
        let (own, other) = (self.arr[from], self.arr[to]);
        (!self.allows(from, to))
            .then(|| format!("Index {to} is not next door, and it holds {other}, not {own}."))
    }

    fn best_rest(&self, path: &[usize]) -> Option<Vec<usize>> {
        let mut from_here = self.clone();
        from_here.start = standing(path);
        Some(bfs::visits(&from_here).way_to(self.last(), usize::MAX)[1..].into())
    }

    fn situation(&self, path: &[usize]) -> String {
        let at = standing(path);
        match self.group_of(at).len() {
            1 => format!(
                "You are on index {at}. No other cell holds {}, so step next door.",
                self.arr[at]
            ),
            _ => format!(
                "You are on index {at}. Step next door, or jump to another {}.",
                self.arr[at]
            ),
        }
    }
}
