use crate::engine::checkpoints::replay_of;
use crate::engine::machine::{Machine, Moment, Narration};
use crate::engine::replay::Replay;
use crate::engine::scene::{MarkKind, SceneBuilder, Tone};
use crate::engine::tables::Access;
use crate::exercises::mistakes::Mistake;
use crate::problems::input::Input;
use crate::problems::p1871_jump_game_7::rules::BitString;
use crate::problems::p1871_jump_game_7::solvers::window::narration::SOLVER as RIGHT;
use crate::problems::shared::forward::words::outcome;
use crate::problems::shared::judged::Judged;
use crate::problems::shared::judged::wrong_like;
use crate::problems::solver::Solver;
use crate::solution::{Answer, Solution};

pub static SOLVER: Solver = Solver {
    cost: "O(n) time, O(1) space",
    ..wrong_like(
        &RIGHT,
        "1871-one-interval",
        "Keeps one interval",
        "One number was enough in problem 55, because every cell before a reached one \
            was reached too. Here there are holes, so the cell that would jump to `i` \
            may be one of them.",
        replay,
    )
};

pub static MISTAKE: Mistake = Mistake {
    solver: &SOLVER,
    idea: "As in problem 55, keep only the furthest cell that is reached.",
    hint: "Let every jump have the same length. Which cells can it then land on?",
    fix: "Remember each cell that is reached, and count those that lie from `minJump` to \
        `maxJump` behind.",
    right: &RIGHT,
};

fn replay(input: Input) -> Box<dyn Replay> {
    Judged::new(replay_of::<OneInterval>(BitString::new(input.clone())), &RIGHT, input, outcome)
}

#[derive(Clone, Copy, Default)]
struct OneInterval {
    i: usize,
    farthest: usize,
}

impl Machine for OneInterval {
    type Input = BitString;
    type Tables = ();
    /// `farthest` before the step.
    type Event = usize;

    fn start(_: &BitString) -> (Self, ()) {
        (Self::default(), ())
    }

    fn step(&mut self, bits: &BitString, _: Access<()>) -> Option<usize> {
        let (i, before) = (Some(self.i + 1).filter(|&i| i <= bits.last())?, self.farthest);
        if bits.is_open(i) && bits.min_jump <= i && i <= before + bits.max_jump {
            self.farthest = i;
        }
        self.i = i;
        Some(before)
    }

    fn opens_chapter(&self, _: usize) -> bool {
        self.i == 1
    }

    fn solution(&self, bits: &BitString, _: &()) -> Solution {
        let furthest = self.farthest;
        Solution { answer: Answer::Reachable(furthest == bits.last()), path: None, furthest }
    }
}

impl Narration for OneInterval {
    fn narrate<'a>(&self, moment: Moment<'a, usize>, bits: &BitString, _: &()) -> SceneBuilder<'a> {
        let Self { i, farthest } = *self;
        let mut scene = SceneBuilder { focus: i, line: "done", ..SceneBuilder::default() };
        scene.pointer("i", (i > 0).then_some(i), true);
        scene.pointer("farthest", Some(farthest), false);
        scene.band(0, farthest, Tone::Even, "thought reached");
        match moment {
            Moment::Start => {
                let plan =
                    "This solution takes every cell up to `farthest` as a place to jump from.";
                scene.say("init", plan.into());
                scene.token = Some(0);
            }
            Moment::Step(before) => {
                let effect = match bits.is_open(i) {
                    true if farthest == i => {
                        format!(
                            "0. It is in range of a cell up to {before}, so `farthest` moves to {i}"
                        )
                    }
                    true => format!("0, but no cell up to {before} has it in range"),
                    false => "1, so it is passed".into(),
                };
                scene.event = if farthest == i { "fault" } else { "read" };
                scene.mark(i, MarkKind::Current);
                scene.say("fault", format!("Index {i} holds {effect}."));
            }
            Moment::End(_) => {}
        }
        scene
    }
}
