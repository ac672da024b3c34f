use super::search::{Flaw, replay};
use crate::exercises::mistakes::Mistake;
use crate::problems::p1345_jump_game_4::solvers::bfs::narration::SOLVER as RIGHT;
use crate::problems::shared::judged::wrong_like;
use crate::problems::solver::Solver;

pub static SOLVER: Solver = Solver {
    cost: "O(n²) time, O(n) space",
    ..wrong_like(
        &RIGHT,
        "1345-never-emptied",
        "Never empties a group",
        "Each cell joins once, but every member of a group reads the whole group. \
            With m equal values that is m² reads, and only the first m can find \
            anything.",
        |input| replay(Flaw::NeverEmptied, input),
    )
};

pub static MISTAKE: Mistake = Mistake {
    solver: &SOLVER,
    idea: "A map finds the equals at once, and a visited set does the rest.",
    hint: "Its answers are right. Try twenty equal values, and then two others.",
    fix: "Empty a group as soon as one cell has gone through it.",
    right: &RIGHT,
};
