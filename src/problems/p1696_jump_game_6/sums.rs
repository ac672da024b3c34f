//! The table of best sums that the solvers fill, and how it is drawn.

use super::rules::Scores;
use crate::engine::scene::{
    ArcKind, Item, ItemState, LookupRow, MarkKind, SceneBuilder, Tone, Trail,
};
use crate::engine::tables::Column;
use crate::solution::{Answer, Solution};
use crate::text::signed;

pub const OPENING: &str = "`dp` will hold the best score on landing on each cell";

pub struct Sums {
    pub dp: Vec<i32>,
    /// The cell from which each is best reached.
    from: Column,
}

impl Sums {
    pub fn new(scores: &Scores) -> Self {
        Self { dp: vec![scores.nums[0]], from: Column::starting_with(0, scores.nums.len()) }
    }

    pub fn push(&mut self, sum: i32, from: usize) {
        self.dp.push(sum);
        self.from.push(from);
    }

    pub fn solution(&self) -> Solution {
        let last = self.dp.len() - 1;
        let back = |&cell: &usize| (cell > 0).then(|| self.from[cell]);
        let mut path: Vec<usize> = std::iter::successors(Some(last), back).collect();
        path.reverse();
        Solution { answer: Answer::Score(self.dp[last]), path: Some(path), furthest: last }
    }

    /// The cells before `i` as they are settled, and `i` itself if it has a value.
    pub fn row(&self, i: usize, own: Option<i32>) -> LookupRow<'_> {
        LookupRow::new("dp", move |cell| {
            let sum = if cell < i { Some(self.dp[cell]) } else { own.filter(|_| cell == i) };
            sum.map(|sum| sum.to_string())
        })
    }

    /// A cell in a heap or a deque.
    pub fn item(&self, cell: usize, state: ItemState) -> Item {
        Item { detail: Some(format!("dp {}", self.dp[cell])), ..Item::of_cell(cell, state) }
    }

    /// Draws the jump that gives `dp[i]`, and gives its sum in words.
    pub fn draw_fill<'a>(
        &'a self,
        scene: &mut SceneBuilder<'a>,
        scores: &Scores,
        from: usize,
        i: usize,
    ) -> String {
        let sum = format!("{} = {}", plus(self.dp[from], scores.nums[i]), self.dp[i]);
        scene.mark(from, MarkKind::Compared);
        scene.note("fill", self.dp[i].to_string());
        scene.jump = Some((from, i, sum.clone()));
        scene.trail = Trail::Back { from: &self.from, cell: from };
        sum
    }

    pub fn conclude<'a>(&self, scene: &mut SceneBuilder<'a>, solution: &'a Solution) {
        let last = solution.furthest;
        let best = self.dp[last];
        let reason = match last {
            0 => "There is only one cell, so its value is the score.".into(),
            _ => format!(
                "Each cell got the best of the jumps into it, so no path beats `dp[{last}]`."
            ),
        };
        scene.say("done", format!("{reason} The answer is {best}."));
        scene.note("done", best.to_string());
        scene.answer(&outcome(solution.answer), true);
        scene.band(0, last, Tone::Plain, "within reach");
        (scene.focus, scene.token) = (last, Some(last));
        if let Some(stops) = &solution.path {
            scene.trail = Trail::Chain { stops, kind: ArcKind::Path };
        }
    }
}

/// The cells that can jump to `i`, and those that are too far back.
pub fn draw_range(scene: &mut SceneBuilder, scores: &Scores, i: usize) {
    let first = scores.first_source(i);
    if first > 0 {
        scene.band(0, first - 1, Tone::Plain, "too far back");
    }
    scene.band(first, i - 1, Tone::Even, "in range");
}

/// An answer, as the verdict above the array puts it.
pub fn outcome(answer: Answer) -> String {
    let Answer::Score(score) = answer else { return String::new() };
    format!("a score of {}", signed(score))
}

/// "3 + 4" or "3 − 4".
pub fn plus(sum: i32, value: i32) -> String {
    format!("{sum} {} {}", if value < 0 { "−" } else { "+" }, value.abs())
}
