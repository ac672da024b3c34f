use super::{Goal, Tables, Visited};
use crate::engine::machine::{Moment, Story};
use crate::engine::notes::{at_least, change};
use crate::engine::scene::{ArcKind, Beat, MarkKind, Tone, Trail};
use crate::limits::MAX_CELLS;
use crate::problems::forward::drawing::Drawing;
use crate::problems::forward::rules::{Nums, landing, replay};
use crate::problems::forward::words::{ONE_CELL, reach_of};
use crate::problems::solver::Solver;

pub static SOLVER: Solver = Solver {
    id: "goal",
    name: "Moving goal",
    why: "`goal` is the leftmost cell known to lead to the end. A jump to any such cell could be \
          cut short to land on `goal`, so it is the only one worth testing.",
    cost: "O(n) time, O(1) space",
    work_unit: "cells read",
    chapter_unit: "move",
    wrong: false,
    max_cells: MAX_CELLS,
    untraced: None,
    replay: replay::<Goal>,
};

impl Story for Goal {
    fn tell<'a>(&self, moment: Moment<'a, Visited>, nums: &Nums, tables: &'a Tables) -> Beat<'a> {
        let Self { goal, i, moves } = *self;
        let last = nums.len() - 1;
        let mut beat = Beat::default();
        beat.pointer("i", (i < last).then_some(i), true);
        beat.pointer("goal", Some(goal), false);
        beat.focus = i;
        if moves > 0 {
            beat.trail = Trail::Chain { stops: &tables.goals[..=moves], kind: ArcKind::Trail };
            beat.marks_stops = true;
        }

        match moment {
            Moment::Start => {
                let sentence = format!(
                    "We work backwards. `goal` is the leftmost cell known to lead to the end, so it \
                     starts on the last index, {last}."
                );
                beat.say("init", sentence);
                beat.note("init", last.to_string());
                beat.mark(last, MarkKind::Stop);
                beat.band(last, last, Tone::Plain, "checked");
            }
            Moment::Step(Visited { before }) => {
                let reach = reach_of(nums, i);
                beat.event = if goal == i { "move-goal" } else { "keep" };
                if goal == i {
                    let result = format!("That covers {before}, so `goal` moves back to {i}.");
                    beat.say("move", format!("{reach} {result}"));
                    beat.note("move", change(before, goal));
                } else {
                    beat.say("test", format!("{reach} That is short of {goal}, so `goal` stays."));
                }
                beat.note("loop", format!("i = {i}"));
                beat.note("test", at_least(landing(nums, i), before));
                beat.visit(nums, i);
                beat.mark(before, MarkKind::Stop);
                beat.band(i, last, Tone::Plain, "checked");
            }
            Moment::End(solution) => {
                let sentence = if last == 0 {
                    format!("{ONE_CELL} The answer is true.")
                } else if goal == 0 {
                    beat.band(0, last, Tone::Odd, "reachable");
                    "`goal` came all the way back to index 0, so the start leads to the end. The \
                     answer is true."
                        .into()
                } else {
                    beat.band(0, solution.furthest, Tone::Odd, "reachable");
                    format!(
                        "`goal` stopped at index {goal}: no earlier cell can jump that far. The \
                         answer is false."
                    )
                };
                beat.say("done", sentence);
                beat.note("done", format!("goal = {goal}"));
                beat.conclude(nums, solution);
            }
        }
        beat
    }
}
