use super::mistakes::{any_zero, full_jump, no_guard, skip_overshoot};
use super::rules::answer;
use super::solvers::{goal, greedy};
use crate::problems::problem::Problem;

pub static PROBLEM: Problem = Problem {
    number: 55,
    question: "Can you reach the end?",
    path_name: "A path",
    entry: "canJump",
    returns: "bool",
    solvers: &[&greedy::story::SOLVER, &goal::story::SOLVER],
    reference: "greedy",
    mistakes: &[
        &full_jump::MISTAKE,
        &skip_overshoot::MISTAKE,
        &any_zero::MISTAKE,
        &no_guard::MISTAKE,
    ],
    other_entries: &["canreachend", "canreach", "canreachlast", "canreachlastindex", "isreachable"],
    entries_asking_all: &[],
    telling_arrays: &[
        &[0],
        &[2, 0],
        &[0, 2, 0],
        &[16, 0, 0],
        &[2, 1, 0, 0],
        &[2, 2, 0, 0],
        &[1, 2, 0, 2, 0, 0],
    ],
    highest_value: 100_000,
    answer,
    objection: |_| None,
};
