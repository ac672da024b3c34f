use super::arguments::ARGUMENTS;
use super::exercises::EXERCISES;
use super::mistakes::{biggest_value, count_growth, forgets_max, last_cell, longest_jump};
use super::rules::objection;
use super::solvers::{bfs, dp, furthest, memo, queue, sweep, table};
use crate::problems::problem::{Idea, Judging, Problem, Statement};
use crate::problems::shared::forward::format::FORMAT;
use crate::problems::shared::forward::play::game;
use crate::problems::shared::forward::true_tables::TrueTables;

pub static PROBLEM: Problem = Problem {
    number: 45,
    title: "Jump Game II",
    question: "Fewest jumps?",
    statement: Statement {
        rule: "You start on index 0 of `nums`. From index `i` you may jump forward by any \
               distance up to `nums[i]`. Return the fewest jumps that get you to the last \
               index.",
        limits: &[
            "1 to 10,000 cells",
            "Values from 0 to 1,000",
            "The last index can always be reached",
        ],
        clue: "Trying every jump takes up to 10 million steps, and trying every pair of cells \
               takes 50 million. Some languages get away with that, but one pass is enough.",
    },
    variation: "Count the jumps. What can be reached falls into levels, and each is a range.",
    format: &FORMAT,
    solvers: &[
        &memo::narration::SOLVER,
        &table::narration::SOLVER,
        &dp::narration::SOLVER,
        &queue::narration::SOLVER,
        &bfs::narration::SOLVER,
        &furthest::narration::SOLVER,
        &sweep::narration::SOLVER,
    ],
    ideas: &[
        Idea { name: "Dynamic programming", solvers: &["memo", "table", "dp"] },
        Idea { name: "Breadth-first search", solvers: &["queue", "bfs"] },
        Idea { name: "Greedy", solvers: &["furthest", "sweep"] },
    ],
    reference: "bfs",
    baseline: "dp",
    wrong_solvers: &[
        &biggest_value::SOLVER,
        &count_growth::SOLVER,
        &last_cell::SOLVER,
        &longest_jump::SOLVER,
        &forgets_max::SOLVER,
    ],
    game,
    exercises: EXERCISES,
    arguments: ARGUMENTS,
    true_tables: Some(TrueTables::of),
    has_distances: true,
    line: None,
    reduction: None,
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
        probes: &[&[1, 1, 0]],
        revealing_arrays: &[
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
