use super::exercises::EXERCISES;
use super::mistakes::{no_visited, start_guard, step_cap};
use super::rules::{FORMAT, TwoWayArray};
use super::solvers::{bfs, dfs};
use crate::problems::problem::{Judging, Problem, Statement};

pub static PROBLEM: Problem = Problem {
    number: 1306,
    title: "Jump Game III",
    question: "Can you reach a 0?",
    statement: Statement {
        rule: "You start on index `start` of `arr`. From index `i` you may jump to `i + arr[i]` \
               or to `i − arr[i]`, but never outside the array. Return whether you can get to a \
               cell that holds 0.",
        limits: &["1 to 50,000 cells", "Each value, and `start`, is from 0 to the last index"],
        clue: "A cell has only two jumps, so any search will do if it visits each cell once. \
               Without that, it can go round in a circle for ever.",
    },
    variation: "Let jumps go both ways. The levels scatter, so the queue and the visited set come back.",
    format: &FORMAT,
    solvers: &[&dfs::narration::SOLVER, &bfs::narration::SOLVER],
    ideas: &[],
    reference: "1306-bfs",
    baseline: "1306-dfs",
    wrong_solvers: &[&no_visited::SOLVER, &start_guard::SOLVER, &step_cap::SOLVER],
    game: |input| Box::new(TwoWayArray::new(input)),
    exercises: EXERCISES,
    arguments: &[],
    true_tables: None,
    has_distances: true,
    line: None,
    reduction: None,
    judging: Judging {
        objection: |input| {
            let is_too_long = |&value: &i32| value as usize >= input.nums.len();
            (input.nums.iter().any(is_too_long))
                .then_some("a value is past the last index, and problem 1306 promises that none is")
        },
        ..Judging::of("canReach", "bool")
    },
};
