use super::mistakes::{biggest_value, count_growth, forgets_max, last_cell, longest_jump};
use super::rules::{answer, objection};
use super::solvers::{bfs, dp, queue, sweep};
use crate::problems::problem::Problem;

pub static PROBLEM: Problem = Problem {
    number: 45,
    question: "Fewest jumps?",
    path_name: "A shortest path",
    entry: "jump",
    returns: "int",
    solvers: &[
        &dp::story::SOLVER,
        &queue::story::SOLVER,
        &bfs::story::SOLVER,
        &sweep::story::SOLVER,
    ],
    reference: "bfs",
    mistakes: &[
        &biggest_value::MISTAKE,
        &count_growth::MISTAKE,
        &last_cell::MISTAKE,
        &longest_jump::MISTAKE,
        &forgets_max::MISTAKE,
    ],
    other_entries: &[
        "minjumps",
        "minjump",
        "minimumjumps",
        "minimumjump",
        "minnumberofjumps",
        "minimumnumberofjumps",
        "minnumjumps",
    ],
    entries_asking_all: &["minjump", "minimumjump"],
    telling_arrays: &[
        &[0],
        &[2, 1, 1, 1, 0],
        &[2, 2, 0, 1, 0],
        &[2, 2, 2, 0, 0],
        &[2, 3, 1, 1, 0],
        &[3, 2, 0, 1, 0],
        &[1; 1100],
    ],
    highest_value: 1000,
    answer,
    objection,
};
