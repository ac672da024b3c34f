//! The run of a wrong solver, which is cut if it is too long, and then held against a right one.

use super::judgement::{is_wasteful, judge};
use crate::engine::replay::{Counts, Replay};
use crate::engine::scene::{Board, SceneBuilder, Verdict};
use crate::engine::trace::{Recorder, Trace};
use crate::problems::input::Input;
use crate::problems::solver::{Limit, Solver};
use crate::solution::{Answer, Solution};
use crate::text::grouped;

/// More than a linear solver takes on the largest input.
pub const MOST_STEPS: usize = 1_000_000;

pub struct Judged {
    run: Box<dyn Replay>,
    right: Trace,
    /// An answer, as a verdict puts it.
    words: fn(Answer) -> String,
    /// What it returns in the place of its run's own answer.
    pub returned: Option<Answer>,
    /// Whether its answer is always right, and only its work can be wrong.
    is_only_slow: bool,
    work: usize,
    is_cut: bool,
}

/// A wrong solver that is described like the right one, except in these things.
pub const fn wrong_like(
    right: &Solver,
    id: &'static str,
    name: &'static str,
    why: &'static str,
    replay: fn(Input) -> Box<dyn Replay>,
) -> Solver {
    Solver { id, name, why, replay, wrong: true, limit: Limit::None, untraced: None, ..*right }
}

impl Judged {
    pub fn new(
        run: Box<dyn Replay>,
        right: &Solver,
        input: Input,
        words: fn(Answer) -> String,
    ) -> Box<Self> {
        let right = Recorder::new((right.replay)(input), right.chapter_unit).finish();
        Box::new(Self {
            run,
            right,
            words,
            returned: None,
            is_only_slow: false,
            work: 0,
            is_cut: false,
        })
    }

    pub fn only_slow_if(mut self: Box<Self>, is_only_slow: bool) -> Box<Self> {
        self.is_only_slow = is_only_slow;
        self
    }

    fn weigh(&self, scene: &mut SceneBuilder, verdict: &str, success: bool, what: &str) {
        let (work, needed) = (grouped(self.work), grouped(self.right.total_work()));
        scene.verdict = Some(Verdict { text: verdict.into(), success });
        scene.sentence =
            format!("{what} Its work is {work}, and the right solution's is {needed}.");
    }
}

impl Replay for Judged {
    fn board(&self) -> &dyn Board {
        self.run.board()
    }

    fn advance(&mut self, counts: &mut Counts) -> Option<Solution> {
        let solution = self.run.advance(counts);
        self.is_cut = counts.steps > MOST_STEPS;
        if self.is_cut {
            (counts.steps, counts.work) = (MOST_STEPS, self.run.describe(MOST_STEPS).1);
            counts.chapters.truncate(counts.chapters.partition_point(|&step| step <= MOST_STEPS));
        }
        self.work = counts.work;
        let furthest = self.right.result().furthest;
        let answer = if self.is_cut { Answer::Stopped } else { solution?.answer };
        Some(Solution { answer: self.returned.unwrap_or(answer), path: None, furthest })
    }

    fn most_work(&self) -> usize {
        MOST_STEPS
    }

    fn describe(&self, step: usize) -> (SceneBuilder<'_>, usize) {
        self.run.describe(step)
    }

    fn ending<'a>(&'a self, solution: &'a Solution) -> SceneBuilder<'a> {
        if self.is_cut {
            let mut scene = self.run.describe(MOST_STEPS).0;
            let what = format!("It is stopped here, after {} steps.", grouped(MOST_STEPS));
            self.weigh(&mut scene, "Too slow: stopped", false, &what);
            return scene;
        }
        let (mut scene, answer) = (self.run.ending(solution), solution.answer);
        let (line, right) = (scene.line, self.right.result().answer);
        if answer == Answer::Stopped {
            return scene;
        }
        let words = (self.words)(answer);
        scene.notes.clear();
        judge(&mut scene, line, answer, right, &words);
        if answer == right && is_wasteful(self.work, &self.right) {
            let what = format!("It returns {}, which is right, but late.", answer.spelled());
            self.weigh(&mut scene, &format!("Too slow: {words}"), false, &what);
        } else if answer == right && self.is_only_slow {
            let what = format!("It returns {}, which is right.", answer.spelled());
            let success = answer != Answer::Reachable(false);
            self.weigh(&mut scene, &format!("Fast enough this time: {words}"), success, &what);
        }
        scene
    }

    fn chapter_name(&self, index: usize, count: usize) -> Option<String> {
        self.run.chapter_name(index, count)
    }

    #[cfg(test)]
    fn play(&mut self, show: &mut dyn FnMut(SceneBuilder, usize, &dyn Board)) {
        self.run.play(show);
    }
}
