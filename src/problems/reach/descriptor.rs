use super::mistakes::{any_zero, full_jump, no_guard, skip_overshoot};
use super::solvers::{goal, greedy};
use crate::problems::forward::format::FORMAT;
#[cfg(feature = "site")]
use crate::problems::forward::samples::{Capped, samples};
use crate::problems::problem::{Judging, Problem};

pub static PROBLEM: Problem = Problem {
    number: 55,
    title: "Jump Game",
    question: "Can you reach the end?",
    twist: "Only ask whether the end can be reached. One number holds all that can.",
    format: &FORMAT,
    #[cfg(feature = "site")]
    samples: &samples(&Capped(100_000)),
    solvers: &[&greedy::story::SOLVER, &goal::story::SOLVER],
    reference: "greedy",
    challenger: None,
    mistakes: &[
        &full_jump::MISTAKE,
        &skip_overshoot::MISTAKE,
        &any_zero::MISTAKE,
        &no_guard::MISTAKE,
    ],
    disguise: None,
    judging: Judging {
        other_entries: &[
            "canreachend",
            "canreach",
            "canreachlast",
            "canreachlastindex",
            "isreachable",
        ],
        telling_arrays: &[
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
