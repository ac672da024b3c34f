use super::{Event, Greedy};
use crate::engine::machine::{Moment, Story};
use crate::engine::notes::{at_least, change};
use crate::engine::scene::{Beat, MarkKind, Tone};
use crate::limits::MAX_CELLS;
use crate::problems::forward::drawing::Drawing;
use crate::problems::forward::routes::Routes;
use crate::problems::forward::rules::{Nums, replay};
use crate::problems::forward::words::{ONE_CELL, dead_end, stretch, stretch_event};
use crate::problems::solver::Solver;

pub static SOLVER: Solver = Solver {
    id: "greedy",
    name: "Greedy reach",
    why: "A jump may be cut short, so if you can reach a cell, you can reach every cell before it. \
          One number, `longest`, therefore describes everything reachable.",
    cost: "O(n) time, O(1) space",
    work_unit: "cells read",
    chapter_unit: "move",
    wrong: false,
    max_cells: MAX_CELLS,
    untraced: None,
    replay: replay::<Greedy>,
};

impl Story for Greedy {
    fn tell<'a>(&self, moment: Moment<'a, Event>, nums: &Nums, routes: &'a Routes) -> Beat<'a> {
        let (longest, last) = (self.longest, nums.len() - 1);
        let frontier = longest.min(last);
        let mut beat = Beat::default();
        beat.pointer("i", self.i, true);
        beat.pointer("longest", Some(longest), false);

        let known = match moment {
            Moment::Step(Event::Visited { before, .. }) => before.min(last),
            _ => frontier,
        };
        beat.band(0, known, Tone::Odd, "reachable");
        beat.band(known + 1, frontier, Tone::Fresh, "new · now reachable");

        match moment {
            Moment::Start => {
                let sentence = "We stand on index 0. `longest` is the furthest index known to be \
                                reachable, so it starts at 0.";
                beat.say("init", sentence.into());
                beat.note("init", "0".into());
                beat.stand_at_start(nums);
            }
            Moment::Step(Event::Visited { i, before }) => {
                let mut sentence = stretch(nums, i, "longest", before);
                if before < last && longest >= last {
                    sentence += " The end is now in reach.";
                }
                beat.event = stretch_event(before, longest);
                beat.say("stretch", sentence);
                beat.note("loop", format!("i = {i}"));
                beat.note("guard", at_least(before, i));
                beat.note("stretch", change(before, longest));
                beat.visit(nums, i);
                beat.trail = routes.trail_to(i);
            }
            Moment::Step(Event::Blocked { i }) => {
                let sentence = format!(
                    "Index {i} lies beyond `longest`, which is {longest}. No earlier cell can jump \
                     this far, so the scan stops."
                );
                beat.event = "blocked";
                beat.say("guard", sentence);
                beat.note("loop", format!("i = {i}"));
                beat.note("guard", at_least(longest, i));
                beat.focus = i;
                beat.mark(i, MarkKind::Failed);
                beat.block_after(nums, longest);
                beat.trail = routes.trail_to(longest);
            }
            Moment::End(_) if self.blocked() => {
                beat.say("fail", dead_end(longest, last) + " The answer is false.");
                beat.note("fail", "false".into());
                beat.trail = routes.trail_to(longest);
            }
            Moment::End(_) => {
                let reason = match last {
                    0 => ONE_CELL.into(),
                    _ => format!("`longest` is {longest}, which covers the last index, {last}."),
                };
                beat.say("done", reason + " The answer is true.");
                beat.note("done", at_least(longest, last));
            }
        }
        if let Moment::End(solution) = moment {
            beat.conclude(nums, solution);
        }
        beat
    }
}
