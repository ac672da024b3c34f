use super::{Compared, Dp};
use crate::engine::checkpoints::replay_of;
use crate::engine::machine::{Moment, Story};
use crate::engine::replay::Replay;
use crate::engine::scene::{Beat, MarkKind};
use crate::error::Error;
use crate::limits::MAX_CELLS;
use crate::problems::input::Input;
use crate::problems::score::rules::Course;
use crate::problems::score::sums::{OPENING, Sums, draw_range, plus};
use crate::problems::solver::Solver;
use crate::text::grouped;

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
    max_cells: MAX_CELLS,
    untraced: None,
    replay,
};

/// Of n × k. About as many steps as the longest run of a quadratic solver.
const MOST_PAIRS: usize = 500_000_000;

fn replay(input: Input) -> Result<Box<dyn Replay>, Error> {
    let course = Course::new(input)?;
    let (n, k) = (course.nums.len(), course.k);
    if k.min(n) > MOST_PAIRS / n {
        let (n, k, most) = (grouped(n), grouped(k), grouped(MOST_PAIRS));
        return Err(Error::new(format!(
            "The array has {n} cells and k is {k}. The limit for DP is an n × k of {most}."
        )));
    }
    Ok(replay_of::<Dp>(course))
}

impl Story for Dp {
    fn tell<'a>(&self, moment: Moment<'a, Compared>, course: &Course, sums: &'a Sums) -> Beat<'a> {
        let Self { i, j, via } = *self;
        let mut beat = Beat::default();
        beat.pointer("j", (i > 0).then_some(j), false);
        beat.pointer("i", (i > 0).then_some(i), true);
        let mut dp =
            sums.row(i, Some(if i > 0 { sums.dp[via] + course.nums[i] } else { sums.dp[0] }));
        match moment {
            Moment::Start => {
                beat.say(
                    "init",
                    format!(
                        "{OPENING}. We start on index 0, so `dp[0]` is its value, {}.",
                        sums.dp[0]
                    ),
                );
                beat.token = Some(0);
            }
            Moment::Step(Compared { before }) => {
                self.tell_pair(&mut beat, before, course, sums);
                (dp.read, dp.written) = (Some(j), Some(i));
            }
            Moment::End(solution) => {
                dp.read = Some(i);
                sums.conclude(&mut beat, solution);
            }
        }
        beat.lookups.rows = vec![dp];
        beat
    }
}

impl Dp {
    fn tell_pair(&self, beat: &mut Beat, before: Option<usize>, course: &Course, sums: &Sums) {
        let Self { i, j, via } = *self;
        let score_from = |source: usize| sums.dp[source] + course.nums[i];
        let (sum, best) =
            (format!("{} = {}", plus(sums.dp[j], course.nums[i]), score_from(j)), score_from(via));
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
        beat.event = if via == j { "improve" } else { "no-better" };
        beat.focus = j;
        beat.mark(i, MarkKind::Current);
        beat.mark(j, MarkKind::Compared);
        beat.say("relax", format!("A jump from index {j} to index {i} scores {sum}. {effect}"));
        beat.jump = Some((j, i, sum));
        beat.note("rows", format!("i = {i}"));
        beat.note("pairs", format!("j = {j}"));
        beat.note("relax", note);
        draw_range(beat, course, i);
    }
}
