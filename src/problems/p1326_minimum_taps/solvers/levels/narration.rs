use crate::problems::p1326_minimum_taps::rules::{FORMAT, line_of};
use crate::problems::shared::intervals::levels::narration::replay;
use crate::problems::solver::{Limit, Solver, WorkOrder};

pub static SOLVER: Solver = Solver {
    id: "1326-levels",
    name: "Greedy by levels",
    why: "A tap is a jump: it carries you from the left end of what it waters to any point up \
          to the right end. Of the taps that start together only the longest matters, and `reach` \
          holds its length. That array is problem 45, and its levels count the taps.",
    cost: "O(n) time, O(n) space",
    work_unit: "taps and points read",
    chapter_unit: "level",
    wrong: false,
    format: &FORMAT,
    limit: Limit::None,
    work_order: WorkOrder::LeftToRight,
    untraced: None,
    replay: |input| replay(line_of(input)),
};
