use super::{Dp, Event, Tables};
use crate::engine::machine::{Moment, Narration};
use crate::engine::notes::{INFINITY, at_least, change, shown};
use crate::engine::scene::{MarkKind, SceneBuilder, Table, Tone, Trail};
use crate::limits::MAX_QUADRATIC_CELLS;
use crate::problems::shared::forward::drawing::Drawing;
use crate::problems::shared::forward::format::FORMAT;
use crate::problems::shared::forward::rules::{Nums, landing, replay};
use crate::problems::shared::forward::words::{ONE_CELL, dead_end, stretch, stretch_event};
use crate::problems::solver::{Limit, Solver, WorkOrder};
use crate::text::jumps;

pub static SOLVER: Solver = Solver {
    id: "dp",
    name: "DP",
    why: "`dp[i]` is the best `dp[j]` plus one, and trying every `j` can't miss it. The textbook DP \
          asks whether `j` itself can jump to `i`. This one first fills `longest`, and asks that of \
          any cell up to `j`. The answers are the same.",
    cost: "O(n²) time, O(n) space",
    work_unit: "cells and pairs read",
    chapter_unit: "row",
    wrong: false,
    format: &FORMAT,
    limit: Limit::Items(MAX_QUADRATIC_CELLS),
    work_order: WorkOrder::RowByRow,
    untraced: None,
    replay: replay::<Dp>,
};

impl Narration for Dp {
    fn narrate<'a>(
        &self,
        moment: Moment<'a, Event>,
        nums: &Nums,
        tables: &'a Tables,
    ) -> SceneBuilder<'a> {
        let Self { i, j, best, .. } = *self;
        let last = nums.len() - 1;
        let pairing = i > 0;
        let mut scene = SceneBuilder::default();
        scene.var("reach", Some(self.reach));
        scene.pointer("j", pairing.then_some(j), false);
        let outer = if pairing { Some(i) } else { self.measured.checked_sub(1) };
        scene.pointer("i", outer, true);

        let mut longest =
            Table { name: "longest", values: &tables.longest[..self.measured], ..Table::default() };
        let mut dp = Table { name: "dp", ..Table::default() };
        match moment {
            Moment::Start => {
                let sentence = "`dp` will hold the fewest jumps to each cell. First we fill \
                                `longest`: the furthest that a cell, or any before it, can jump.";
                scene.say("init", sentence.into());
                scene.note("init", "0".into());
                scene.stand_at_start(nums);
            }
            Moment::Step(Event::Measured { before }) => {
                let (i, reach) = (self.measured - 1, self.reach);
                let update = stretch(nums, i, "reach", before);
                scene.say("stretch", format!("{update} `longest[{i}]` is {reach}."));
                scene.event = stretch_event(before, reach);
                scene.note("measure", format!("i = {i}"));
                scene.note("stretch", change(before, reach));
                scene.note("store", reach.to_string());
                scene.visit(nums, i);
                scene.band(0, i, Tone::Plain, "measured");
                longest.written = Some((i, reach));
            }
            Moment::Step(Event::Compared { before }) => {
                self.narrate_pair(&mut scene, before, nums, tables);
                (longest.read, dp.read) = (Some(j), Some(j));
                (dp.values, dp.blank) = (&tables.dp[..i], "∞");
                dp.written = Some((i, best));
            }
            Moment::End(solution) => {
                dp.values = &tables.dp;
                dp.read = Some(last);
                let reason = match best {
                    0 => format!("{ONE_CELL} The answer is 0."),
                    INFINITY => {
                        let cell = reached(dp.values).len() - 1;
                        scene.trail = Trail::Back { from: &tables.from, cell };
                        format!("`dp[{last}]` is still ∞. {}", dead_end(cell, last))
                    }
                    _ => format!(
                        "Every pair has been compared, and `dp[{last}]` is {best}: no path to the \
                         last index is shorter. The answer is {best}."
                    ),
                };
                scene.say("done", reason);
                scene.note("done", format!("dp[{last}] = {}", shown(best)));
                scene.conclude(nums, solution);
            }
        }
        scene.levels.jumps = reached(dp.values);
        scene.tables = vec![longest, dp];
        scene
    }

    fn chapter_name(index: usize, count: usize) -> Option<String> {
        Some(match index {
            0 => "first pass".into(),
            _ => format!("row {index} of {}", count - 1),
        })
    }
}

/// The part of `dp` before its first ∞.
fn reached(dp: &[usize]) -> &[usize] {
    &dp[..dp.partition_point(|&jumps| jumps != INFINITY)]
}

impl Dp {
    fn narrate_pair(&self, scene: &mut SceneBuilder, before: usize, nums: &[u32], tables: &Tables) {
        let Self { i, j, best, .. } = *self;
        let (longest, source) = (tables.longest[j], tables.dp[j]);
        let stays = format!("`dp[{i}]` stays {}.", shown(best));
        scene.event = "skip";
        scene.focus = j;
        scene.mark(i, MarkKind::Current);
        scene.mark(j, MarkKind::Compared);
        scene.note("rows", format!("i = {i}"));
        scene.note("pairs", format!("j = {j}"));

        if source == INFINITY {
            let reason = format!("`dp[{j}]` is ∞: index {j} can't be reached, so it is no help.");
            scene.say("test", format!("{reason} {stays}"));
            scene.note("test", format!("dp[{j}] = ∞"));
            return;
        }
        scene.note("test", at_least(longest, i));
        if longest < i {
            let reason = format!(
                "`longest[{j}]` is {longest}, short of {i}: no cell up to index {j} can jump to \
                 index {i}."
            );
            scene.say("test", format!("{reason} {stays}"));
            scene.fan_out(nums, j);
            return;
        }

        let offer = format!("`dp[{j}]` + 1 = {}", source + 1);
        let sentence = if landing(nums, j) < i {
            scene.fan_out(nums, j);
            format!(
                "`longest[{j}]` is {longest} thanks to an earlier cell; index {j} itself can't \
                 jump to {i}. {offer} is no better, so {stays}"
            )
        } else {
            scene.jump = Some((j, i, format!("{source} + 1 = {}", jumps(source + 1))));
            if best < before {
                let (away, before) = (jumps(source), shown(before));
                format!(
                    "Index {j} is {away} away and can jump to index {i}, so `dp[{i}]` drops from \
                     {before} to {best}."
                )
            } else {
                format!("Index {j} can jump to index {i}, but {offer} is no better, so {stays}")
            }
        };
        scene.event = if best < before { "improve" } else { "no-better" };
        scene.say("relax", sentence);
        scene.note("relax", change(before, best));
    }
}
