use super::rules::FORMAT;
use super::solvers::bfs;
use crate::problems::problem::{Judging, Problem};

pub static PROBLEM: Problem = Problem {
    number: 1345,
    title: "Jump Game IV",
    question: "Fewest jumps among equals?",
    twist: "Make all equal values neighbours. The search stays linear only if each group is emptied after its first use.",
    format: &FORMAT,
    #[cfg(feature = "site")]
    samples: &super::samples::SAMPLES,
    solvers: &[&bfs::story::SOLVER],
    reference: "1345-bfs",
    challenger: None,
    mistakes: &[],
    disguise: None,
    judging: Judging::of("minJumps", "int"),
};
