use super::search::{Flaw, replay};
use crate::exercises::mistakes::Mistake;
use crate::problems::p1345_jump_game_4::solvers::bfs::narration::SOLVER as RIGHT;
use crate::problems::shared::judged::wrong_like;
use crate::problems::solver::Solver;

pub static SOLVER: Solver = Solver {
    cost: "O(n²) time, O(n²) space",
    ..wrong_like(
        &RIGHT,
        "1345-late-mark",
        "Marks cells too late",
        "While a cell waits in the `queue` it is not marked, so others add it again. \
            Each copy then adds its own neighbours, and the copies pile up from level to \
            level.",
        |input| replay(Flaw::LateMark, input),
    )
};

pub static MISTAKE: Mistake = Mistake {
    solver: &SOLVER,
    idea: "A cell is visited when it leaves the queue, so mark it then.",
    hint: "Its answers are right. Try a dozen pairs, as in 1, 1, 2, 2, 3, 3.",
    fix: "Mark a cell as it joins the queue.",
    right: &RIGHT,
};
