use super::{Compared, Dp};
use crate::engine::checkpoints::replay_of;
use crate::engine::machine::{Moment, Narration};
use crate::engine::scene::{MarkKind, SceneBuilder};
use crate::problems::p1696_jump_game_6::rules::{FORMAT, Scores, too_many_pairs};
use crate::problems::p1696_jump_game_6::sums::{OPENING, Sums, draw_range, plus};
use crate::problems::solver::{Limit, Solver, WorkOrder};

pub static SOLVER: Solver = Solver {
    id: "1696-dp",
    name: "DP",
    why: "The last jump into cell `i` starts from one of the `k` cells before it, so `dp[i]` is \
          the best of their `dp`, plus `nums[i]`. Each row reads nearly the same cells as the \
          row before, and with `k` near n that is every pair.",
    cost: "O(nk) time, O(n) space",
    work_unit: "pairs read",
    chapter_unit: "row",
    wrong: false,
    format: &FORMAT,
    limit: Limit::Custom(|input| too_many_pairs(input, "DP")),
    work_order: WorkOrder::RowByRow,
    untraced: None,
    replay: |input| replay_of::<Dp>(Scores::new(input)),
};

impl Narration for Dp {
    fn narrate<'a>(
        &self,
        moment: Moment<'a, Compared>,
        scores: &Scores,
        sums: &'a Sums,
    ) -> SceneBuilder<'a> {
        let Self { i, j, via } = *self;
        let mut scene = SceneBuilder::default();
        scene.pointer("j", (i > 0).then_some(j), false);
        scene.pointer("i", (i > 0).then_some(i), true);
        let mut dp =
            sums.row(i, Some(if i > 0 { sums.dp[via] + scores.nums[i] } else { sums.dp[0] }));
        match moment {
            Moment::Start => {
                scene.say(
                    "init",
                    format!(
                        "{OPENING}. We start on index 0, so `dp[0]` is its value, {}.",
                        sums.dp[0]
                    ),
                );
                scene.token = Some(0);
            }
            Moment::Step(Compared { before }) => {
                self.narrate_pair(&mut scene, before, scores, sums);
                (dp.read, dp.written) = (Some(j), Some(i));
            }
            Moment::End(solution) => {
                dp.read = Some(i);
                sums.conclude(&mut scene, solution);
            }
        }
        scene.add(dp);
        scene
    }
}

impl Dp {
    fn narrate_pair(
        &self,
        scene: &mut SceneBuilder,
        before: Option<usize>,
        scores: &Scores,
        sums: &Sums,
    ) {
        let Self { i, j, via } = *self;
        let score_from = |source: usize| sums.dp[source] + scores.nums[i];
        let (sum, best) =
            (format!("{} = {}", plus(sums.dp[j], scores.nums[i]), score_from(j)), score_from(via));
        let (effect, note) = match before.map(score_from) {
            None => (
                format!("It is the first way there, so `dp[{i}]` is {best}."),
                format!("-∞ → {best}"),
            ),
            Some(old) if via == j => (
                format!("That beats {old}, so `dp[{i}]` rises to {best}."),
                format!("{old} → {best}"),
            ),
            Some(_) => {
                (format!("That is no better, so `dp[{i}]` stays {best}."), format!("stays {best}"))
            }
        };
        scene.event = if via == j { "improve" } else { "no-better" };
        scene.focus = j;
        scene.mark(i, MarkKind::Current);
        scene.mark(j, MarkKind::Compared);
        scene.say("relax", format!("A jump from index {j} to index {i} scores {sum}. {effect}"));
        scene.jump = Some((j, i, sum));
        scene.note("rows", format!("i = {i}"));
        scene.note("pairs", format!("j = {j}"));
        scene.note("relax", note);
        draw_range(scene, scores, i);
    }
}
