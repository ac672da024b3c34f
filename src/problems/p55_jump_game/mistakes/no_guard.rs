use crate::engine::notes::change;
use crate::engine::scene::{SceneBuilder, Tone};
use crate::exercises::mistakes::Mistake;
use crate::problems::p55_jump_game::rules::answer;
use crate::problems::p55_jump_game::solvers::greedy;
use crate::problems::shared::forward::drawing::Drawing;
use crate::problems::shared::forward::rules::landing;
use crate::problems::shared::forward::words::stretch;
use crate::problems::shared::forward::wrong_solver::{Turn, WrongSolver, solver};
use crate::problems::solver::Solver;
use crate::solution::Answer;

pub static SOLVER: Solver = solver::<NoGuard>(
    "no-guard",
    "Jumps from unreachable cells",
    "A cell's jump is of use only if you can get to that cell. Without the test, cells beyond \
     a gap count too.",
);

pub static MISTAKE: Mistake = Mistake {
    solver: &SOLVER,
    idea: "Take the furthest reach of all the cells before the last, and see if it covers the end.",
    hint: "Block the way at once, and put a good jump behind the block.",
    fix: "Stop as soon as the index passes the reach.",
    right: &greedy::narration::SOLVER,
};

#[derive(Clone, Copy, Default)]
struct NoGuard {
    i: Option<usize>,
    longest: usize,
}

impl WrongSolver for NoGuard {
    const RIGHT_ANSWER: fn(&[u32]) -> Answer = answer;
    const OPENING: &str = "This solution extends `longest` from every cell before the last.";

    fn turn(&mut self, nums: &[u32]) -> Turn {
        let i = self.i.map_or(0, |i| i + 1);
        if i == nums.len() - 1 {
            return Turn::Break(("done", Answer::Reachable(self.longest >= i)));
        }
        (self.i, self.longest) = (Some(i), self.longest.max(landing(nums, i)));
        Turn::Continue(())
    }

    fn show(&self, scene: &mut SceneBuilder, size: usize) {
        scene.pointer("i", self.i, true);
        scene.pointer("longest", Some(self.longest), false);
        scene.band(0, self.longest.min(size - 1), Tone::Plain, "thought reachable");
    }

    fn narrate(&self, before: &Self, nums: &[u32], scene: &mut SceneBuilder) {
        let i = self.i.unwrap_or(0);
        let mut sentence = stretch(nums, i, "longest", before.longest);
        if before.longest < i {
            sentence += &format!(" But no jump reaches index {i}.");
        }
        scene.say("fault", sentence);
        scene.note("fault", change(before.longest, self.longest));
        scene.visit(nums, i);
    }
}
