use crate::engine::checkpoints::replay_of;
use crate::engine::machine::{Machine, Moment, Narration};
use crate::engine::replay::Replay;
use crate::engine::scene::{ItemState, MarkKind, SceneBuilder, Strip, StripKind};
use crate::engine::tables::Access;
use crate::exercises::mistakes::Mistake;
use crate::problems::input::Input;
use crate::problems::p1696_jump_game_6::rules::Scores;
use crate::problems::p1696_jump_game_6::solvers::deque::narration::SOLVER as RIGHT;
use crate::problems::p1696_jump_game_6::sums::{Sums, draw_range, outcome};
use crate::problems::shared::judged::Judged;
use crate::problems::shared::judged::wrong_like;
use crate::problems::solver::Solver;
use crate::solution::Solution;

pub static SOLVER: Solver = wrong_like(
    &RIGHT,
    "1696-front-only",
    "Trims only the front",
    "The front of a deque is its oldest cell. It is also the best only if each \
            new cell first removes the worse ones from the back. Without that, every \
            jump is as long as it can be.",
    replay,
);

pub static MISTAKE: Mistake = Mistake {
    solver: &SOLVER,
    idea: "Keep the cells in range in a deque, and read the best one from its front.",
    hint: "Put a gain where the longest jump flies over it.",
    fix: "Before a cell joins, remove from the back every cell whose `dp` is no higher.",
    right: &RIGHT,
};

fn replay(input: Input) -> Box<dyn Replay> {
    Judged::new(replay_of::<FrontOnly>(Scores::new(input.clone())), &RIGHT, input, outcome)
}

/// The cell last filled. The deque is then simply the cells from `k` back up to that one.
#[derive(Clone, Copy)]
struct FrontOnly(usize);

impl Machine for FrontOnly {
    type Input = Scores;
    type Tables = Sums;
    type Event = ();

    fn start(scores: &Scores) -> (Self, Sums) {
        (Self(0), Sums::new(scores))
    }

    fn step(&mut self, scores: &Scores, mut sums: Access<Sums>) -> Option<()> {
        self.0 = Some(self.0 + 1).filter(|&i| i < scores.nums.len())?;
        let front = scores.first_source(self.0);
        sums.write(|sums| sums.push(sums.dp[front] + scores.nums[self.0], front));
        Some(())
    }

    fn opens_chapter(&self, _: ()) -> bool {
        true
    }

    fn solution(&self, _: &Scores, sums: &Sums) -> Solution {
        sums.solution()
    }
}

impl Narration for FrontOnly {
    fn narrate<'a>(
        &self,
        moment: Moment<'a, ()>,
        scores: &Scores,
        sums: &'a Sums,
    ) -> SceneBuilder<'a> {
        let (i, front) = (self.0, scores.first_source(self.0));
        let mut scene = SceneBuilder { focus: i, ..SceneBuilder::default() };
        scene.pointer("i", (i > 0).then_some(i), true);
        let mut dp = sums.row(i + 1, None);
        match moment {
            Moment::Start => {
                let plan = "This solution drops cells from the front of `window`, and never from its back.";
                scene.say("init", plan.into());
                scene.token = Some(0);
            }
            Moment::Step(()) => {
                let sum = sums.draw_fill(&mut scene, scores, front, i);
                let is_beaten = sums.dp[front..i].iter().any(|&other| other > sums.dp[front]);
                let remark =
                    if is_beaten { " But a cell behind it has a higher `dp`." } else { "" };
                scene.event = if is_beaten { "fault" } else { "read" };
                scene.mark(i, MarkKind::Current);
                scene.say(
                    "fill",
                    format!("Index {front} is at the front, and gives `dp[{i}]`: {sum}.{remark}"),
                );
                draw_range(&mut scene, scores, i);
                (dp.written, dp.read) = (Some(i), Some(front));
            }
            Moment::End(solution) => sums.conclude(&mut scene, solution),
        }
        let items = (front..i + 1).map(|cell| sums.item(cell, ItemState::Waiting));
        scene.add(dp);
        scene.add(Strip::new("window", StripKind::Queue, items.len(), items.clone(), items.rev()));
        scene
    }
}
