use super::{Event, Search};
use crate::engine::checkpoints::replay_of;
use crate::engine::machine::{Moment, Narration};
use crate::engine::notes::change;
use crate::engine::scene::{Board, Choices, MarkKind, SceneBuilder, Tone};
use crate::problems::p1871_jump_game_7::drawing::draw_reach;
use crate::problems::p1871_jump_game_7::rules::{BitString, FORMAT};
use crate::problems::shared::search::drawing::{conclude, stand_on};
use crate::problems::shared::search::queue::Visits;
use crate::problems::solver::{Limit, Solver, WorkOrder};
use crate::text::indices;

pub static SOLVER: Solver = Solver {
    id: "1871-bfs",
    name: "BFS with a frontier",
    why: "What can be reached has holes, so one number can't describe it, and a `queue` holds \
          the cells instead. But they leave it from left to right, so their ranges only move \
          right. `farthest` marks what has been scanned, and no cell is scanned twice.",
    cost: "O(n) time, O(n) space",
    work_unit: "cells read",
    chapter_unit: "turn",
    wrong: false,
    format: &FORMAT,
    limit: Limit::None,
    work_order: WorkOrder::LeftToRight,
    untraced: None,
    replay: |input| replay_of::<Search>(BitString::new(input)),
};

impl Narration for Search {
    fn narrate<'a>(
        &self,
        moment: Moment<'a, Event>,
        bits: &'a BitString,
        visits: &'a Visits,
    ) -> SceneBuilder<'a> {
        let Self { queue, i, farthest, .. } = *self;
        let last = bits.last();
        let is_scanning = matches!(moment, Moment::Step(Event::Scanned { .. }));
        let mut scene = SceneBuilder::default();
        scene.pointer("i", (queue.head > 0).then_some(i), true);
        scene.pointer("j", is_scanning.then_some(farthest), false);
        scene.pointer("farthest", Some(farthest), false);
        let mut ending = None;

        match moment {
            Moment::Start => {
                let sentence = "Index 0 starts in the `queue`. `farthest` is the last cell that has \
                                been scanned, so that none is scanned twice.";
                scene.say("init", sentence.into());
                scene.token = Some(0);
            }
            Moment::Step(Event::Took) => {
                stand_on(&mut scene, i, visits);
                scene.event = "take";
                scene.say("take", format!("Index {i} leaves the `queue`. {}", self.plan(bits)));
            }
            Moment::Step(Event::Scanned { before }) => {
                stand_on(&mut scene, i, visits);
                self.narrate_scan(&mut scene, before, bits);
            }
            Moment::End(solution) if self.has_arrived(bits) => {
                let sentence = format!(
                    "The last index, {last}, has been reached, and no cell was scanned twice. The \
                     answer is true."
                );
                scene.say("done", sentence);
                scene.note("done", "true".into());
                conclude(&mut scene, solution, "the end can be reached");
            }
            Moment::End(solution) => {
                let why = if bits.is_open(last) { "no jump lands on" } else { "there is a 1 on" };
                let sentence = format!(
                    "The `queue` is empty, and {why} the last index, {last}. The answer is false."
                );
                scene.say("fail", sentence);
                scene.note("fail", "false".into());
                conclude(&mut scene, solution, "the end can't be reached");
                ending = Some(solution);
            }
        }
        if !matches!(moment, Moment::End(_)) {
            scene.add(Choices(i, Box::new(move |to| bits.allows(i, to))));
            if self.next < self.end {
                scene.band(self.next, self.end - 1, Tone::Fresh, "to scan");
            }
        }
        scene.add(queue.strip(visits, is_scanning.then_some(farthest)));
        draw_reach(
            &mut scene,
            Box::new(move |cell| queue.has_seen(cell, visits)),
            farthest,
            ending,
        );
        scene
    }
}

impl Search {
    fn plan(&self, bits: &BitString) -> String {
        let Self { i, farthest, next, end, .. } = *self;
        let nearest = i + bits.min_jump;
        if i == bits.last() {
            return "It is the last index.".into();
        }
        if nearest >= end {
            return format!("Even its shortest jump, {}, goes past the end.", bits.min_jump);
        }
        let range = format!("Its range is {}", indices(nearest, end - 1));
        if next >= end {
            format!("{range}, but `farthest` is {farthest}, so there is nothing new to scan.")
        } else if next > nearest {
            format!("{range}, but `farthest` is {farthest}, so the scan starts at {next}.")
        } else {
            format!("{range}, where nothing has been scanned yet.")
        }
    }

    fn narrate_scan(&self, scene: &mut SceneBuilder, before: usize, bits: &BitString) {
        let Self { i, farthest: j, .. } = *self;
        let passed = match j - before {
            1 => String::new(),
            _ => format!(" Every jump has missed {}.", indices(before + 1, j - 1)),
        };
        scene.focus = j;
        scene.note("targets", format!("j = {j}"));
        scene.note("test", format!("s[{j}] = {}", bits.value(j)));
        scene.note("advance", change(before, j));
        if bits.is_open(j) {
            scene.event = "discover";
            scene.mark(j, MarkKind::Compared);
            scene.jump = Some((i, j, format!("+{}", j - i)));
            let found =
                format!("Index {j} holds 0, so index {i} can jump there. It joins the `queue`.");
            scene.say("add", found + &passed);
        } else {
            scene.event = "blocked";
            scene.mark(j, MarkKind::Failed);
            let found = format!("Index {j} holds 1, so index {i} can't jump there.");
            scene.say("test", found + &passed);
        }
    }
}
