use super::weak_guard::replay;
use crate::exercises::mistakes::Mistake;
use crate::problems::p1306_jump_game_3::recursion::Guard;
use crate::problems::p1306_jump_game_3::solvers::dfs::narration::SOLVER as RIGHT;
use crate::problems::shared::judged::wrong_like;
use crate::problems::solver::Solver;

pub static SOLVER: Solver = Solver {
    cost: "It may never end",
    ..wrong_like(
        &RIGHT,
        "1306-no-visited",
        "Has no visited set",
        "Jumps go both ways, so they can lead round in a circle. Nothing tells this \
            code that it has been on a cell before, and it goes round until the stack is \
            full.",
        |input| replay(Guard::None, input),
    )
};

pub static MISTAKE: Mistake = Mistake {
    solver: &SOLVER,
    idea: "From each cell, try the left jump and then the right one.",
    hint: "Let two cells jump to each other.",
    fix: "Put each cell in a set when you enter it, and return false for a cell that is in \
        the set.",
    right: &RIGHT,
};
