use super::{Slid, Window};
use crate::engine::checkpoints::replay_of;
use crate::engine::machine::{Moment, Narration};
use crate::engine::scene::{LookupRow, MarkKind, SceneBuilder, Tone};
use crate::problems::p1871_jump_game_7::drawing::{conclude_table, draw_reach};
use crate::problems::p1871_jump_game_7::rules::{BitString, FORMAT};
use crate::problems::shared::search::queue::Visits;
use crate::problems::solver::{Limit, Solver, WorkOrder};

pub static SOLVER: Solver = Solver {
    id: "1871-window",
    name: "Sliding count",
    why: "The cells that can jump to `i` are a window behind it, and we need only know \
        whether any of them is reached. When `i` moves on, one cell enters the window \
        and one leaves. So `count` is kept right without a scan.",
    cost: "O(n) time, O(n) space",
    work_unit: "cells read",
    chapter_unit: "pass",
    wrong: false,
    format: &FORMAT,
    limit: Limit::None,
    work_order: WorkOrder::LeftToRight,
    untraced: None,
    replay: |input| replay_of::<Window>(BitString::new(input)),
};

impl Narration for Window {
    fn narrate<'a>(
        &self,
        moment: Moment<'a, Slid>,
        bits: &'a BitString,
        visits: &'a Visits,
    ) -> SceneBuilder<'a> {
        let Self { reached, i, count, .. } = *self;
        let is_reached = move |cell| reached.has_seen(cell, visits);
        let mut scene = SceneBuilder { focus: i, ..SceneBuilder::default() };
        scene.pointer("i", (i > 0).then_some(i), true);
        scene.var("count", Some(count));
        let mut row = LookupRow::new("reached", move |cell| is_reached(cell).then(|| "✓".into()));
        match moment {
            Moment::Start => {
                let plan = "`count` will be the number of reached cells that can jump to `i`.";
                scene.say("init", format!("We start on index 0. {plan}"));
                scene.token = Some(0);
                scene.band(0, 0, Tone::Plain, "");
            }
            Moment::Step(slid) => {
                self.narrate_slide(&mut scene, slid, bits);
                row.written = Some(i);
            }
            Moment::End(solution) => {
                conclude_table(&mut scene, bits, solution);
                draw_reach(&mut scene, Box::new(is_reached), i, Some(solution));
                row.read = Some(i);
            }
        }
        scene.add(row);
        scene
    }
}

impl Window {
    fn narrate_slide(&self, scene: &mut SceneBuilder, slid: Slid, bits: &BitString) {
        let (Self { i, count, newest, .. }, mut sentence) = (*self, String::new());
        for (cell, line, verb) in
            [(slid.entered, "enter", "enters"), (slid.left, "leave", "leaves")]
        {
            let Some(cell) = cell else { continue };
            sentence += &format!("Index {cell} is reached, and {verb} the window. ");
            scene.mark(cell, MarkKind::Compared);
            scene.note(line, format!("index {cell}"));
        }
        let is_reached = count > 0 && bits.is_open(i);
        let outcome = match count {
            0 => format!("so no jump leads to index {i}"),
            _ if is_reached => format!("and index {i} holds 0, so it is reached"),
            _ => format!("but index {i} holds 1"),
        };
        scene.event = if is_reached { "discover" } else { "blocked" };
        scene.mark(i, MarkKind::Current);
        scene.jump = is_reached.then(|| (newest, i, format!("+{}", i - newest)));
        scene.say("fill", format!("{sentence}`count` is {count}, {outcome}."));
        scene.note("rows", format!("i = {i}"));
        let (first, after) =
            (i.saturating_sub(bits.max_jump), (i + 1).saturating_sub(bits.min_jump));
        if first > 0 {
            scene.band(0, first - 1, Tone::Plain, "");
        }
        if after > first {
            scene.band(first, after - 1, Tone::Fresh, &format!("window · {count} reached"));
        }
        scene.band(after.max(first), i, Tone::Plain, "");
    }
}
