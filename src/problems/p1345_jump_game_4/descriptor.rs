use super::exercises::EXERCISES;
use super::mistakes::{last_equal, late_mark, never_emptied};
use super::rules::{FORMAT, Grouped};
use super::solvers::{bfs, scan};
use crate::problems::problem::{Judging, Problem, Statement};

pub static PROBLEM: Problem = Problem {
    number: 1345,
    title: "Jump Game IV",
    question: "Fewest jumps among equals?",
    statement: Statement {
        rule: "You start on index 0 of `arr`. One jump takes you to the cell on the left, to \
               the cell on the right, or to any cell with the same value. Return the fewest \
               jumps that get you to the last index.",
        limits: &["1 to 50,000 cells", "Values from -100,000,000 to 100,000,000"],
        clue: "With 50,000 equal values there are 2.5 billion jumps, so a search can't try them \
               all. The values are too large to index a table with, so use a map.",
    },
    variation: "Make all equal values neighbours. The search stays linear only if each group is emptied after its first use.",
    format: &FORMAT,
    solvers: &[&scan::narration::SOLVER, &bfs::narration::SOLVER],
    ideas: &[],
    reference: "1345-bfs",
    baseline: "1345-scan",
    wrong_solvers: &[&last_equal::SOLVER, &late_mark::SOLVER, &never_emptied::SOLVER],
    game: |input| Box::new(Grouped::new(input)),
    exercises: EXERCISES,
    arguments: &[],
    true_tables: None,
    has_distances: false,
    line: None,
    reduction: None,
    judging: Judging {
        probes: &[&[1, 1, 1, 1, 1], &[4, 1, 2, 3, 5]],
        ..Judging::of("minJumps", "int")
    },
};
