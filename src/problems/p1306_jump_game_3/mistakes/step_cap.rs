use super::weak_guard::replay;
use crate::exercises::mistakes::Mistake;
use crate::problems::p1306_jump_game_3::recursion::Guard;
use crate::problems::p1306_jump_game_3::solvers::dfs::narration::SOLVER as RIGHT;
use crate::problems::shared::judged::wrong_like;
use crate::problems::solver::Solver;

pub static SOLVER: Solver = Solver {
    cost: "O(2ⁿ) time, O(n) space",
    ..wrong_like(
        &RIGHT,
        "1306-step-cap",
        "Caps the steps",
        "The cap makes it end, and its answers are right. But it tries every path of \
            up to n jumps, and each jump can double their number.",
        |input| replay(Guard::Depth, input),
    )
};

pub static MISTAKE: Mistake = Mistake {
    solver: &SOLVER,
    idea: "No path needs more jumps than there are cells, so stop at that depth.",
    hint: "Its answers are right. Try ten 1s, with no 0.",
    fix: "Mark cells, and not steps. Each cell is then entered once.",
    right: &RIGHT,
};
