use crate::engine::notes::change;
use crate::engine::scene::{MarkKind, SceneBuilder};
use crate::exercises::mistakes::Mistake;
use crate::limits::MAX_QUADRATIC_CELLS;
use crate::problems::p45_jump_game_2::rules::answer;
use crate::problems::p45_jump_game_2::solvers::bfs;
use crate::problems::shared::forward::drawing::Drawing;
use crate::problems::shared::forward::rules::landing;
use crate::problems::shared::forward::wrong_solver::{Turn, WrongSolver, solver};
use crate::problems::solver::{Limit, Solver};
use crate::solution::Answer;

pub static SOLVER: Solver = Solver {
    cost: "O(n²) time, O(1) space",
    limit: Limit::Items(MAX_QUADRATIC_CELLS),
    ..solver::<BiggestValue>(
        "biggest-value",
        "Jumps to the biggest value",
        "What matters is where a cell lets you get to, `j + nums[j]`. A cell further along can \
         reach further with the same value, or a smaller one.",
    )
};

pub static MISTAKE: Mistake = Mistake {
    solver: &SOLVER,
    idea: "Finish if the end is in range. Otherwise jump to the biggest value in range.",
    hint: "Offer it two equal values. Which does it take, and which gets further?",
    fix: "Compare how far the cells reach, which is the index plus the value, not the values alone.",
    right: &bfs::narration::SOLVER,
};

#[derive(Clone, Copy, Default)]
pub struct BiggestValue {
    i: usize,
    jumps: usize,
    /// The last cell looked at, and the biggest so far.
    j: Option<usize>,
    best: Option<usize>,
}

impl WrongSolver for BiggestValue {
    const RIGHT_ANSWER: fn(&[u32]) -> Answer = answer;
    const OPENING: &str =
        "This solution starts on index 0 and heads for the biggest value in range.";

    fn turn(&mut self, nums: &[u32]) -> Turn {
        let (last, reach) = (nums.len() - 1, landing(nums, self.i));
        if self.i == last {
            return Turn::Break(("done", Answer::Jumps(Some(self.jumps))));
        }
        if reach >= last {
            (self.i, self.jumps) = (last, self.jumps + 1);
            return Turn::Continue(());
        }
        if reach == self.i {
            return Turn::Break(("fail", Answer::Jumps(None)));
        }
        match (self.j, self.best) {
            (Some(j), Some(best)) if j == reach => {
                *self = Self { i: best, jumps: self.jumps + 1, j: None, best: None };
            }
            _ => {
                let j = self.j.unwrap_or(self.i) + 1;
                self.j = Some(j);
                self.best = self.best.filter(|&best| nums[j] <= nums[best]).or(self.j);
            }
        }
        Turn::Continue(())
    }

    fn show(&self, scene: &mut SceneBuilder, _: usize) {
        scene.var("jumps", Some(self.jumps));
        scene.pointer("i", Some(self.i), true);
        scene.pointer("j", self.j, false);
        scene.pointer("best", self.best, false);
    }

    fn narrate(&self, before: &Self, nums: &[u32], scene: &mut SceneBuilder) {
        let (from, to, jumps) = (before.i, self.i, self.jumps);
        scene.mark(from, MarkKind::Current);
        scene.fan_out(nums, from);
        if let (Some(j), Some(best)) = (self.j, self.best) {
            let judgement = if best == j {
                "the biggest so far".into()
            } else {
                format!("no more than index {best} does, so it is passed over")
            };
            scene.say("fault", format!("Index {j} holds {}, {judgement}.", nums[j]));
            scene.mark(j, MarkKind::Compared);
            scene.focus = j;
            return;
        }
        let (line, reason) = match before.best {
            Some(_) => ("hop", "has the biggest value in range"),
            None => ("finish", "is the end, and is in range"),
        };
        scene.say(line, format!("Index {to} {reason}, so jump {jumps} goes there."));
        scene.note("count", change(before.jumps, jumps));
        scene.jump = Some((from, to, format!("jump {jumps}")));
    }

    fn standing(&self) -> usize {
        self.i
    }
}
