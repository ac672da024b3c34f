use crate::engine::notes::change;
use crate::engine::scene::{MarkKind, SceneBuilder, Tone};
use crate::exercises::mistakes::Mistake;
use crate::problems::p55_jump_game::rules::answer;
use crate::problems::p55_jump_game::solvers::greedy;
use crate::problems::shared::forward::drawing::Drawing;
use crate::problems::shared::forward::rules::landing;
use crate::problems::shared::forward::words::{reach_of, stretch};
use crate::problems::shared::forward::wrong_solver::{Turn, WrongSolver, solver};
use crate::problems::solver::Solver;
use crate::solution::Answer;

pub static SOLVER: Solver = solver::<SkipOvershoot>(
    "skip-overshoot",
    "Skips jumps that pass the end",
    "A jump that would pass the end can be cut short to land on it, so these are the very \
     jumps that finish the game.",
);

pub static MISTAKE: Mistake = Mistake {
    solver: &SOLVER,
    idea: "Track the furthest reach, but ignore a jump that would leave the array.",
    hint: "Two cells are enough. Make the only jump too long.",
    fix: "Drop the test. A reach past the end covers the last index.",
    right: &greedy::narration::SOLVER,
};

#[derive(Clone, Copy, Default)]
struct SkipOvershoot {
    i: Option<usize>,
    longest: usize,
}

impl WrongSolver for SkipOvershoot {
    const RIGHT_ANSWER: fn(&[u32]) -> Answer = answer;
    const OPENING: &str = "This solution tracks `longest`, but ignores jumps that pass the end.";

    fn turn(&mut self, nums: &[u32]) -> Turn {
        if self.i.is_some_and(|i| self.longest < i) {
            return Turn::Break(("fail", Answer::Reachable(false)));
        }
        let i = self.i.map_or(0, |i| i + 1);
        if i == nums.len() {
            return Turn::Break(("done", Answer::Reachable(true)));
        }
        self.i = Some(i);
        if self.longest >= i && landing(nums, i) < nums.len() {
            self.longest = self.longest.max(landing(nums, i));
        }
        Turn::Continue(())
    }

    fn show(&self, scene: &mut SceneBuilder, _: usize) {
        scene.pointer("i", self.i, true);
        scene.pointer("longest", Some(self.longest), false);
        scene.band(0, self.longest, Tone::Plain, "thought reachable");
    }

    fn narrate(&self, before: &Self, nums: &[u32], scene: &mut SceneBuilder) {
        let (i, longest) = (self.i.unwrap_or(0), self.longest);
        if longest < i {
            scene.say(
                "guard",
                format!("Index {i} lies beyond `longest`, {longest}, so it gives up."),
            );
            scene.mark(i, MarkKind::Failed);
            return;
        }
        scene.visit(nums, i);
        if landing(nums, i) >= nums.len() {
            let reach = reach_of(nums, i);
            scene
                .say("fault", format!("{reach} It skips the cell, and `longest` stays {longest}."));
        } else {
            scene.say("stretch", stretch(nums, i, "longest", before.longest));
            scene.note("stretch", change(before.longest, longest));
        }
    }
}
