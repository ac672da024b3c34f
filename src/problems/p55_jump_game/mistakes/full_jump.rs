use crate::engine::notes::change;
use crate::engine::scene::{MarkKind, SceneBuilder};
use crate::exercises::mistakes::Mistake;
use crate::problems::p55_jump_game::rules::answer;
use crate::problems::p55_jump_game::solvers::greedy;
use crate::problems::shared::forward::drawing::Drawing;
use crate::problems::shared::forward::rules::landing;
use crate::problems::shared::forward::wrong_solver::{Turn, WrongSolver, solver};
use crate::problems::solver::Solver;
use crate::solution::Answer;

pub static SOLVER: Solver = solver::<FullJump>(
    "full-jump",
    "Always the full jump",
    "`nums[i]` is the most you may jump, not what you must. The full jump can land on a dead \
     end when a shorter one would have got through.",
);

pub static MISTAKE: Mistake = Mistake {
    solver: &SOLVER,
    idea: "Jump as far as the cell allows, every time, and see whether that arrives.",
    hint: "Make the first full jump land on a zero, with a useful cell just before it.",
    fix: "Don't commit to a jump. Read every reachable cell, and keep the furthest reach.",
    right: &greedy::narration::SOLVER,
};

#[derive(Clone, Copy, Default)]
struct FullJump {
    i: usize,
    stuck: bool,
}

impl WrongSolver for FullJump {
    const RIGHT_ANSWER: fn(&[u32]) -> Answer = answer;
    const OPENING: &str = "This solution starts on index 0 and always takes the full jump.";

    fn turn(&mut self, nums: &[u32]) -> Turn {
        if self.stuck {
            return Turn::Break(("fail", Answer::Reachable(false)));
        }
        if self.i >= nums.len() - 1 {
            return Turn::Break(("done", Answer::Reachable(true)));
        }
        self.stuck = nums[self.i] == 0;
        self.i = landing(nums, self.i);
        Turn::Continue(())
    }

    fn show(&self, scene: &mut SceneBuilder, _: usize) {
        scene.pointer("i", Some(self.i), true);
        if self.stuck {
            scene.mark(self.i, MarkKind::Failed);
        }
    }

    fn narrate(&self, before: &Self, nums: &[u32], scene: &mut SceneBuilder) {
        let (from, to) = (before.i, self.i);
        if self.stuck {
            scene.say("test", format!("Index {to} holds 0, so it gives up."));
            return;
        }
        let value = nums[from];
        let sentence = format!("Index {from} holds {value}, so `i` moves all the way to {to}.");
        scene.say("fault", sentence);
        scene.note("fault", change(from, to));
        scene.visit(nums, from);
    }

    fn standing(&self) -> usize {
        self.i
    }
}
