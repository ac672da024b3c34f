use super::{Sweep, Visited};
use crate::engine::machine::{Moment, Story};
use crate::engine::notes::change;
use crate::engine::scene::Beat;
use crate::limits::MAX_CELLS;
use crate::problems::forward::drawing::Drawing;
use crate::problems::forward::routes::Routes;
use crate::problems::forward::rules::{Nums, replay};
use crate::problems::forward::words::{ONE_CELL, dead_end, level_name, stretch, stretch_event};
use crate::problems::solver::Solver;

pub static SOLVER: Solver = Solver {
    id: "sweep",
    name: "One loop",
    why: "Often called greedy, this is the BFS by levels with its loops folded into one: \
          `currentEnd` is `currentMax`, `farthest` is `nextMax`, and `jumps` is `level`, counted \
          as a level ends, not as it opens.",
    cost: "O(n) time, O(1) space",
    work_unit: "cells read",
    chapter_unit: "level",
    wrong: false,
    max_cells: MAX_CELLS,
    untraced: None,
    replay: replay::<Sweep>,
};

impl Story for Sweep {
    fn tell<'a>(&self, moment: Moment<'a, Visited>, nums: &Nums, routes: &'a Routes) -> Beat<'a> {
        let Self { jumps, current_end, farthest, stuck, .. } = *self;
        let last = nums.len() - 1;
        let mut beat = Beat::default();
        beat.var("jumps", Some(jumps));
        beat.pointer("i", self.i, true);
        beat.pointer("currentEnd", Some(current_end), false);
        beat.pointer("farthest", Some(farthest), true);
        beat.levels.jumps = routes.jumps_through(farthest);

        match moment {
            Moment::Start => {
                let sentence = "We stand on index 0. `currentEnd` is the last cell that the jumps \
                                counted so far can reach, and `farthest` the last with one more.";
                beat.say("init", sentence.into());
                beat.note("init", "all 0".into());
                beat.stand_at_start(nums);
            }
            Moment::Step(Visited { i, before, at_end, .. }) => {
                let mut sentence = stretch(nums, i, "farthest", before);
                let mut line = "stretch";
                beat.event = stretch_event(before, farthest);
                beat.note("loop", format!("i = {i}"));
                beat.note("stretch", change(before, farthest));
                if stuck {
                    sentence += " The level ends here, with nothing beyond it.";
                    (line, beat.event) = ("stuck", "blocked");
                } else if at_end {
                    sentence += &format!(
                        " The level ends: `jumps` goes from {} to {jumps}, `currentEnd` from {i} \
                         to {current_end}.",
                        jumps - 1
                    );
                    (line, beat.event) = ("count", "close-level");
                    beat.note("count", change(jumps - 1, jumps));
                    beat.note("advance", change(i, current_end));
                }
                let (sign, end) = if at_end { ("=", i) } else { ("≠", current_end) };
                beat.note("check", format!("{i} {sign} {end}"));
                beat.say(line, sentence);
                beat.visit(nums, i);
                beat.levels.scanning = Some(routes.jumps[i]);
                beat.trail = routes.trail_to(i);
            }
            Moment::End(_) if stuck => {
                beat.say("fail", dead_end(farthest, last));
                beat.note("fail", "unreachable".into());
                beat.trail = routes.trail_to(farthest);
            }
            Moment::End(_) => {
                let reason = match last {
                    0 => ONE_CELL.into(),
                    _ => format!(
                        "The loop stops short of index {last}, which needs no jump out of it, and \
                         `currentEnd` covers it."
                    ),
                };
                beat.say("done", format!("{reason} The answer is {jumps}."));
                beat.note("done", jumps.to_string());
            }
        }
        if let Moment::End(solution) = moment {
            beat.conclude(nums, solution);
        }
        beat
    }

    fn chapter_name(index: usize, _: usize) -> Option<String> {
        Some(level_name(index))
    }
}
