use super::{Sweep, Visited};
use crate::engine::machine::{Moment, Narration};
use crate::engine::notes::change;
use crate::engine::scene::SceneBuilder;
use crate::limits::MAX_CELLS;
use crate::problems::shared::forward::drawing::Drawing;
use crate::problems::shared::forward::format::FORMAT;
use crate::problems::shared::forward::routes::Routes;
use crate::problems::shared::forward::rules::{Nums, replay};
use crate::problems::shared::forward::words::{
    ONE_CELL, dead_end, level_name, stretch, stretch_event,
};
use crate::problems::solver::{Limit, Solver, WorkOrder};

pub static SOLVER: Solver = Solver {
    id: "sweep",
    name: "One loop greedy",
    why: "Often called greedy, this is the BFS by levels with its loops folded into one: \
          `currentEnd` is `currentMax`, `farthest` is `nextMax`, and `jumps` is `level`, counted \
          as a level ends, not as it opens.",
    cost: "O(n) time, O(1) space",
    work_unit: "cells read",
    chapter_unit: "level",
    wrong: false,
    format: &FORMAT,
    limit: Limit::Items(MAX_CELLS),
    work_order: WorkOrder::LeftToRight,
    untraced: None,
    replay: replay::<Sweep>,
};

impl Narration for Sweep {
    fn narrate<'a>(
        &self,
        moment: Moment<'a, Visited>,
        nums: &Nums,
        routes: &'a Routes,
    ) -> SceneBuilder<'a> {
        let Self { jumps, current_end, farthest, stuck, .. } = *self;
        let last = nums.len() - 1;
        let mut scene = SceneBuilder::default();
        scene.var("jumps", Some(jumps));
        scene.pointer("i", self.i, true);
        scene.pointer("currentEnd", Some(current_end), false);
        scene.pointer("farthest", Some(farthest), true);
        scene.levels.jumps = routes.jumps_through(farthest);

        match moment {
            Moment::Start => {
                let sentence = "We stand on index 0. `currentEnd` is the last cell that the jumps \
                                counted so far can reach, and `farthest` the last with one more.";
                scene.say("init", sentence.into());
                scene.note("init", "all 0".into());
                scene.stand_at_start(nums);
            }
            Moment::Step(Visited { i, before, at_end, .. }) => {
                let mut sentence = stretch(nums, i, "farthest", before);
                let mut line = "stretch";
                scene.event = stretch_event(before, farthest);
                scene.note("loop", format!("i = {i}"));
                scene.note("stretch", change(before, farthest));
                if stuck {
                    sentence += " The level ends here, with nothing beyond it.";
                    (line, scene.event) = ("stuck", "blocked");
                } else if at_end {
                    sentence += &format!(
                        " The level ends: `jumps` goes from {} to {jumps}, `currentEnd` from {i} \
                         to {current_end}.",
                        jumps - 1
                    );
                    (line, scene.event) = ("count", "close-level");
                    scene.note("count", change(jumps - 1, jumps));
                    scene.note("advance", change(i, current_end));
                }
                let (sign, end) = if at_end { ("=", i) } else { ("≠", current_end) };
                scene.note("check", format!("{i} {sign} {end}"));
                scene.say(line, sentence);
                scene.visit(nums, i);
                scene.levels.scanning = Some(routes.jumps[i]);
                scene.trail = routes.trail_to(i);
            }
            Moment::End(_) if stuck => {
                scene.say("fail", dead_end(farthest, last));
                scene.note("fail", "unreachable".into());
                scene.trail = routes.trail_to(farthest);
            }
            Moment::End(_) => {
                let reason = match last {
                    0 => ONE_CELL.into(),
                    _ => format!(
                        "The loop stops short of index {last}, which needs no jump out of it, and \
                         `currentEnd` covers it."
                    ),
                };
                scene.say("done", format!("{reason} The answer is {jumps}."));
                scene.note("done", jumps.to_string());
            }
        }
        if let Moment::End(solution) = moment {
            scene.conclude(nums, solution);
        }
        scene
    }

    fn chapter_name(index: usize, _: usize) -> Option<String> {
        Some(level_name(index))
    }
}
