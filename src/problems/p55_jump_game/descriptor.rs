use super::exercises::EXERCISES;
use super::mistakes::{any_zero, full_jump, no_guard, skip_overshoot};
use super::solvers::{goal, greedy};
use crate::exercises::proof::argument::Argument;
use crate::problems::problem::{Judging, Problem, Statement};
use crate::problems::shared::forward::cut_short::{Claim, Hunt};
use crate::problems::shared::forward::format::FORMAT;
use crate::problems::shared::forward::play::game;
use crate::problems::shared::forward::true_tables::TrueTables;

pub static PROBLEM: Problem = Problem {
    number: 55,
    title: "Jump Game",
    question: "Can you reach the end?",
    statement: Statement {
        rule: "You start on index 0 of `nums`. From index `i` you may jump forward by any \
               distance up to `nums[i]`. Return whether you can get to the last index.",
        limits: &["1 to 10,000 cells", "Values from 0 to 100,000"],
        clue: "Trying every jump can take 50 million steps, which is too slow in most \
               languages. Look for one pass.",
    },
    variation: "Only ask whether the end can be reached. One number holds all that can.",
    format: &FORMAT,
    solvers: &[&greedy::narration::SOLVER, &goal::narration::SOLVER],
    ideas: &[],
    reference: "greedy",
    baseline: "goal",
    wrong_solvers: &[
        &full_jump::SOLVER,
        &skip_overshoot::SOLVER,
        &any_zero::SOLVER,
        &no_guard::SOLVER,
    ],
    game,
    exercises: EXERCISES,
    arguments: &[Argument {
        id: "no-holes",
        title: "Hunt for a hole",
        solver: &greedy::narration::SOLVER,
        challenge: |input| Hunt::open(Claim::NoHoles, input),
    }],
    true_tables: Some(TrueTables::of),
    has_distances: true,
    line: None,
    reduction: None,
    judging: Judging {
        other_entries: &[
            "canreachend",
            "canreach",
            "canreachlast",
            "canreachlastindex",
            "isreachable",
        ],
        probes: &[&[1, 1, 0]],
        revealing_arrays: &[
            &[0],
            &[2, 0],
            &[0, 2, 0],
            &[16, 0, 0],
            &[2, 1, 0, 0],
            &[2, 2, 0, 0],
            &[1, 2, 0, 2, 0, 0],
        ],
        ..Judging::of("canJump", "bool")
    },
};
