use crate::engine::replay::Replay;
use crate::exercises::mistakes::Mistake;
use crate::problems::input::Input;
use crate::problems::p1696_jump_game_6::rules::Scores;
use crate::problems::p1696_jump_game_6::solvers::deque;
use crate::problems::p1696_jump_game_6::solvers::deque::narration::SOLVER as RIGHT;
use crate::problems::p1696_jump_game_6::sums::outcome;
use crate::problems::shared::judged::Judged;
use crate::problems::shared::judged::wrong_like;
use crate::problems::solver::Solver;
use crate::solution::Answer;

pub static SOLVER: Solver = wrong_like(
    &RIGHT,
    "1696-window-best",
    "Returns the window's best",
    "The front of `window` is the best of the last few cells, and that need not \
            be the last one. A path must end on the last index, even if that cell loses \
            points.",
    replay,
);

pub static MISTAKE: Mistake = Mistake {
    solver: &SOLVER,
    idea: "The front of the deque always holds the best score, so return that.",
    hint: "Let the last cell be a loss.",
    fix: "Return the `dp` of the last index.",
    right: &RIGHT,
};

/// Every step is the right solver's. Only what it returns differs.
fn replay(input: Input) -> Box<dyn Replay> {
    let scores = Scores::new(input.clone());
    let window = &deque::sums(&scores).dp[scores.first_source(scores.nums.len() - 1)..];
    let mut run = Judged::new((RIGHT.replay)(input.clone()), &RIGHT, input, outcome);
    run.returned = window.iter().copied().max().map(Answer::Score);
    run
}
