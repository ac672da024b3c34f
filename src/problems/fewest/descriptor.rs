use super::mistakes::{biggest_value, count_growth, forgets_max, last_cell, longest_jump};
use super::rules::objection;
use super::solvers::{bfs, dp, memo, queue, sweep, table};
use crate::problems::forward::format::FORMAT;
#[cfg(feature = "site")]
use crate::problems::forward::samples::{Capped, samples};
use crate::problems::problem::{Judging, Problem};

pub static PROBLEM: Problem = Problem {
    number: 45,
    title: "Jump Game II",
    question: "Fewest jumps?",
    twist: "Count the jumps. What can be reached falls into levels, and each is a range.",
    format: &FORMAT,
    #[cfg(feature = "site")]
    samples: &samples(&Capped(1000)),
    solvers: &[
        &memo::story::SOLVER,
        &table::story::SOLVER,
        &dp::story::SOLVER,
        &queue::story::SOLVER,
        &bfs::story::SOLVER,
        &sweep::story::SOLVER,
    ],
    reference: "bfs",
    challenger: Some("dp"),
    mistakes: &[
        &biggest_value::MISTAKE,
        &count_growth::MISTAKE,
        &last_cell::MISTAKE,
        &longest_jump::MISTAKE,
        &forgets_max::MISTAKE,
    ],
    disguise: None,
    judging: Judging {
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
        objection: |input| objection(&input.lengths()),
        ..Judging::of("jump", "int")
    },
};
