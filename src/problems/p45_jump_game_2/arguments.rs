//! Why the greedy solver and the search by levels are right, and two greedy rules are not.

use super::mistakes::biggest_value::{self, BiggestValue};
use super::mistakes::longest_jump::{self, LongestJump};
use super::solvers::{bfs, furthest};
use crate::exercises::proof::argument::Argument;
use crate::exercises::proof::exchange::{Exchange, Rule};
use crate::problems::shared::forward::cut_short::{Claim, Hunt};
use crate::problems::shared::forward::rules::Nums;
use crate::problems::shared::forward::wrong_solver::choices;

pub const ARGUMENTS: &[Argument] = &[
    Argument::against(&furthest::narration::SOLVER, |input| {
        Exchange::against(&FURTHEST, Nums::new(input), furthest::choices)
    }),
    Argument::against(&longest_jump::SOLVER, |input| {
        Exchange::against(&LONGEST_JUMP, Nums::new(input), choices::<LongestJump>)
    }),
    Argument::against(&biggest_value::SOLVER, |input| {
        Exchange::against(&BIGGEST_VALUE, Nums::new(input), choices::<BiggestValue>)
    }),
    Argument {
        id: "levels",
        title: "Try to mix the levels",
        solver: &bfs::narration::SOLVER,
        challenge: |input| Hunt::open(Claim::Levels, input),
    },
];

static FURTHEST: Rule = Rule {
    is_right: true,
    plan: "Greedy always jumps to the cell that reaches furthest.",
    moral: "On any array, greedy's cell reaches at least as far as any other in range.",
};

static LONGEST_JUMP: Rule = Rule {
    is_right: false,
    plan: "This rule always takes the longest jump.",
    moral: "The cell that is furthest need not be the one that reaches furthest.",
};

static BIGGEST_VALUE: Rule = Rule {
    is_right: false,
    plan: "This rule jumps to the biggest value in range.",
    moral: "A cell further along can reach further with the same value, or a smaller one.",
};
