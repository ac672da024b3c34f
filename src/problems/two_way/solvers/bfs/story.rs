use super::{Event, Search};
use crate::engine::checkpoints::replay_of;
use crate::engine::machine::{Moment, Story};
use crate::engine::scene::{Beat, Board, LookupRow};
use crate::limits::MAX_CELLS;
use crate::problems::search::drawing::{OUT_OF_REACH, away, conclude, stand_on, try_jump};
use crate::problems::search::queue::Visits;
use crate::problems::solver::Solver;
use crate::problems::two_way::rules::Track;
use crate::text::{counted, jumps};

pub static SOLVER: Solver = Solver {
    id: "1306-bfs",
    name: "BFS queue",
    why: "Jumps go both ways, so a level is no longer a range: its cells are scattered, and a \
          `queue` must list them. A jump can also lead back to where we were. `seen` lets each \
          cell join once, which is why the search ends.",
    cost: "O(n) time, O(n) space",
    work_unit: "cells and jumps read",
    chapter_unit: "level",
    wrong: false,
    max_cells: MAX_CELLS,
    untraced: None,
    replay: |input| Track::new(input).map(replay_of::<Search>),
};

impl Story for Search {
    fn tell<'a>(
        &self,
        moment: Moment<'a, Event>,
        track: &'a Track,
        visits: &'a Visits,
    ) -> Beat<'a> {
        let Self { queue, i, .. } = *self;
        let level = visits.at(i).jumps;
        let target = if let Moment::Step(Event::Tried { j, .. }) = moment { Some(j) } else { None };
        let mut beat = Beat::default();
        beat.pointer("i", (queue.head > 0).then_some(i), true);
        beat.signed_pointer("j", target.map(i64::from), false);
        let mut seen =
            LookupRow::new("seen", move |at| queue.has_seen(at, visits).then(|| "✓".into()));
        let mut waiting = queue.row(visits);
        let (mut scanning, mut rest) = (Some(level), None);

        if !matches!(moment, Moment::End(_)) {
            beat.lookups.choices = Some((i, Box::new(move |to| track.allows(i, to))));
        }
        match moment {
            Moment::Start => {
                let sentence = format!(
                    "We start on index {i}, which goes into the `queue` and into `seen`. Any cell \
                     that holds 0 will do."
                );
                beat.say("init", sentence);
                (beat.focus, beat.token) = (i, Some(i));
            }
            Moment::Step(Event::Took { .. }) => {
                let next = if track.is_goal(i) { "It holds 0.".into() } else { queue.in_words() };
                stand_on(&mut beat, i, visits);
                beat.event = "take";
                beat.say("take", format!("Index {i}, {}, leaves the `queue`. {next}", away(level)));
            }
            Moment::Step(Event::Tried { j, is_new }) => {
                stand_on(&mut beat, i, visits);
                self.tell_try(&mut beat, j, is_new, track);
                let cell = track.cell_at(j);
                (seen.written, seen.read) = if is_new { (cell, None) } else { (None, cell) };
                waiting.written = seen.written;
            }
            Moment::End(solution) if self.has_arrived(track) => {
                let way = match level {
                    0 => "we started on it".into(),
                    _ => format!("it is {} from the start", jumps(level)),
                };
                beat.say("done", format!("Index {i} holds 0, and {way}. The answer is true."));
                beat.note("done", "true".into());
                conclude(&mut beat, solution, "a 0 can be reached");
                scanning = None;
            }
            Moment::End(solution) => {
                let sentence = format!(
                    "The `queue` is empty. We can reach {} in all, and find no 0 there. The answer \
                     is false.",
                    counted(queue.tail, "cell")
                );
                beat.say("fail", sentence);
                beat.note("fail", "false".into());
                conclude(&mut beat, solution, "no 0 can be reached");
                (scanning, rest) = (None, Some(OUT_OF_REACH));
            }
        }
        beat.lookups.rows = vec![seen, waiting];
        queue.draw_levels(&mut beat, visits, scanning, rest);
        beat
    }

    fn chapter_name(index: usize, _: usize) -> Option<String> {
        Some(away(index))
    }
}

impl Search {
    fn tell_try(&self, beat: &mut Beat, j: i32, is_new: bool, track: &Track) {
        let (side, sign) = if self.tried == 1 { ("left", "−") } else { ("right", "+") };
        let sum = format!("To the {side}, {} {sign} {} = {j}", self.i, track.arr[self.i]);
        beat.note("targets", format!("j = {j}"));
        let Some(cell) = track.cell_at(j) else {
            beat.event = "blocked";
            beat.note("test", "outside".into());
            return beat.say(
                "test",
                format!("{sum}. That is outside the array, so there is no such jump."),
            );
        };
        try_jump(beat, self.i, cell, is_new);
        if is_new {
            beat.say(
                "mark",
                format!("{sum}. Index {j} is new, so it goes into `seen` and joins the `queue`."),
            );
        } else {
            beat.say(
                "test",
                format!("{sum}. Index {j} is in `seen` already, so it doesn't join again."),
            );
        }
    }
}
