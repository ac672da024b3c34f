use super::exercises::EXERCISES;
use super::mistakes::{best_next, front_only, window_best};
use super::rules::{FORMAT, Scores};
use super::solvers::{deque, dp, heap};
use crate::exercises::proof::argument::Argument;
use crate::problems::problem::{Judging, Problem, Statement};

pub static PROBLEM: Problem = Problem {
    number: 1696,
    title: "Jump Game VI",
    question: "Best score?",
    statement: Statement {
        rule: "You start on index 0 of `nums`. Each jump goes forward by 1 to `k` cells. Your \
               score is the sum of the cells that you stand on, the first and the last among \
               them. Return the best score with which you can end on the last index.",
        limits: &["1 to 100,000 cells", "`k` from 1 to 100,000", "Values from -10,000 to 10,000"],
        clue: "Looking back at `k` cells from every cell can take 5 billion steps. The best \
               cell in range must be found without a scan: by a heap, or a monotonic deque.",
    },
    variation: "Score the cells that you land on. The DP times out again, and a monotonic deque rescues it.",
    format: &FORMAT,
    solvers: &[&dp::narration::SOLVER, &heap::narration::SOLVER, &deque::narration::SOLVER],
    ideas: &[],
    reference: "1696-deque",
    baseline: "1696-dp",
    wrong_solvers: &[&best_next::SOLVER, &front_only::SOLVER, &window_best::SOLVER],
    game: |input| Box::new(Scores::new(input)),
    exercises: EXERCISES,
    arguments: &[Argument::against(&best_next::SOLVER, best_next::challenge)],
    true_tables: None,
    has_distances: false,
    line: None,
    reduction: None,
    judging: Judging::of("maxResult", "int"),
};
