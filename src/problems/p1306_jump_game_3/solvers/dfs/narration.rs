use crate::problems::p1306_jump_game_3::recursion::{Guard, replay};
use crate::problems::p1306_jump_game_3::rules::FORMAT;
use crate::problems::solver::{Limit, Solver, WorkOrder};

pub static SOLVER: Solver = Solver {
    id: "1306-dfs",
    name: "DFS with a visited set",
    why: "Follow one jump as far as it leads, and then try the other. `seen` lets each \
        cell be entered once, so this is as fast as BFS, and is accepted. But its path \
        may be long, and it can be 50,000 calls deep.",
    cost: "O(n) time, O(n) space",
    work_unit: "calls",
    chapter_unit: "cell",
    wrong: false,
    format: &FORMAT,
    limit: Limit::None,
    work_order: WorkOrder::LeftToRight,
    untraced: None,
    replay: |input| replay(Guard::Seen, input),
};
