use super::{Event, Scan};
use crate::engine::checkpoints::replay_of;
use crate::engine::machine::{Moment, Narration};
use crate::engine::scene::{Board, MarkKind, SceneBuilder};
use crate::problems::p1345_jump_game_4::rules::{FORMAT, Grouped};
use crate::problems::shared::search::drawing::{away, conclude, stand_on, try_jump};
use crate::problems::shared::search::queue::Visits;
use crate::problems::solver::{Limit, Solver, WorkOrder};
use crate::text::jumps;

pub static SOLVER: Solver = Solver {
    id: "1345-scan",
    name: "BFS with a scan",
    why: "Fewest jumps is a shortest path, so search by levels. To find its equals, each \
        cell reads the whole array. That is right, but with 50,000 cells it can be 2.5 \
        billion reads, which is too slow.",
    cost: "O(n²) time, O(n) space",
    work_unit: "cells read",
    chapter_unit: "level",
    wrong: false,
    format: &FORMAT,
    limit: Limit::Items(20_000),
    work_order: WorkOrder::LeftToRight,
    untraced: None,
    replay: |input| replay_of::<Scan>(Grouped::new(input)),
};

impl Narration for Scan {
    fn narrate<'a>(
        &self,
        moment: Moment<'a, Event>,
        cells: &'a Grouped,
        visits: &'a Visits,
    ) -> SceneBuilder<'a> {
        let Self { queue, i, read } = *self;
        let (level, mut joined) = (visits.at(i).jumps, None);
        let j = matches!(moment, Moment::Step(Event::Read { .. })).then(|| read - 1);
        let mut scene = SceneBuilder::default();
        scene.pointer("i", (queue.head > 0).then_some(i), true);
        scene.pointer("j", j, false);
        match moment {
            Moment::Start => {
                let plan = "Each cell that leaves it will read the whole array, to find its jumps.";
                scene.say("init", format!("Index 0 starts in the `queue`. {plan}"));
                scene.token = Some(0);
            }
            Moment::Step(Event::Took { .. }) => {
                let next = if i == cells.last() {
                    "It is the last index.".into()
                } else {
                    queue.in_words()
                };
                stand_on(&mut scene, i, visits);
                scene.event = "take";
                scene
                    .say("take", format!("Index {i}, {}, leaves the `queue`. {next}", away(level)));
            }
            Moment::Step(Event::Read { is_new }) => {
                stand_on(&mut scene, i, visits);
                narrate_read(&mut scene, cells, i, read - 1, is_new);
                joined = j.filter(|_| is_new);
            }
            Moment::End(solution) => {
                let sentence =
                    format!("Cells leave the `queue` nearest first, so the answer is {level}.");
                scene.say("done", sentence);
                scene.note("done", level.to_string());
                conclude(&mut scene, solution, &jumps(level));
            }
        }
        let scanning = matches!(moment, Moment::Step(_)).then_some(level);
        queue.draw_levels(&mut scene, visits, scanning, None);
        scene.add(queue.strip(visits, joined));
        scene
    }

    fn chapter_name(index: usize, _: usize) -> Option<String> {
        Some(away(index))
    }
}

fn narrate_read(scene: &mut SceneBuilder, cells: &Grouped, i: usize, j: usize, is_new: bool) {
    scene.note("targets", format!("j = {j}"));
    if i == j || !cells.allows(i, j) {
        let why = if i == j { "is where we stand" } else { "is neither next door nor equal" };
        (scene.event, scene.focus) = ("skip", j);
        scene.mark(j, MarkKind::Compared);
        return scene.say("test", format!("Index {j} {why}."));
    }
    let link = if i.abs_diff(j) == 1 {
        "is next door".into()
    } else {
        format!("also holds {}", cells.arr[j])
    };
    try_jump(scene, i, j, is_new);
    match is_new {
        true => scene.say("mark", format!("Index {j} {link}. It is new, so it joins the `queue`.")),
        false => scene.say("test", format!("Index {j} {link}, but it has been found before.")),
    }
}
