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
        "1306-start-guard",
        "Guards only the start",
        "A circle need not pass through the start. A path can lead into one, and then \
            never leave it.",
        |input| replay(Guard::Start, input),
    )
};

pub static MISTAKE: Mistake = Mistake {
    solver: &SOLVER,
    idea: "If it comes back to where it began, it is going in a circle. So stop there.",
    hint: "Let the start lead to two other cells that jump to each other.",
    fix: "Guard every cell that has been entered, with a set.",
    right: &RIGHT,
};
