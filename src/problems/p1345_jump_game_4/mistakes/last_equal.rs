use super::search::{Flaw, replay};
use crate::exercises::mistakes::Mistake;
use crate::problems::p1345_jump_game_4::solvers::bfs::narration::SOLVER as RIGHT;
use crate::problems::shared::judged::wrong_like;
use crate::problems::solver::Solver;

pub static SOLVER: Solver = wrong_like(
    &RIGHT,
    "1345-last-equal",
    "Tries only the last equal",
    "Being further right is not being nearer to the end. An equal in the middle \
            can stand next to a value that jumps straight there.",
    |input| replay(Flaw::LastEqual, input),
);

pub static MISTAKE: Mistake = Mistake {
    solver: &SOLVER,
    idea: "Of all the cells with my value, the last is nearest to the end. So keep only \
        that one.",
    hint: "Use a value three times. Put the way to the end beside the middle one.",
    fix: "Keep a list of cells for each value, try them all, and then empty that list.",
    right: &RIGHT,
};
