use crate::engine::notes::change;
use crate::engine::scene::SceneBuilder;
use crate::exercises::mistakes::Mistake;
use crate::problems::p45_jump_game_2::rules::answer;
use crate::problems::p45_jump_game_2::solvers::sweep;
use crate::problems::shared::forward::drawing::Drawing;
use crate::problems::shared::forward::rules::landing;
use crate::problems::shared::forward::wrong_solver::{Turn, WrongSolver, solver};
use crate::problems::solver::Solver;
use crate::solution::Answer;

pub static SOLVER: Solver = solver::<ForgetsMax>(
    "forgets-max",
    "Forgets the maximum",
    "`farthest` must hold the best reach of all the cells so far. Written over at every cell, \
     it holds only the latest one's, which may be shorter.",
);

pub static MISTAKE: Mistake = Mistake {
    solver: &SOLVER,
    idea: "The one-loop solution, where each cell says how far we can get.",
    hint: "End a level on a cell that reaches less far than the one before it.",
    fix: "Keep the larger of the old reach and the new one.",
    right: &sweep::narration::SOLVER,
};

#[derive(Clone, Copy, Default)]
struct ForgetsMax {
    i: Option<usize>,
    jumps: usize,
    current_end: usize,
    farthest: usize,
}

impl WrongSolver for ForgetsMax {
    const RIGHT_ANSWER: fn(&[u32]) -> Answer = answer;
    const OPENING: &str = "This is the one-loop solution, except that it keeps no maximum.";

    fn turn(&mut self, nums: &[u32]) -> Turn {
        let i = self.i.map_or(0, |i| i + 1);
        if i + 1 == nums.len() {
            return Turn::Break(("done", Answer::Jumps(Some(self.jumps))));
        }
        (self.i, self.farthest) = (Some(i), landing(nums, i));
        if i == self.current_end {
            (self.jumps, self.current_end) = (self.jumps + 1, self.farthest);
        }
        Turn::Continue(())
    }

    fn show(&self, scene: &mut SceneBuilder, _: usize) {
        scene.var("jumps", Some(self.jumps));
        scene.pointer("i", self.i, true);
        scene.pointer("currentEnd", Some(self.current_end), false);
        scene.pointer("farthest", Some(self.farthest), true);
    }

    fn narrate(&self, before: &Self, nums: &[u32], scene: &mut SceneBuilder) {
        let (i, was, now) = (self.i.unwrap_or(0), before.farthest, self.farthest);
        let mut sentence = if now < was {
            format!("Index {i} reaches only {now}, and `farthest` falls back to that from {was}.")
        } else {
            format!("Index {i} reaches {now}, so `farthest` is {now}.")
        };
        if self.jumps > before.jumps {
            sentence += &format!(" The level ends, so it counts jump {}.", self.jumps);
            scene.note("count", change(before.jumps, self.jumps));
        }
        scene.visit(nums, i);
        scene.note("fault", change(was, now));
        scene.say("fault", sentence);
    }
}
