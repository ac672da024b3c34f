use crate::engine::notes::change;
use crate::engine::scene::{SceneBuilder, Tone};
use crate::exercises::mistakes::Mistake;
use crate::problems::p45_jump_game_2::rules::answer;
use crate::problems::p45_jump_game_2::solvers::sweep;
use crate::problems::shared::forward::drawing::Drawing;
use crate::problems::shared::forward::rules::landing;
use crate::problems::shared::forward::words::stretch;
use crate::problems::shared::forward::wrong_solver::{Turn, WrongSolver, solver};
use crate::problems::solver::Solver;
use crate::solution::Answer;

pub static SOLVER: Solver = solver::<CountGrowth>(
    "count-growth",
    "Counts each time the reach grows",
    "The reach can grow several times within one level. Those are choices for the same jump, \
     and only the best of them is taken.",
);

pub static MISTAKE: Mistake = Mistake {
    solver: &SOLVER,
    idea: "Each time the furthest reach grows, that must be one more jump.",
    hint: "Let the first jump reach two cells, and let each of them improve the reach.",
    fix: "Count a jump only when the scan comes to the end of a level.",
    right: &sweep::narration::SOLVER,
};

#[derive(Clone, Copy, Default)]
struct CountGrowth {
    i: Option<usize>,
    farthest: usize,
    jumps: usize,
}

impl WrongSolver for CountGrowth {
    const RIGHT_ANSWER: fn(&[u32]) -> Answer = answer;
    const OPENING: &str = "This solution counts a jump whenever `farthest` grows.";

    fn turn(&mut self, nums: &[u32]) -> Turn {
        let i = self.i.map_or(0, |i| i + 1);
        if self.farthest >= nums.len() - 1 {
            return Turn::Break(("done", Answer::Jumps(Some(self.jumps))));
        }
        self.i = Some(i);
        if landing(nums, i) > self.farthest {
            (self.farthest, self.jumps) = (landing(nums, i), self.jumps + 1);
        }
        Turn::Continue(())
    }

    fn show(&self, scene: &mut SceneBuilder, size: usize) {
        scene.var("jumps", Some(self.jumps));
        scene.pointer("i", self.i, true);
        scene.pointer("farthest", Some(self.farthest), false);
        scene.band(0, self.farthest.min(size - 1), Tone::Plain, "thought reachable");
    }

    fn narrate(&self, before: &Self, nums: &[u32], scene: &mut SceneBuilder) {
        let i = self.i.unwrap_or(0);
        let sentence = stretch(nums, i, "farthest", before.farthest);
        if self.jumps > before.jumps {
            scene.say("fault", format!("{sentence} It counts that as jump {}.", self.jumps));
            scene.note("stretch", change(before.farthest, self.farthest));
            scene.note("fault", change(before.jumps, self.jumps));
        } else {
            scene.say("test", sentence);
        }
        scene.visit(nums, i);
    }
}
