use super::{Event, Heaped, Tables, is_above};
use crate::engine::checkpoints::replay_of;
use crate::engine::machine::{Moment, Narration};
use crate::engine::scene::{ItemState, LazyStrip, MarkKind, SceneBuilder, Strip, StripKind};
use crate::problems::p1696_jump_game_6::rules::{FORMAT, Scores};
use crate::problems::p1696_jump_game_6::sums::{OPENING, Sums, draw_range};
use crate::problems::solver::{Limit, Solver, WorkOrder};
use crate::text::counted;

pub static SOLVER: Solver = Solver {
    id: "1696-heap",
    name: "Heap",
    why: "Each cell needs only the best `dp` in range, and a heap keeps its best on top. A \
        cell that is too old does no harm until it gets to the top, so it is dropped \
        only then. This is fast enough to be accepted.",
    cost: "O(n log n) time, O(n) space",
    work_unit: "cells and pairs read",
    chapter_unit: "cell",
    wrong: false,
    format: &FORMAT,
    limit: Limit::None,
    work_order: WorkOrder::LeftToRight,
    untraced: None,
    replay: |input| replay_of::<Heaped>(Scores::new(input)),
};

impl Narration for Heaped {
    fn narrate<'a>(
        &self,
        moment: Moment<'a, Event>,
        scores: &Scores,
        tables: &'a Tables,
    ) -> SceneBuilder<'a> {
        let (heaped @ Self { i, filled, top, .. }, sums) = (*self, &tables.sums);
        let event = if let Moment::Step(event) = moment { Some(event) } else { None };
        let mut scene = SceneBuilder::default();
        scene.pointer("i", (i > 0).then_some(i), true);
        let mut dp = sums.row(filled + 1, None);
        match moment {
            Moment::Start => {
                scene.say(
                    "init",
                    format!("{OPENING}. `heap` holds earlier cells, with the best `dp` on top."),
                );
                scene.token = Some(0);
            }
            Moment::Step(event) => {
                self.narrate_step(&mut scene, event, scores, sums);
                if let Event::Filled { .. } = event {
                    (dp.written, dp.read) = (Some(i), Some(top));
                }
            }
            Moment::End(solution) => {
                dp.read = Some(i);
                sums.conclude(&mut scene, solution);
            }
        }
        scene.add(dp);
        scene.add(LazyStrip(move || heaped.strip(event, tables)));
        scene
    }
}

impl Heaped {
    /// Heaps differ between languages, so the cells are given in the order in which they would leave.
    fn strip(&self, event: Option<Event>, Tables { sums, popped, .. }: &Tables) -> Strip {
        let item = |cell: usize| {
            let state = match event {
                Some(Event::Expired { cell: gone, .. }) if cell == gone => ItemState::LeftFront,
                Some(Event::Filled { .. }) if cell == self.top => ItemState::Read,
                Some(Event::Joined { .. }) if cell == self.i => ItemState::Joined,
                _ => ItemState::Waiting,
            };
            sums.item(cell, state)
        };
        let held =
            Vec::from_iter((0..=self.joined).filter(|&it| popped.get(it, self.pops).is_none()));
        let [best, worst] = [true, false].map(|is_best| {
            first_few(&held, &|one, other| is_above(&sums.dp, one, other) == is_best)
                .into_iter()
                .map(item)
        });
        let mut strip = Strip::new("heap", StripKind::Heap, held.len(), best, worst);
        if let Some(Event::Expired { cell, .. }) = event {
            strip.items.push(item(cell));
        }
        strip
    }

    fn narrate_step<'a>(
        &self,
        scene: &mut SceneBuilder<'a>,
        event: Event,
        scores: &Scores,
        sums: &'a Sums,
    ) {
        let Self { i, top, .. } = *self;
        scene.focus = i;
        scene.mark(i, MarkKind::Current);
        scene.note("rows", format!("i = {i}"));
        draw_range(scene, scores, i);
        let (name, sentence) = match event {
            Event::Expired { cell, .. } => {
                scene.mark(cell, MarkKind::Failed);
                scene.note("expire", format!("index {cell}"));
                let cause =
                    format!("is {} cells back, too far for a jump of {}", i - cell, scores.k);
                ("expire", format!("Index {cell} was on top of `heap`, but it {cause}. It leaves."))
            }
            Event::Filled { .. } => {
                let sum = sums.draw_fill(scene, scores, top, i);
                (
                    "fill",
                    format!(
                        "Index {top} is on top of `heap`, and in range. That gives `dp[{i}]`: {sum}."
                    ),
                )
            }
            Event::Joined { compared } => {
                let place = if top == i { "rises to the top" } else { "stays below the top" };
                let cost = counted(compared, "comparison");
                (
                    "join",
                    format!(
                        "Index {i} joins `heap` with {}, and {place}, after {cost}.",
                        sums.dp[i]
                    ),
                )
            }
        };
        scene.event = name;
        scene.say(name, sentence);
    }
}

/// As many as a strip shows from one end, in order. Sorting 100,000 cells for each frame would be slow.
fn first_few(cells: &[usize], is_before: &dyn Fn(usize, usize) -> bool) -> Vec<usize> {
    let mut first: Vec<usize> = Vec::new();
    for &cell in cells {
        let place = first.partition_point(|&other| is_before(other, cell));
        if place < Strip::MOST_FROM_AN_END {
            first.insert(place, cell);
            first.truncate(Strip::MOST_FROM_AN_END);
        }
    }
    first
}
