use super::search::{Flaw, replay};
use crate::exercises::mistakes::Mistake;
use crate::problems::p1871_jump_game_7::solvers::bfs::narration::SOLVER as RIGHT;
use crate::problems::shared::judged::wrong_like;
use crate::problems::solver::Solver;

pub static SOLVER: Solver = wrong_like(
    &RIGHT,
    "1871-no-minimum",
    "Ignores minJump",
    "Starting each scan just after the last one treats short jumps as legal. The \
            cells between `farthest` and `i + minJump` are too near, and may be out of \
            reach for good.",
    |input| replay(Flaw::NoMinimum, input),
);

pub static MISTAKE: Mistake = Mistake {
    solver: &SOLVER,
    idea: "Each scan can simply go on where the last one stopped.",
    hint: "Make the only way across use a jump that is too short.",
    fix: "Start the scan at `i + minJump` when that lies further on.",
    right: &RIGHT,
};
