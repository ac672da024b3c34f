use super::exercises::EXERCISES;
use super::mistakes::{dry_start, joins, overwrite};
use super::rules::{FORMAT, line_of};
use super::solvers::{dp, levels};
use crate::exercises::proof::argument::Argument;
use crate::problems::problem::{Judging, Problem, Reduction, Statement};
use crate::problems::shared::intervals::moves::challenge;

pub static PROBLEM: Problem = Problem {
    number: 1326,
    title: "Taps",
    question: "Fewest taps?",
    statement: Statement {
        rule: "A tap stands on each point from 0 to `n`. Tap `i` waters the line from `i − \
               ranges[i]` to `i + ranges[i]`. Return the fewest taps that water the whole line \
               from 0 to `n`, or -1 if none can.",
        limits: &["`n` from 1 to 10,000", "Ranges from 0 to 100"],
        clue: "A tap covers at most 201 points, so a DP over each tap's points takes about 2 \
               million steps, and will do. Comparing every pair of taps takes 50 million.",
    },
    variation: "Each cell waters both ways. That makes it an interval, and the same fold gives problem 45 again.",
    format: &FORMAT,
    solvers: &[&dp::narration::SOLVER, &levels::narration::SOLVER],
    ideas: &[],
    reference: "1326-levels",
    baseline: "1326-dp",
    wrong_solvers: &[&overwrite::SOLVER, &joins::SOLVER, &dry_start::SOLVER],
    game: |input| Box::new(line_of(input)),
    exercises: EXERCISES,
    arguments: &[Argument::against(&levels::narration::SOLVER, |input| challenge(line_of(input)))],
    true_tables: None,
    has_distances: true,
    line: Some(line_of),
    reduction: Some(Reduction {
        algorithm: "sweep",
        array: "reach",
        reduce: |input| line_of(input).as_jumps(),
    }),
    judging: Judging {
        objection: |input| {
            (input.nums.len() < 2).then_some("there is one tap, and problem 1326 promises more")
        },
        ..Judging::of("minTaps", "int")
    },
};
