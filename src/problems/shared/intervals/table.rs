//! What the two DPs share: a table of the fewest intervals that cover up to each point.

use super::line::Line;
use super::words::{end_at_gap, outcome};
use crate::engine::notes::{INFINITY, shown};
use crate::engine::scene::{SceneBuilder, Zone, Zones};
use crate::solution::{Answer, Solution};

/// `via` has, for each point, the interval that gave it its count.
pub fn solution(line: &Line, dp: &[usize], via: &[usize]) -> Solution {
    let furthest = dp.iter().take_while(|&&count| count != INFINITY).count() - 1;
    let (mut chosen, mut point) = (Vec::new(), furthest);
    while point > 0 {
        chosen.push(via[point]);
        point = line.intervals[via[point]].start;
    }
    chosen.reverse();
    let path = (furthest == line.last).then_some(chosen);
    Solution { answer: Answer::Jumps(path.as_ref().map(Vec::len)), path, furthest }
}

pub fn opening(line: &Line) -> String {
    format!(
        "`dp` will hold the fewest {}s that cover from 0 up to each point. `dp[0]` is \
            0, and the rest begin as ∞.",
        line.words.unit
    )
}

/// The sentence for `dp[point] = min(dp[point], dp[start] + 1)`. `base` is `dp[start]`.
pub fn offer(start: usize, base: usize, point: usize, before: usize) -> String {
    let stays = format!("`dp[{point}]` stays {}", shown(before));
    match base.saturating_add(1) {
        INFINITY => format!("But `dp[{start}]` is ∞, so {stays}."),
        count if count < before => {
            format!("`dp[{start}]` + 1 = {count}, so `dp[{point}]` drops to {count}.")
        }
        count => format!("`dp[{start}]` + 1 = {count}, which is no better, so {stays}."),
    }
}

/// Bands of the points with the same count.
pub fn draw_counts<'a>(
    scene: &mut SceneBuilder<'a>,
    line: &'a Line,
    dp: impl Fn(usize) -> usize + 'a,
) {
    scene.add(Zones(Box::new(move |point| match dp(point) {
        INFINITY => None,
        count => Some(Zone::level(count, line.words.unit, false)),
    })));
}

pub fn conclude(scene: &mut SceneBuilder, line: &Line, solution: &Solution) {
    (scene.focus, scene.token) = (solution.furthest, Some(solution.furthest));
    if solution.path.is_none() {
        return end_at_gap(scene, "done", line, solution.furthest);
    }
    let (count, unit, last) = (solution.answer.spelled(), line.words.unit, line.last);
    let reason =
        format!("Every {unit} has been tried as the last one, and `dp[{last}]` is {count}");
    scene.say("done", format!("{reason}. That is the answer."));
    scene.note("done", count);
    scene.answer(&outcome(solution.answer, unit), true);
}
