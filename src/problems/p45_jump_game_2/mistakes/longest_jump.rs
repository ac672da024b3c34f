use crate::engine::notes::change;
use crate::engine::scene::{MarkKind, SceneBuilder};
use crate::exercises::mistakes::Mistake;
use crate::problems::p45_jump_game_2::rules::answer;
use crate::problems::p45_jump_game_2::solvers::bfs;
use crate::problems::shared::forward::drawing::Drawing;
use crate::problems::shared::forward::rules::landing;
use crate::problems::shared::forward::wrong_solver::{Turn, WrongSolver, solver};
use crate::problems::solver::Solver;
use crate::solution::Answer;

pub static SOLVER: Solver = solver::<LongestJump>(
    "longest-jump",
    "Always the longest jump",
    "The longest jump is best only for this turn. A shorter one can land on a cell that \
     reaches much further, and the longest can land on a dead end.",
);

pub static MISTAKE: Mistake = Mistake {
    solver: &SOLVER,
    idea: "To need few jumps, make every jump as long as it can be.",
    hint: "Put a useful cell just before the one where the first jump lands.",
    fix: "Of the cells in range, jump to the one that reaches furthest, not the one that is furthest.",
    right: &bfs::narration::SOLVER,
};

#[derive(Clone, Copy, Default)]
pub struct LongestJump {
    i: usize,
    jumps: usize,
    stuck: bool,
}

impl WrongSolver for LongestJump {
    const RIGHT_ANSWER: fn(&[u32]) -> Answer = answer;
    const OPENING: &str = "This solution starts on index 0 and counts longest jumps to the end.";

    fn turn(&mut self, nums: &[u32]) -> Turn {
        if self.stuck {
            return Turn::Break(("fail", Answer::Jumps(None)));
        }
        if self.i >= nums.len() - 1 {
            return Turn::Break(("done", Answer::Jumps(Some(self.jumps))));
        }
        match landing(nums, self.i) {
            next if next == self.i => self.stuck = true,
            next => (self.i, self.jumps) = (next, self.jumps + 1),
        }
        Turn::Continue(())
    }

    fn show(&self, scene: &mut SceneBuilder, _: usize) {
        scene.var("jumps", Some(self.jumps));
        scene.pointer("i", Some(self.i), true);
    }

    fn narrate(&self, before: &Self, nums: &[u32], scene: &mut SceneBuilder) {
        let (from, to, jumps) = (before.i, self.i, self.jumps);
        if self.stuck {
            scene.mark(to, MarkKind::Failed);
            return scene.say("test", format!("Index {to} holds 0, so no jump leaves it."));
        }
        scene.visit(nums, from);
        scene.say("fault", format!("Jump {jumps} is the longest from index {from}: to {to}."));
        scene.note("fault", change(from, to));
        scene.note("count", change(before.jumps, jumps));
    }

    fn standing(&self) -> usize {
        self.i
    }
}
