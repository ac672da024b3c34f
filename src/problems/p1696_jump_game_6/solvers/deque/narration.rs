use std::iter::successors;

use super::{Event, Sliding, Tables};
use crate::engine::checkpoints::replay_of;
use crate::engine::machine::{Moment, Narration};
use crate::engine::scene::{ItemState, MarkKind, SceneBuilder, Strip, StripKind};
use crate::problems::p1696_jump_game_6::rules::{FORMAT, Scores};
use crate::problems::p1696_jump_game_6::sums::{OPENING, Sums, draw_range};
use crate::problems::solver::{Limit, Solver, WorkOrder};

pub static SOLVER: Solver = Solver {
    id: "1696-deque",
    name: "Monotonic deque",
    why: "A cell that is older than another, and scores no more, can never be the best again, so \
          it is dropped. What is left in `window` falls from front to back, and its front is the \
          best cell in range. Each cell joins once and leaves at most once.",
    cost: "O(n) time, O(n) space",
    work_unit: "cells and pairs read",
    chapter_unit: "cell",
    wrong: false,
    format: &FORMAT,
    limit: Limit::None,
    work_order: WorkOrder::LeftToRight,
    untraced: None,
    replay: |input| replay_of::<Sliding>(Scores::new(input)),
};

impl Narration for Sliding {
    fn narrate<'a>(
        &self,
        moment: Moment<'a, Event>,
        scores: &Scores,
        tables: &'a Tables,
    ) -> SceneBuilder<'a> {
        let (Self { i, filled, front, .. }, sums) = (*self, &tables.sums);
        let mut scene = SceneBuilder::default();
        scene.pointer("i", (i > 0).then_some(i), true);
        let mut dp = sums.row(filled + 1, None);
        match moment {
            Moment::Start => {
                let sentence = format!(
                    "{OPENING}. `window` holds the cells that may yet be the best to jump from."
                );
                scene.say("init", sentence);
                scene.token = Some(0);
            }
            Moment::Step(event) => {
                self.narrate_step(&mut scene, event, scores, sums);
                match event {
                    Event::Filled { .. } => (dp.written, dp.read) = (Some(i), Some(front)),
                    Event::Evicted { cell } => dp.read = Some(cell),
                    Event::Joined { behind } => dp.read = behind,
                    Event::Expired { .. } => {}
                }
            }
            Moment::End(solution) => {
                dp.read = Some(i);
                sums.conclude(&mut scene, solution);
            }
        }
        scene.add(dp);
        scene.add(self.strip(moment, tables));
        scene
    }
}

impl Sliding {
    fn strip(&self, moment: Moment<Event>, tables: &Tables) -> Strip {
        let event = if let Moment::Step(event) = moment { Some(event) } else { None };
        let item = |cell: usize| {
            let state = match event {
                Some(Event::Expired { cell: gone }) if cell == gone => ItemState::LeftFront,
                Some(Event::Evicted { cell: gone }) if cell == gone => ItemState::LeftBack,
                Some(Event::Filled { .. }) if cell == self.front => ItemState::Read,
                Some(Event::Joined { behind }) if Some(cell) == behind => ItemState::Read,
                Some(Event::Joined { .. }) if cell == self.i => ItemState::Joined,
                _ => ItemState::Waiting,
            };
            tables.sums.item(cell, state)
        };
        let from_front = (self.front..).filter(|&cell| self.holds(cell, tables)).map(item);
        let from_back = successors(Some(self.back), |&cell| Some(tables.ahead.at(cell))).map(item);
        let mut strip = Strip::new("window", StripKind::Queue, self.length, from_front, from_back);
        if let Some(Event::Expired { cell } | Event::Evicted { cell }) = event {
            strip.items.push(item(cell));
        }
        strip
    }

    fn narrate_step<'a>(
        &self,
        scene: &mut SceneBuilder<'a>,
        event: Event,
        scores: &Scores,
        sums @ Sums { dp, .. }: &'a Sums,
    ) {
        let Self { i, front, .. } = *self;
        scene.focus = i;
        scene.mark(i, MarkKind::Current);
        scene.note("rows", format!("i = {i}"));
        draw_range(scene, scores, i);
        let (name, sentence) = match event {
            Event::Expired { cell } => {
                scene.mark(cell, MarkKind::Failed);
                scene.note("expire", format!("index {cell}"));
                (
                    "expire",
                    format!(
                        "Index {cell} is now {} cells back, too far for a jump of {}. It leaves the front of `window`.",
                        i - cell,
                        scores.k
                    ),
                )
            }
            Event::Filled { .. } => {
                let sum = sums.draw_fill(scene, scores, front, i);
                (
                    "fill",
                    format!(
                        "Index {front} is at the front of `window`, so it is the best cell in range. One look gives `dp[{i}]`: {sum}."
                    ),
                )
            }
            Event::Evicted { cell } => {
                scene.mark(cell, MarkKind::Failed);
                scene.note("worse", format!("{} ≤ {}", dp[cell], dp[i]));
                scene.note("evict", format!("index {cell}"));
                (
                    "evict",
                    format!(
                        "`dp[{cell}]` is {}, which doesn't beat the {} of the newer index {i}. So index {cell} will never be needed, and leaves the back of `window`.",
                        dp[cell], dp[i]
                    ),
                )
            }
            Event::Joined { behind: Some(cell) } => {
                scene.mark(cell, MarkKind::Compared);
                scene.note("worse", format!("{} > {}", dp[cell], dp[i]));
                (
                    "join",
                    format!(
                        "`dp[{cell}]` is {}, which beats {}, so index {cell} stays. Index {i} joins behind it, since it will be in range for longer.",
                        dp[cell], dp[i]
                    ),
                )
            }
            Event::Joined { behind: None } => (
                "join",
                format!("Nothing is left in `window`, so index {i} joins it at the front."),
            ),
        };
        scene.event = name;
        scene.say(name, sentence);
    }
}
