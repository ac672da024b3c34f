use super::exercises::EXERCISES;
use super::mistakes::{no_frontier, no_minimum, one_interval, short_frontier};
use super::rules::{BitString, FORMAT};
use super::solvers::{bfs, scan, window};
use crate::problems::problem::{Judging, Problem, Statement};

pub static PROBLEM: Problem = Problem {
    number: 1871,
    title: "Jump Game VII",
    question: "Can you reach the end on 0s?",
    statement: Statement {
        rule: "You start on index 0 of `s`, a string of 0s and 1s. Each jump goes forward by at \
               least `minJump` and at most `maxJump`, and must land on a 0. Return whether you \
               can get to the last index.",
        limits: &[
            "2 to 100,000 cells, and the first is 0",
            "`minJump` is from 1 to `maxJump`",
            "`maxJump` is less than the length",
        ],
        clue: "Scanning the whole range from every cell can take billions of steps. Each cell \
               may be looked at only a few times.",
    },
    variation: "Forbid short jumps, and some cells. What can be reached now has holes, so one number isn't enough.",
    format: &FORMAT,
    solvers: &[&scan::narration::SOLVER, &window::narration::SOLVER, &bfs::narration::SOLVER],
    ideas: &[],
    reference: "1871-bfs",
    baseline: "1871-scan",
    wrong_solvers: &[
        &one_interval::SOLVER,
        &no_minimum::SOLVER,
        &no_frontier::SOLVER,
        &short_frontier::SOLVER,
    ],
    game: |input| Box::new(BitString::new(input)),
    exercises: EXERCISES,
    arguments: &[],
    true_tables: None,
    has_distances: false,
    line: None,
    reduction: None,
    judging: Judging {
        objection: |input| {
            (input.params[1] as usize >= input.nums.len())
                .then_some("maxJump passes the end, and problem 1871 promises that it doesn't")
        },
        ..Judging::of("canReach", "bool")
    },
};
