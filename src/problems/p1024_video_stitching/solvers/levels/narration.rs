use crate::problems::p1024_video_stitching::rules::{FORMAT, line_of};
use crate::problems::shared::intervals::levels::narration::replay;
use crate::problems::solver::{Limit, Solver, WorkOrder};

pub static SOLVER: Solver = Solver {
    id: "1024-levels",
    name: "Greedy by levels",
    why: "A clip is a jump: it carries you from its start to any point up to its end. Of the \
          clips that start together only the longest matters, and `reach` holds its length. That \
          array is problem 45, and its levels count the clips.",
    cost: "O(n + time) time, O(time) space",
    work_unit: "clips and points read",
    chapter_unit: "level",
    wrong: false,
    format: &FORMAT,
    limit: Limit::None,
    work_order: WorkOrder::LeftToRight,
    untraced: None,
    replay: |input| replay(line_of(input)),
};
