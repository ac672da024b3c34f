use super::{Dp, Offered, Tables};
use crate::engine::checkpoints::replay_of;
use crate::engine::machine::{Moment, Narration};
use crate::engine::notes::{change, shown};
use crate::engine::scene::{BarKind, LookupRow, MarkKind, SceneBuilder, Stops, Tone};
use crate::problems::p1326_minimum_taps::rules::{FORMAT, line_of};
use crate::problems::shared::intervals::line::Line;
use crate::problems::shared::intervals::table::{conclude, draw_counts, offer, opening};
use crate::problems::solver::{Limit, Solver, WorkOrder};

pub static SOLVER: Solver = Solver {
    id: "1326-dp",
    name: "DP",
    why: "A tap can be the last one for any point that it waters, if the others get to its \
        left end. Each tap walks over its own points. A range is at most 100, so that is \
        at most 2 million steps, which is fast enough.",
    cost: "O(n × range) time, O(n) space",
    work_unit: "points read",
    chapter_unit: "turn",
    wrong: false,
    format: &FORMAT,
    limit: Limit::None,
    work_order: WorkOrder::RowByRow,
    untraced: None,
    replay: |input| replay_of::<Dp>(line_of(input)),
};

impl Narration for Dp {
    fn narrate<'a>(
        &self,
        moment: Moment<'a, Offered>,
        line: &'a Line,
        tables: &'a Tables,
    ) -> SceneBuilder<'a> {
        let Self { begun, j, .. } = *self;
        let current = matches!(moment, Moment::Step(_)).then(|| begun - 1);
        let has_point = matches!(moment, Moment::Step(Offered { has_point: true, .. }));
        let mut scene = SceneBuilder { focus: j, ..SceneBuilder::default() };
        scene.pointer("k", current, true);
        scene.pointer("j", has_point.then_some(j), false);
        let taps_for = move |point: usize| current.filter(|_| point > j).unwrap_or(begun);
        let count = move |point: usize| tables.count_after(line, point, taps_for(point));
        let (mut dp, mut chosen) =
            (LookupRow::new("dp", move |at| Some(shown(count(at)))), &[][..]);
        match moment {
            Moment::Start => scene.say("init", opening(line)),
            Moment::Step(_) => {
                let (k, tap) = (begun - 1, line.intervals[begun - 1]);
                let introduction = (line.words.introduce)(k, tap);
                scene.mark(k, MarkKind::Current);
                scene.note("each", format!("k = {k}"));
                if has_point {
                    let (before, after) = (tables.count_after(line, j, k), count(j));
                    let effect = offer(tap.start, tables.bases.at(k), j, before);
                    scene.event = if after < before { "improve" } else { "no-better" };
                    scene.say("relax", format!("{introduction} {effect}"));
                    scene.note("points", format!("j = {j}"));
                    scene.note("relax", change(before, after));
                    (dp.read, dp.written) = (Some(tap.start), Some(j));
                } else {
                    scene.event = "skip";
                    scene
                        .say("points", format!("{introduction} It waters no stretch of the line."));
                }
            }
            Moment::End(solution) => {
                conclude(&mut scene, line, solution);
                chosen = solution.path.as_deref().unwrap_or_default();
                scene.add(Stops(chosen.into()));
                draw_counts(&mut scene, line, |point| tables.dp[point]);
            }
        }
        if !matches!(moment, Moment::End(_)) {
            scene.band(0, line.last, Tone::Plain, "");
        }
        scene.add(dp);
        let kind_of = move |id: usize| match id {
            _ if chosen.contains(&id) => BarKind::Chosen,
            _ if current == Some(id) => BarKind::Current,
            _ if id < begun => BarKind::Kept,
            _ => BarKind::Unread,
        };
        tables.placement.draw(&mut scene, line, Box::new(kind_of));
        scene
    }
}
