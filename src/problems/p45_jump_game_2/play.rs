//! The game played by hand. A path is the cells stood on so far, beginning with 0.

use serde::Serialize;

use super::solvers::bfs;
use crate::engine::scene::{ArcKind, MarkKind, Scene, SceneBuilder, Tone, Trail, Window};
use crate::engine::trace::Trace;
use crate::error::Error;
use crate::exercises::moves::Moves;
use crate::problems::input::Input;
use crate::problems::shared::forward::drawing::Drawing;
use crate::problems::shared::forward::rules::{Nums, fewest_jumps, furthest, last_target};
use crate::problems::shared::forward::words::{ONE_CELL, dead_end};
use crate::text::jumps;

pub struct Game {
    nums: Nums,
    best: Trace,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Review {
    pub success: bool,
    pub text: String,
    /// The first jump that lost ground.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "[number, number] | null"))]
    pub costly: Option<(usize, usize)>,
}

fn standing(path: &[usize]) -> usize {
    path.last().copied().unwrap_or(0)
}

fn walked(path: &[usize]) -> SceneBuilder<'_> {
    let at = standing(path);
    let trail = Trail::Chain { stops: path, kind: ArcKind::Trail };
    SceneBuilder { trail, token: Some(at), focus: at, ..SceneBuilder::default() }
}

impl Game {
    pub fn new(input: Input) -> Result<Self, Error> {
        Ok(Self { best: bfs::narration::SOLVER.trace(input.clone())?, nums: Nums::new(input) })
    }

    /// Explains why a jump is not allowed.
    pub fn check_jump(&self, from: usize, to: usize) -> Result<(), Error> {
        let advice = if to < from { " Use Undo to go back." } else { "" };
        <dyn Moves>::check(&self.nums, &[from], to)
            .map_err(|refusal| Error::new(refusal.message + advice))
    }

    /// The game in progress.
    pub fn board(&self, path: &[usize], window: Window) -> Scene {
        let (nums, at, mut scene) = (&self.nums, standing(path), walked(path));
        scene.fan_out(nums, at);
        scene.mark(at, MarkKind::Current);
        scene.band(0, at, Tone::Plain, "");
        scene.band(at + 1, last_target(nums, at), Tone::Fresh, "in range");
        scene.sentence = match nums[at] {
            0 => format!("You are on index {at}, which holds 0. You are stuck."),
            value => format!("You are on index {at}, and may jump up to {value}."),
        };
        Scene::cut(scene, nums, window)
    }

    /// Judges a finished game. A path that stops short of the end claims that it can't be done.
    pub fn review(&self, path: &[usize]) -> Review {
        let nums = &self.nums;
        let (last, taken) = (nums.len() - 1, path.len() - 1);
        let arrived = standing(path) == last;
        let left = |cell: usize| fewest_jumps(&nums[cell..]);
        let mut hops = path.windows(2).map(|hop| (hop[0], hop[1]));
        let costly = hops.find(|&(from, to)| left(to).map(|after| after + 1) != left(from));

        let mut text = match left(0) {
            None => format!("Right, it can't be done. {}", dead_end(furthest(nums), last)),
            Some(0) => ONE_CELL.into(),
            Some(fewest) if arrived && fewest == taken => {
                format!("{}, and no path is shorter.", jumps(taken))
            }
            Some(fewest) if arrived => format!("You took {}, but {fewest} would do.", jumps(taken)),
            Some(fewest) => format!("It can be done, in {}.", jumps(fewest)),
        };
        if let Some((from, to)) = costly {
            let outcome = match (left(from), left(to)) {
                (Some(before), Some(after)) => {
                    let before = jumps(before);
                    format!("the end was {before} away before it, and {after} away after it")
                }
                _ => format!("from index {to} the end can't be reached"),
            };
            text +=
                &format!(" The jump from {from} to {to} is the first that cost you: {outcome}.");
        }
        let success = left(0).is_none_or(|fewest| arrived && fewest == taken);
        Review { success, text, costly }
    }

    /// A finished game, with the jump that its review found costly.
    pub fn reviewed(
        &self,
        path: &[usize],
        costly: Option<(usize, usize)>,
        window: Window,
    ) -> Scene {
        let mut scene = SceneBuilder { marks_stops: true, ..walked(path) };
        let label = format!("your path · {}", jumps(path.len() - 1));
        scene.band(0, self.nums.len() - 1, Tone::Plain, &label);
        if let Some((from, to)) = costly {
            (scene.jump, scene.focus) = (Some((from, to, "cost you".into())), from);
            scene.mark(to, MarkKind::Failed);
        }
        Scene::cut(scene, &self.nums, window)
    }

    /// A shortest path, or the gap that no path crosses.
    pub fn best(&self, window: Window) -> Result<Scene, Error> {
        Ok(self.best.frame_in(self.best.length() - 1, window)?.scene)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NUMS: [u32; 5] = [2, 3, 1, 1, 4];

    fn reviewed(nums: &[u32], path: &[usize]) -> Review {
        Game::new(Input::of_lengths(nums)).unwrap().review(path)
    }

    #[test]
    fn an_illegal_jump_is_explained_with_its_numbers() {
        let game = Game::new(Input::of_lengths(&NUMS)).unwrap();
        assert!(game.check_jump(0, 2).is_ok());
        assert!(game.check_jump(2, 1).unwrap_err().to_string().ends_with("Use Undo to go back."));
        let refusal = game.check_jump(0, 3).unwrap_err().to_string();
        assert_eq!(refusal, "Index 3 is 3 away, but index 0 allows at most 2.");
    }

    #[test]
    fn a_review_names_the_first_jump_that_cost() {
        assert!(reviewed(&NUMS, &[0, 1, 4]).success);
        let longer = reviewed(&NUMS, &[0, 1, 2, 3, 4]);
        assert!(!longer.success && longer.text.contains("from 1 to 2 is the first"));
    }

    #[test]
    fn giving_up_is_right_only_where_no_path_exists() {
        assert!(reviewed(&[3, 2, 1, 0, 4], &[0, 1]).success);
        let early = reviewed(&[2, 2, 0, 0], &[0, 2]);
        assert!(!early.success && early.text.contains("from index 2 the end can't be reached"));
    }
}
