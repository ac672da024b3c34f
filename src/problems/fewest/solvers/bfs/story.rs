use super::{Bfs, Event, untraced};
use crate::engine::machine::{Moment, Story};
use crate::engine::notes::{at_least, at_most, change};
use crate::engine::scene::Beat;
use crate::limits::MAX_CELLS;
use crate::problems::forward::drawing::Drawing;
use crate::problems::forward::routes::Routes;
use crate::problems::forward::rules::{Nums, replay};
use crate::problems::forward::words::{ONE_CELL, dead_end, level_name, stretch, stretch_event};
use crate::problems::solver::Solver;
use crate::text::{indices, jumps};

pub static SOLVER: Solver = Solver {
    id: "bfs",
    name: "BFS levels",
    why: "Cells that need the same number of jumps always sit side by side. So `i` and \
          `currentMax` describe all that is left of a level, and no queue is needed. The first \
          level to hold the end gives the fewest jumps.",
    cost: "O(n) time, O(1) space",
    work_unit: "cells read",
    chapter_unit: "level",
    wrong: false,
    max_cells: MAX_CELLS,
    untraced: Some(|input| Ok(untraced::solve(&Nums::new(input)?))),
    replay: replay::<Bfs>,
};

impl Story for Bfs {
    fn tell<'a>(&self, moment: Moment<'a, Event>, nums: &Nums, routes: &'a Routes) -> Beat<'a> {
        let Self { level, current_max, next_max, i, .. } = *self;
        let last = nums.len() - 1;
        // With one cell, the listing returns before it sets anything.
        let set = |value| (last > 0).then_some(value);
        let mut beat = Beat::default();
        beat.var("level", set(level));
        beat.pointer("i", set(i), true);
        beat.pointer("currentMax", set(current_max), false);
        beat.pointer("nextMax", set(next_max), true);
        beat.levels.jumps = routes.jumps_through(next_max);
        beat.focus = i;

        if let Moment::Step(_) = moment {
            beat.levels.scanning = Some(level - 1);
            beat.trail = routes.trail_to(i);
        }
        match moment {
            Moment::Start if last == 0 => {
                beat.say("single", ONE_CELL.into());
                beat.note("single", at_least(1, 2));
                beat.stand_at_start(nums);
            }
            Moment::Start => {
                let sentence = "We stand on index 0, the only cell that is 0 jumps away. From it \
                                we find the cells 1 jump away, then 2, until one is the last.";
                beat.say("init", sentence.into());
                beat.note("init", "all 0".into());
                beat.stand_at_start(nums);
            }
            Moment::Step(Event::Opened) => {
                let before = level - 1;
                let mut sentence = String::new();
                if i > 0 {
                    sentence = format!("`currentMax` moves from {} to {current_max}. ", i - 1);
                    beat.note("advance", change(i - 1, current_max));
                }
                sentence += &format!(
                    "`level` goes from {before} to {level}: to find the cells {} away, we scan {}.",
                    jumps(level),
                    indices(i, current_max),
                );
                beat.event = "open-level";
                beat.say("open", sentence);
                beat.note("outer", at_most(i, current_max));
                beat.note("open", change(before, level));
            }
            Moment::Step(Event::Scanned { before }) => {
                let mut sentence = stretch(nums, i, "nextMax", before);
                if next_max >= last {
                    sentence += " The end is now in reach.";
                }
                beat.event = stretch_event(before, next_max);
                beat.say("stretch", sentence);
                beat.note("inner", at_most(i, current_max));
                beat.note("stretch", change(before, next_max));
                beat.note("check", at_least(next_max, last));
                beat.visit(nums, i);
            }
            Moment::End(_) if last == 0 => {
                beat.say("zero", "No jump is needed. The answer is 0.".into());
                beat.note("zero", "0".into());
            }
            Moment::End(_) if next_max >= last => {
                let sentence = format!(
                    "Jump {level} reaches the last index, {last}, and no earlier level held it. \
                     The answer is {level}."
                );
                beat.say("done", sentence);
                beat.note("check", at_least(next_max, last));
                beat.note("done", level.to_string());
            }
            Moment::End(_) => {
                let reason = format!("Jump {level} found no new cell. ");
                beat.say("fail", reason + &dead_end(next_max, last));
                beat.note("outer", at_most(i, current_max));
                beat.note("fail", "unreachable".into());
                beat.trail = routes.trail_to(next_max);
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
