use super::{Event, Search};
use crate::engine::checkpoints::replay_of;
use crate::engine::machine::{Moment, Narration};
use crate::engine::scene::{Board, Choices, LookupRow, SceneBuilder};
use crate::problems::p1306_jump_game_3::rules::{FORMAT, TwoWayArray};
use crate::problems::shared::search::drawing::{OUT_OF_REACH, away, conclude, stand_on, try_jump};
use crate::problems::shared::search::queue::Visits;
use crate::problems::solver::{Limit, Solver, WorkOrder};
use crate::text::{counted, jumps};

pub static SOLVER: Solver = Solver {
    id: "1306-bfs",
    name: "BFS with a visited set",
    why: "Jumps go both ways, so a level is no longer a range: its cells are scattered, and a \
          `queue` must list them. A jump can also lead back to where we were. `seen` lets each \
          cell join once, which is why the search ends.",
    cost: "O(n) time, O(n) space",
    work_unit: "cells and jumps read",
    chapter_unit: "level",
    wrong: false,
    format: &FORMAT,
    limit: Limit::None,
    work_order: WorkOrder::LeftToRight,
    untraced: None,
    replay: |input| replay_of::<Search>(TwoWayArray::new(input)),
};

impl Narration for Search {
    fn narrate<'a>(
        &self,
        moment: Moment<'a, Event>,
        array: &'a TwoWayArray,
        visits: &'a Visits,
    ) -> SceneBuilder<'a> {
        let Self { queue, i, .. } = *self;
        let level = visits.at(i).jumps;
        let target = if let Moment::Step(Event::Tried { j, .. }) = moment { Some(j) } else { None };
        let mut scene = SceneBuilder::default();
        scene.pointer("i", (queue.head > 0).then_some(i), true);
        scene.signed_pointer("j", target.map(i64::from), false);
        let mut seen =
            LookupRow::new("seen", move |at| queue.has_seen(at, visits).then(|| "✓".into()));
        let (mut scanning, mut rest) = (Some(level), None);

        match moment {
            Moment::Start => {
                let sentence = format!(
                    "We start on index {i}, which goes into the `queue` and into `seen`. Any cell \
                     that holds 0 will do."
                );
                scene.say("init", sentence);
                (scene.focus, scene.token) = (i, Some(i));
            }
            Moment::Step(Event::Took { .. }) => {
                let next = if array.is_goal(i) { "It holds 0.".into() } else { queue.in_words() };
                stand_on(&mut scene, i, visits);
                scene.event = "take";
                scene
                    .say("take", format!("Index {i}, {}, leaves the `queue`. {next}", away(level)));
            }
            Moment::Step(Event::Tried { j, is_new }) => {
                stand_on(&mut scene, i, visits);
                self.narrate_try(&mut scene, j, is_new, array);
                let cell = array.cell_at(j);
                (seen.written, seen.read) = if is_new { (cell, None) } else { (None, cell) };
            }
            Moment::End(solution) if self.has_arrived(array) => {
                let way = match level {
                    0 => "we started on it".into(),
                    _ => format!("it is {} from the start", jumps(level)),
                };
                scene.say("done", format!("Index {i} holds 0, and {way}. The answer is true."));
                scene.note("done", "true".into());
                conclude(&mut scene, solution, "a 0 can be reached");
                scanning = None;
            }
            Moment::End(solution) => {
                let sentence = format!(
                    "The `queue` is empty. We can reach {} in all, and find no 0 there. The answer \
                     is false.",
                    counted(queue.tail, "cell")
                );
                scene.say("fail", sentence);
                scene.note("fail", "false".into());
                conclude(&mut scene, solution, "no 0 can be reached");
                (scanning, rest) = (None, Some(OUT_OF_REACH));
            }
        }
        if !matches!(moment, Moment::End(_)) {
            scene.add(Choices(i, Box::new(move |to| array.allows(i, to))));
        }
        scene.add(queue.strip(visits, seen.written));
        scene.add(seen);
        queue.draw_levels(&mut scene, visits, scanning, rest);
        scene
    }

    fn chapter_name(index: usize, _: usize) -> Option<String> {
        Some(away(index))
    }
}

impl Search {
    fn narrate_try(&self, scene: &mut SceneBuilder, j: i32, is_new: bool, array: &TwoWayArray) {
        let (side, sign) = if self.tried == 1 { ("left", "−") } else { ("right", "+") };
        let sum = format!("To the {side}, {} {sign} {} = {j}", self.i, array.arr[self.i]);
        scene.note("targets", format!("j = {j}"));
        let Some(cell) = array.cell_at(j) else {
            scene.event = "blocked";
            scene.note("test", "outside".into());
            return scene.say(
                "test",
                format!("{sum}. That is outside the array, so there is no such jump."),
            );
        };
        try_jump(scene, self.i, cell, is_new);
        if is_new {
            scene.say(
                "mark",
                format!("{sum}. Index {j} is new, so it goes into `seen` and joins the `queue`."),
            );
        } else {
            scene.say(
                "test",
                format!("{sum}. Index {j} is in `seen` already, so it doesn't join again."),
            );
        }
    }
}
