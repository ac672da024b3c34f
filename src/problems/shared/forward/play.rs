//! Problems 55 and 45, played by hand.

use super::rules::{Nums, fewest_jumps, landing, last_target};
use crate::exercises::moves::Moves;
use crate::exercises::play::rules::{Aim, Playable, Terms, standing};
use crate::problems::input::Input;

pub fn game(input: Input) -> Box<dyn Playable> {
    Box::new(Nums::new(input))
}

impl Playable for Nums {
    fn terms(&self) -> &'static Terms {
        &Terms {
            aim: Aim::Fewest,
            interval: None,
            may_be_impossible: true,
            advice: "For each cell in range, add its index and its value. Which gets furthest?",
        }
    }

    fn objection(&self, path: &[usize], to: usize) -> Option<String> {
        <dyn Moves>::objection_to_jump(self, standing(path), to)
    }

    fn best_rest(&self, path: &[usize]) -> Option<Vec<usize>> {
        let (mut at, mut rest) = (standing(path), Vec::new());
        for _ in 0..fewest_jumps(&self[at..])? {
            let end = last_target(self, at);
            let furthest = (at + 1..=end).max_by_key(|&cell| landing(self, cell))?;
            at = if end == self.len() - 1 { end } else { furthest };
            rest.push(at);
        }
        Some(rest)
    }

    fn situation(&self, path: &[usize]) -> String {
        let at = standing(path);
        match self[at] {
            0 => format!("You are on index {at}, which holds 0. You are stuck."),
            value => format!("You are on index {at}, and may jump up to {value}."),
        }
    }

    fn fan(&self, cell: usize) -> Option<usize> {
        Some(last_target(self, cell))
    }
}
