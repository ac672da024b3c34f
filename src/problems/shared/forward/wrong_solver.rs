//! What the wrong solvers share, so that each is only its loop and its words.

use std::ops::ControlFlow;

use super::drawing::Drawing;
use super::format::FORMAT;
use super::rules::{Nums, replay, solution};
use super::words::outcome;
use crate::engine::machine::{Machine, Moment, Narration, run_to_end};
use crate::engine::scene::{ArcKind, SceneBuilder, Trail};
use crate::engine::tables::{Access, Column};
use crate::limits::MAX_CELLS;
use crate::problems::shared::judgement::judge;
use crate::problems::solver::{Limit, Solver, WorkOrder};
use crate::solution::{Answer, Solution};

/// Either one more cell was read, or the function returned from the line with this tag.
pub type Turn = ControlFlow<(&'static str, Answer)>;

pub trait WrongSolver: Copy + Default + Send + Sync + 'static {
    const RIGHT_ANSWER: fn(&[u32]) -> Answer;
    /// The first frame's sentence.
    const OPENING: &'static str;

    fn turn(&mut self, nums: &[u32]) -> Turn;

    /// Shows its variables, in every frame.
    fn show(&self, scene: &mut SceneBuilder, size: usize);

    /// Describes the turn that led here from `before`.
    fn narrate(&self, before: &Self, nums: &[u32], scene: &mut SceneBuilder);

    /// Where it stands, if it is a solver that makes jumps of its own.
    fn standing(&self) -> usize {
        0
    }
}

pub const fn solver<F: WrongSolver>(
    id: &'static str,
    name: &'static str,
    why: &'static str,
) -> Solver {
    Solver {
        id,
        name,
        why,
        cost: "O(n) time, O(1) space",
        work_unit: "cells read",
        chapter_unit: "pass",
        wrong: true,
        format: &FORMAT,
        limit: Limit::Items(MAX_CELLS),
        work_order: WorkOrder::LeftToRight,
        untraced: None,
        replay: replay::<Traced<F>>,
    }
}

/// The cells on which it stands after index 0.
pub fn choices<F: WrongSolver>(nums: &Nums) -> Vec<usize> {
    run_to_end::<Traced<F>>(nums).1.stops[1..].into()
}

#[derive(Clone, Copy)]
struct Traced<F> {
    state: F,
    turns: usize,
    hops: usize,
    returned: (&'static str, Answer),
}

struct Tables {
    /// Each cell on which it has stood.
    stops: Column,
}

impl<F: WrongSolver> Machine for Traced<F> {
    type Input = Nums;
    type Tables = Tables;
    /// The state before the turn.
    type Event = F;

    fn start(nums: &Nums) -> (Self, Tables) {
        let returned = ("", Answer::Jumps(None));
        let stops = Column::starting_with(0, nums.len());
        (Self { state: F::default(), turns: 0, hops: 0, returned }, Tables { stops })
    }

    fn step(&mut self, nums: &Nums, mut tables: Access<Tables>) -> Option<F> {
        let before = self.state;
        if let ControlFlow::Break(returned) = self.state.turn(nums) {
            self.returned = returned;
            return None;
        }
        self.turns += 1;
        if self.state.standing() != before.standing() {
            self.hops += 1;
            tables.write(|tables| tables.stops.push(self.state.standing().min(nums.len() - 1)));
        }
        Some(before)
    }

    fn opens_chapter(&self, _: F) -> bool {
        self.turns == 1
    }

    fn solution(&self, nums: &Nums, _: &Tables) -> Solution {
        solution(nums, self.returned.1, None)
    }
}

impl<F: WrongSolver> Narration for Traced<F> {
    fn narrate<'a>(
        &self,
        moment: Moment<'a, F>,
        nums: &Nums,
        tables: &'a Tables,
    ) -> SceneBuilder<'a> {
        let mut scene = SceneBuilder::default();
        self.state.show(&mut scene, nums.len());
        scene.focus = scene.vars.get("i").unwrap_or(0).min(nums.len() - 1);
        if self.hops > 0 {
            scene.trail = Trail::Chain { stops: &tables.stops[..=self.hops], kind: ArcKind::Trail };
        }
        match moment {
            Moment::Start => {
                scene.say("init", F::OPENING.into());
                scene.stand_at_start(nums);
            }
            Moment::Step(before) => {
                self.state.narrate(&before, nums, &mut scene);
                scene.event = if scene.line == "fault" { "fault" } else { "read" };
            }
            Moment::End(_) => {
                let (line, answer) = self.returned;
                judge(&mut scene, line, answer, F::RIGHT_ANSWER(nums), &outcome(answer));
            }
        }
        scene
    }

    fn chapter_name(_: usize, _: usize) -> Option<String> {
        Some("running".into())
    }
}
