use super::{Dp, Tables, Tried};
use crate::engine::checkpoints::replay_of;
use crate::engine::machine::{Moment, Narration};
use crate::engine::notes::{INFINITY, change, shown};
use crate::engine::scene::{BarKind, LookupRow, MarkKind, SceneBuilder};
use crate::problems::p1024_video_stitching::rules::{FORMAT, line_of};
use crate::problems::shared::intervals::lanes::number_points;
use crate::problems::shared::intervals::line::Line;
use crate::problems::shared::intervals::table::{conclude, draw_counts, offer, opening};
use crate::problems::solver::{Limit, Solver, WorkOrder};

pub static SOLVER: Solver = Solver {
    id: "1024-dp",
    name: "DP",
    why: "The stretch just before point `i` lies under some last clip, and the rest must \
        cover up to that clip's start. So try every clip for every point. That is at \
        most 10,000 steps, which is fast enough.",
    cost: "O(n × time) time, O(time) space",
    work_unit: "clips read",
    chapter_unit: "point",
    wrong: false,
    format: &FORMAT,
    limit: Limit::None,
    work_order: WorkOrder::LeftToRight,
    untraced: None,
    replay: |input| replay_of::<Dp>(line_of(input)),
};

impl Narration for Dp {
    fn narrate<'a>(
        &self,
        moment: Moment<'a, Tried>,
        line: &'a Line,
        tables: &'a Tables,
    ) -> SceneBuilder<'a> {
        let Self { i, k, best, via } = *self;
        let is_step = matches!(moment, Moment::Step(_));
        let mut scene = SceneBuilder { focus: i, ..SceneBuilder::default() };
        scene.pointer("i", (i > 0).then_some(i), true);
        scene.var("k", is_step.then_some(k));
        let count = move |point: usize| match point {
            _ if point < i => tables.dp.at(point),
            _ if point == i => best,
            _ => INFINITY,
        };
        let (mut dp, mut chosen) =
            (LookupRow::new("dp", move |at| Some(shown(count(at)))), &[][..]);
        match moment {
            Moment::Start => scene.say("init", opening(line)),
            Moment::Step(Tried { before, is_over_point }) => {
                let clip = line.intervals[k];
                let introduction = (line.words.introduce)(k, clip);
                scene.mark(i, MarkKind::Current);
                scene.note("rows", format!("i = {i}"));
                scene.note("each", format!("k = {k}"));
                if is_over_point {
                    let effect = offer(clip.start, count(clip.start), i, before);
                    scene.event = if best < before { "improve" } else { "no-better" };
                    scene.say("relax", format!("{introduction} {effect}"));
                    scene.note("relax", change(before, best));
                    (dp.read, dp.written) = (Some(clip.start), Some(i));
                } else {
                    let stretch = format!("the stretch just before point {i}");
                    scene.event = "skip";
                    scene.say("test", format!("{introduction} It doesn't cover {stretch}."));
                }
            }
            Moment::End(solution) => {
                conclude(&mut scene, line, solution);
                chosen = solution.path.as_deref().unwrap_or_default();
            }
        }
        number_points(&mut scene, line);
        scene.add(dp);
        draw_counts(&mut scene, line, count);
        let kind_of = move |id: usize| match id {
            _ if chosen.contains(&id) => BarKind::Chosen,
            _ if is_step && id == k => BarKind::Current,
            _ if is_step && id == via && best != INFINITY => BarKind::Leading,
            _ => BarKind::Kept,
        };
        tables.placement.draw(&mut scene, line, Box::new(kind_of));
        scene
    }
}
