use super::{Event, Scan};
use crate::engine::checkpoints::replay_of;
use crate::engine::machine::{Moment, Narration};
use crate::engine::scene::{Board, LookupRow, MarkKind, SceneBuilder, Tone};
use crate::limits::MAX_PAIRS;
use crate::problems::input::Input;
use crate::problems::p1871_jump_game_7::drawing::{conclude_table, draw_reach};
use crate::problems::p1871_jump_game_7::rules::{BitString, FORMAT};
use crate::problems::shared::search::queue::Visits;
use crate::problems::solver::{Limit, Solver, WorkOrder};
use crate::text::grouped;

pub static SOLVER: Solver = Solver {
    id: "1871-scan",
    name: "Scan every range",
    why: "Jumps go forward, so by a cell's turn we know whether it is reached. If it is, \
        it marks each 0 in its range. That is right, and quick for narrow ranges. Wide \
        ones overlap, and each cell is read again and again.",
    cost: "O(n²) time, O(n) space",
    work_unit: "cells read",
    chapter_unit: "scan",
    wrong: false,
    format: &FORMAT,
    limit: Limit::Custom(too_wide),
    work_order: WorkOrder::RowByRow,
    untraced: None,
    replay: |input| replay_of::<Scan>(BitString::new(input)),
};

fn too_wide(Input { nums, params }: &Input) -> Option<String> {
    let (n, width) = (nums.len(), (params[1] - params[0] + 1) as usize);
    (width.min(n) > MAX_PAIRS / n).then(|| {
        let (n, width, most) = (grouped(n), grouped(width), grouped(MAX_PAIRS));
        format!(
            "The array has {n} cells, and a range has {width}. The limit for this solver \
            is a product of {most}."
        )
    })
}

impl Narration for Scan {
    fn narrate<'a>(
        &self,
        moment: Moment<'a, Event>,
        bits: &'a BitString,
        visits: &'a Visits,
    ) -> SceneBuilder<'a> {
        let Self { reached, turns, next, end } = *self;
        let (i, is_reached) = (turns.saturating_sub(1), move |cell| reached.has_seen(cell, visits));
        let j = matches!(moment, Moment::Step(Event::Scanned { .. })).then(|| next - 1);
        let mut scene = SceneBuilder { focus: j.unwrap_or(i), ..SceneBuilder::default() };
        scene.pointer("i", turns.checked_sub(1), true);
        scene.pointer("j", j, false);
        let mut row = LookupRow::new("reached", move |cell| is_reached(cell).then(|| "✓".into()));
        let mut ending = None;
        match moment {
            Moment::Start => {
                scene.say(
                    "init",
                    "`reached` marks the cells that we can stand on: so far, index 0.".into(),
                );
                scene.token = Some(0);
            }
            Moment::Step(Event::Passed) => {
                let why = if is_reached(i) { "has no cell in range" } else { "is not reached" };
                scene.event = "skip";
                scene.mark(i, MarkKind::Current);
                scene.say("reached", format!("Index {i} {why}, so it scans nothing."));
                row.read = Some(i);
            }
            Moment::Step(Event::Scanned { is_new, .. }) => {
                scene.mark(i, MarkKind::Current);
                scene.band(next, end - 1, Tone::Fresh, "to scan");
                narrate_scan(&mut scene, bits, i, next - 1, is_new);
                row.written = j.filter(|_| is_new);
            }
            Moment::End(solution) => {
                conclude_table(&mut scene, bits, solution);
                (row.read, ending) = (Some(bits.last()), Some(solution));
            }
        }
        scene.add(row);
        let to_scan = next..end;
        draw_reach(
            &mut scene,
            Box::new(move |it| is_reached(it) && !to_scan.contains(&it)),
            i,
            ending,
        );
        scene
    }
}

fn narrate_scan(scene: &mut SceneBuilder, bits: &BitString, i: usize, j: usize, is_new: bool) {
    let (event, line, effect) = match is_new {
        true => ("discover", "mark", "It is marked as reached"),
        false if bits.is_open(j) => {
            ("seen", "mark", "It was marked already, so this read is wasted")
        }
        false => ("blocked", "test", "No jump may land there"),
    };
    scene.event = event;
    scene.mark(j, if bits.is_open(j) { MarkKind::Compared } else { MarkKind::Failed });
    scene.jump = bits.is_open(j).then(|| (i, j, format!("+{}", j - i)));
    scene.say(
        line,
        format!("Index {j} holds {}, and is in range of index {i}. {effect}.", bits.value(j)),
    );
    scene.note("targets", format!("j = {j}"));
}
