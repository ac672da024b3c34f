use super::{Event, Search};
use crate::engine::checkpoints::replay_of;
use crate::engine::machine::{Moment, Story};
use crate::engine::notes::change;
use crate::engine::scene::{Beat, Board, MarkKind, Tone, Zone};
use crate::limits::MAX_CELLS;
use crate::problems::ranged::rules::Stones;
use crate::problems::search::drawing::{OUT_OF_REACH, conclude, stand_on};
use crate::problems::search::queue::Visits;
use crate::problems::solver::Solver;
use crate::text::indices;

pub static SOLVER: Solver = Solver {
    id: "1871-bfs",
    name: "BFS frontier",
    why: "What can be reached has holes, so one number can't describe it, and a `queue` holds \
          the cells instead. But they leave it from left to right, so their ranges only move \
          right. `farthest` marks what has been scanned, and no cell is scanned twice.",
    cost: "O(n) time, O(n) space",
    work_unit: "cells read",
    chapter_unit: "turn",
    wrong: false,
    max_cells: MAX_CELLS,
    untraced: None,
    replay: |input| Stones::new(input).map(replay_of::<Search>),
};

const REACHED: Zone = Zone::new(Tone::Even, "reached");
const HOLE: Zone = Zone::new(Tone::Blocked, "hole");

impl Story for Search {
    fn tell<'a>(
        &self,
        moment: Moment<'a, Event>,
        stones: &'a Stones,
        visits: &'a Visits,
    ) -> Beat<'a> {
        let Self { queue, i, farthest, .. } = *self;
        let last = stones.last();
        let is_scanning = matches!(moment, Moment::Step(Event::Scanned { .. }));
        let mut beat = Beat::default();
        beat.pointer("i", (queue.head > 0).then_some(i), true);
        beat.pointer("j", is_scanning.then_some(farthest), false);
        beat.pointer("farthest", Some(farthest), false);
        let mut waiting = queue.row(visits);
        let mut rest = None;

        if !matches!(moment, Moment::End(_)) {
            beat.lookups.choices = Some((i, Box::new(move |to| stones.allows(i, to))));
        }
        match moment {
            Moment::Start => {
                let sentence = "Index 0 starts in the `queue`. `farthest` is the last cell that has \
                                been scanned, so that none is scanned twice.";
                beat.say("init", sentence.into());
                beat.token = Some(0);
            }
            Moment::Step(Event::Took) => {
                stand_on(&mut beat, i, visits);
                beat.event = "take";
                beat.say("take", format!("Index {i} leaves the `queue`. {}", self.plan(stones)));
            }
            Moment::Step(Event::Scanned { before }) => {
                stand_on(&mut beat, i, visits);
                self.tell_scan(&mut beat, before, stones);
                waiting.written = stones.is_open(farthest).then_some(farthest);
            }
            Moment::End(solution) if self.has_arrived(stones) => {
                let sentence = format!(
                    "The last index, {last}, has been reached, and no cell was scanned twice. The \
                     answer is true."
                );
                beat.say("done", sentence);
                beat.note("done", "true".into());
                conclude(&mut beat, solution, "the end can be reached");
            }
            Moment::End(solution) => {
                let why = if stones.is_open(last) { "no jump lands on" } else { "there is a 1 on" };
                let sentence = format!(
                    "The `queue` is empty, and {why} the last index, {last}. The answer is false."
                );
                beat.say("fail", sentence);
                beat.note("fail", "false".into());
                conclude(&mut beat, solution, "the end can't be reached");
                rest = Some(solution.furthest);
            }
        }
        beat.lookups.rows = vec![waiting];
        beat.lookups.zones = Some(Box::new(move |cell| match queue.has_seen(cell, visits) {
            true => Some(REACHED),
            false if rest.is_some_and(|furthest| cell > furthest) => Some(OUT_OF_REACH),
            false => (cell <= farthest).then_some(HOLE),
        }));
        beat
    }
}

impl Search {
    fn plan(&self, stones: &Stones) -> String {
        let Self { i, farthest, next, end, .. } = *self;
        let nearest = i + stones.min_jump;
        if i == stones.last() {
            return "It is the last index.".into();
        }
        if nearest >= end {
            return format!("Even its shortest jump, {}, goes past the end.", stones.min_jump);
        }
        let range = format!("Its range is {}", indices(nearest, end - 1));
        if next >= end {
            format!("{range}, but `farthest` is {farthest}, so there is nothing new to scan.")
        } else if next > nearest {
            format!("{range}, but `farthest` is {farthest}, so the scan starts at {next}.")
        } else {
            format!("{range}, which is new.")
        }
    }

    fn tell_scan(&self, beat: &mut Beat, before: usize, stones: &Stones) {
        let Self { i, farthest: j, .. } = *self;
        let passed = match j - before {
            1 => String::new(),
            _ => format!(" No jump can ever land on {}.", indices(before + 1, j - 1)),
        };
        beat.focus = j;
        beat.note("targets", format!("j = {j}"));
        beat.note("test", format!("s[{j}] = {}", stones.value(j)));
        beat.note("advance", change(before, j));
        if stones.is_open(j) {
            beat.event = "discover";
            beat.mark(j, MarkKind::Compared);
            beat.jump = Some((i, j, format!("+{}", j - i)));
            let found =
                format!("Index {j} holds 0, so index {i} can jump there. It joins the `queue`.");
            beat.say("add", found + &passed);
        } else {
            beat.event = "blocked";
            beat.mark(j, MarkKind::Failed);
            let found = format!("Index {j} holds 1, so it is a hole in what can be reached.");
            beat.say("test", found + &passed);
        }
    }
}
