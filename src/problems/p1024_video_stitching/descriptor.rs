use super::exercises::EXERCISES;
use super::mistakes::{gap_unseen, late_start, points};
use super::rules::{FORMAT, line_of};
use super::solvers::{dp, levels};
use crate::exercises::proof::argument::Argument;
use crate::problems::problem::{Judging, Problem, Reduction, Statement};
use crate::problems::shared::intervals::moves::challenge;

pub static PROBLEM: Problem = Problem {
    number: 1024,
    title: "Video Stitching",
    question: "Fewest clips?",
    statement: Statement {
        rule: "Each pair in `clips` is the start and the end of a clip. Clips may overlap. \
               Return the fewest clips that cover the whole line from 0 to `time`, or -1 if \
               none can.",
        limits: &["1 to 100 clips", "Starts and ends from 0 to 100", "`time` from 1 to 100"],
        clue: "The input is tiny, so even a DP over every clip and every point will do. The \
               difficulty is in the gaps, and not in the speed.",
    },
    variation: "Cover a line with clips instead of jumping. Fold them into one array, and it is problem 45 in disguise.",
    format: &FORMAT,
    solvers: &[&dp::narration::SOLVER, &levels::narration::SOLVER],
    ideas: &[],
    reference: "1024-levels",
    baseline: "1024-dp",
    wrong_solvers: &[&gap_unseen::SOLVER, &late_start::SOLVER, &points::SOLVER],
    game: |input| Box::new(line_of(input)),
    exercises: EXERCISES,
    arguments: &[Argument::against(&levels::narration::SOLVER, |input| challenge(line_of(input)))],
    true_tables: None,
    has_distances: false,
    line: Some(line_of),
    reduction: Some(Reduction {
        algorithm: "sweep",
        array: "reach",
        reduce: |input| line_of(input).as_jumps(),
    }),
    judging: Judging {
        checks_growth: false,
        objection: |input| {
            (input.params[0] == 0).then_some("time is 0, and problem 1024 promises more")
        },
        ..Judging::of("videoStitching", "int")
    },
};
