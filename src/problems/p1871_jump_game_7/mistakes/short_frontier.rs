use super::search::{Flaw, replay};
use crate::exercises::mistakes::Mistake;
use crate::problems::p1871_jump_game_7::solvers::bfs::narration::SOLVER as RIGHT;
use crate::problems::shared::judged::wrong_like;
use crate::problems::solver::Solver;

pub static SOLVER: Solver = Solver {
    cost: "O(n²) time, O(n²) space",
    ..wrong_like(
        &RIGHT,
        "1871-short-frontier",
        "Frontier is one short",
        "`farthest` has been scanned already, so a scan that starts on it adds that \
            cell again. Each copy then scans too, and the copies pile up.",
        |input| replay(Flaw::ShortFrontier, input),
    )
};

pub static MISTAKE: Mistake = Mistake {
    solver: &SOLVER,
    idea: "Start each scan at `farthest`, so that nothing is scanned twice.",
    hint: "Its answers are right. Try thirty 0s, with jumps of 1 to 2.",
    fix: "Start the scan one cell after `farthest`.",
    right: &RIGHT,
};
