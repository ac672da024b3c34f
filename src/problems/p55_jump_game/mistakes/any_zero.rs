use crate::engine::scene::{MarkKind, SceneBuilder, Tone};
use crate::exercises::mistakes::Mistake;
use crate::problems::p55_jump_game::rules::answer;
use crate::problems::p55_jump_game::solvers::greedy;
use crate::problems::shared::forward::drawing::Drawing;
use crate::problems::shared::forward::wrong_solver::{Turn, WrongSolver, solver};
use crate::problems::solver::Solver;
use crate::solution::Answer;

pub static SOLVER: Solver = solver::<AnyZero>(
    "any-zero",
    "Any zero blocks",
    "Only a zero can block, but not every zero does: an earlier cell may jump over it.",
);

pub static MISTAKE: Mistake = Mistake {
    solver: &SOLVER,
    idea: "Only zeros stop you, so look for a zero before the last cell.",
    hint: "Put a zero where nobody has to land.",
    fix: "A cell blocks only when no earlier jump gets past it, so track how far those reach.",
    right: &greedy::narration::SOLVER,
};

#[derive(Clone, Copy, Default)]
struct AnyZero {
    i: Option<usize>,
    found: bool,
}

impl WrongSolver for AnyZero {
    const RIGHT_ANSWER: fn(&[u32]) -> Answer = answer;
    const OPENING: &str = "This solution looks for a zero anywhere before the last cell.";

    fn turn(&mut self, nums: &[u32]) -> Turn {
        if self.found {
            return Turn::Break(("fail", Answer::Reachable(false)));
        }
        let i = self.i.map_or(0, |i| i + 1);
        if i == nums.len() - 1 {
            return Turn::Break(("done", Answer::Reachable(true)));
        }
        (self.i, self.found) = (Some(i), nums[i] == 0);
        Turn::Continue(())
    }

    fn show(&self, scene: &mut SceneBuilder, _: usize) {
        scene.pointer("i", self.i, true);
        if let Some(i) = self.i {
            scene.band(0, i, Tone::Plain, "checked");
            if self.found {
                scene.mark(i, MarkKind::Failed);
            }
        }
    }

    fn narrate(&self, _: &Self, nums: &[u32], scene: &mut SceneBuilder) {
        let i = self.i.unwrap_or(0);
        scene.visit(nums, i);
        let reaction = if self.found {
            "so it gives up without asking whether a jump clears it"
        } else {
            "which is not 0, so it reads on"
        };
        scene.say("fault", format!("Index {i} holds {}, {reaction}.", nums[i]));
    }
}
