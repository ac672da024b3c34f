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

pub static SOLVER: Solver = solver::<LastCell>(
    "last-cell",
    "Loops over the last cell too",
    "Coming to the end of a level counts the jump out of it. Where a level ends exactly on the \
     last index, that is a jump which nobody makes.",
);

pub static MISTAKE: Mistake = Mistake {
    solver: &SOLVER,
    idea: "The one-loop solution, run over the whole array.",
    hint: "How many jumps do you need when you start on the end?",
    fix: "Stop one cell early: nobody jumps from the last index.",
    right: &sweep::narration::SOLVER,
};

#[derive(Clone, Copy, Default)]
struct LastCell {
    i: Option<usize>,
    jumps: usize,
    current_end: usize,
    farthest: usize,
}

impl WrongSolver for LastCell {
    const RIGHT_ANSWER: fn(&[u32]) -> Answer = answer;
    const OPENING: &str = "This is the one-loop solution, except that its loop covers every cell.";

    fn turn(&mut self, nums: &[u32]) -> Turn {
        let i = self.i.map_or(0, |i| i + 1);
        if i == nums.len() {
            return Turn::Break(("done", Answer::Jumps(Some(self.jumps))));
        }
        (self.i, self.farthest) = (Some(i), self.farthest.max(landing(nums, i)));
        if i == self.current_end {
            (self.jumps, self.current_end) = (self.jumps + 1, self.farthest);
        }
        Turn::Continue(())
    }

    fn show(&self, scene: &mut SceneBuilder, size: usize) {
        scene.var("jumps", Some(self.jumps));
        scene.pointer("i", self.i, true);
        scene.pointer("currentEnd", Some(self.current_end), false);
        scene.pointer("farthest", Some(self.farthest), true);
        scene.band(0, self.current_end.min(size - 1), Tone::Plain, "counted");
    }

    fn narrate(&self, before: &Self, nums: &[u32], scene: &mut SceneBuilder) {
        let (i, jumps) = (self.i.unwrap_or(0), self.jumps);
        let sentence = stretch(nums, i, "farthest", before.farthest);
        scene.visit(nums, i);
        scene.note("stretch", change(before.farthest, self.farthest));
        if jumps == before.jumps {
            return scene.say("stretch", sentence);
        }
        let count = if i == nums.len() - 1 {
            format!("Index {i} is the end, but it ends a level too, so jump {jumps} is counted.")
        } else {
            format!("{sentence} The level ends, so it counts jump {jumps}.")
        };
        scene.say("count", count);
        scene.note("count", change(before.jumps, jumps));
    }
}
