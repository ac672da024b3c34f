use super::{Event, Furthest};
use crate::engine::machine::{Moment, Narration};
use crate::engine::notes::change;
use crate::engine::scene::{ArcKind, LookupRow, MarkKind, SceneBuilder, Tone, Trail};
use crate::engine::tables::Column;
use crate::limits::MAX_CELLS;
use crate::problems::shared::forward::drawing::Drawing;
use crate::problems::shared::forward::format::FORMAT;
use crate::problems::shared::forward::rules::{Nums, landing, last_target, replay};
use crate::problems::shared::forward::words::{ONE_CELL, dead_end};
use crate::problems::solver::{Limit, Solver, WorkOrder};
use crate::solution::Solution;

pub static SOLVER: Solver = Solver {
    id: "furthest",
    name: "Furthest reach",
    why: "The cell that reaches furthest can jump to every later cell that any other in range can. \
          So after each jump this path reaches at least as far as any other, even when it stands \
          behind it. No cell is read more than twice.",
    cost: "O(n) time, O(1) space",
    work_unit: "cells read",
    chapter_unit: "jump",
    wrong: false,
    format: &FORMAT,
    limit: Limit::Items(MAX_CELLS),
    work_order: WorkOrder::LeftToRight,
    untraced: None,
    replay: replay::<Furthest>,
};

impl Narration for Furthest {
    fn narrate<'a>(
        &self,
        moment: Moment<'a, Event>,
        nums: &'a Nums,
        stops: &'a Column,
    ) -> SceneBuilder<'a> {
        let Self { i, jumps, j, best, read } = *self;
        let is_reading = matches!(moment, Moment::Step(Event::Compared(_)));
        let mut scene = SceneBuilder { focus: j, ..SceneBuilder::default() };
        scene.var("jumps", Some(jumps));
        scene.pointer("i", Some(i), true);
        scene.pointer("j", is_reading.then_some(j), false);
        scene.pointer("best", (read > 0).then_some(best), true);
        scene.trail = Trail::Chain { stops: &stops[..=jumps], kind: ArcKind::Trail };
        let mut reach =
            LookupRow::new("reach", move |at| (at <= read).then(|| landing(nums, at).to_string()));

        match moment {
            Moment::Start => {
                let sentence = "We stand on index 0. A cell's `reach` is its index plus its value. \
                                Each jump will go to the cell in range that reaches furthest.";
                scene.say("init", sentence.into());
                scene.stand_at_start(nums);
            }
            Moment::Step(Event::Compared(before)) => {
                self.narrate_comparison(&mut scene, before, nums);
                (reach.written, reach.read) = (Some(j), Some(before));
            }
            Moment::Step(Event::Jumped(from)) => {
                let sentence = format!(
                    "No cell in range reaches further than index {i}, which reaches {}. So jump \
                     {jumps} goes there.",
                    landing(nums, i)
                );
                scene.say("hop", sentence);
                scene.note("hop", change(from, i));
                scene.note("count", change(jumps - 1, jumps));
                scene.mark(i, MarkKind::Current);
                (scene.event, reach.read) = ("jump", Some(i));
                scene.jump = Some((from, i, format!("jump {jumps}")));
            }
            Moment::End(solution) => self.narrate_end(&mut scene, solution, nums),
        }
        if !matches!(moment, Moment::End(_)) {
            let edge = last_target(nums, i);
            scene.band(0, i, Tone::Plain, "");
            scene.band(i + 1, edge, Tone::Even, "in range");
            scene.band(edge + 1, last_target(nums, best), Tone::Fresh, "gained · through best");
        }
        scene.add(reach);
        scene
    }
}

impl Furthest {
    /// `before` is `best` as it was.
    fn narrate_comparison(&self, scene: &mut SceneBuilder, before: usize, nums: &[u32]) {
        let Self { i, j, best, .. } = *self;
        let (own, record) = (landing(nums, j), landing(nums, before));
        let (event, sign, effect) = match best == j {
            true => ("improve", ">", format!("beats {record}, so `best` moves to {j}")),
            false => ("no-better", "≤", format!("doesn't beat {record}, so `best` stays {best}")),
        };
        let sum = format!("{j} + {} = {own}", nums[j]);
        scene.event = event;
        scene.say("compare", format!("Index {j} reaches {sum}. That {effect}."));
        scene.note("loop", format!("j = {j}"));
        scene.note("compare", format!("{own} {sign} {record}"));
        scene.mark(i, MarkKind::Current);
        scene.mark(j, MarkKind::Compared);
        scene.fan_out(nums, i);
        scene.jump = Some((j, last_target(nums, j), sum));
    }

    fn narrate_end<'a>(&self, scene: &mut SceneBuilder<'a>, solution: &'a Solution, nums: &[u32]) {
        let (Self { i, jumps, .. }, last) = (*self, nums.len() - 1);
        if solution.path.is_none() {
            let reason = dead_end(solution.furthest, last);
            scene.say("fail", format!("No jump from index {i} gains any reach. {reason}"));
            scene.note("fail", "unreachable".into());
        } else if last == 0 {
            scene.say("single", format!("{ONE_CELL} The answer is 0."));
        } else {
            let answer = jumps + 1;
            let reason =
                format!("The last cell is in range of index {i}, so one more jump ends it.");
            scene.say("done", format!("{reason} The answer is {answer}."));
            scene.note("done", answer.to_string());
        }
        scene.band(0, solution.furthest, Tone::Plain, "within reach");
        scene.conclude(nums, solution);
    }
}
