use super::search::{Flaw, replay};
use crate::exercises::mistakes::Mistake;
use crate::problems::p1871_jump_game_7::solvers::bfs::narration::SOLVER as RIGHT;
use crate::problems::shared::judged::wrong_like;
use crate::problems::solver::Solver;

pub static SOLVER: Solver = Solver {
    cost: "O(n²) time, O(n) space",
    ..wrong_like(
        &RIGHT,
        "1871-no-frontier",
        "Has no frontier",
        "A visited set keeps a cell from joining twice, but not from being read. With \
            wide ranges, nearly every cell is read from nearly every cell before it.",
        |input| replay(Flaw::NoFrontier, input),
    )
};

pub static MISTAKE: Mistake = Mistake {
    solver: &SOLVER,
    idea: "It is a search with a visited set, so it must be linear.",
    hint: "Its answers are right. Try twenty 0s, with a very wide range.",
    fix: "Keep the last cell that was scanned, and start each scan after it. The visited \
        set is then not needed.",
    right: &RIGHT,
};
