use super::rules::{FORMAT, line_of};
use crate::limits::MAX_CELLS;
use crate::problems::cover::levels::story::replay;
use crate::problems::problem::{Disguise, Judging, Problem};
use crate::problems::solver::Solver;

static SOLVER: Solver = Solver {
    id: "1024-levels",
    name: "Levels",
    why: "A clip is a jump: it carries you from its start to any point up to its end. Of the \
          clips that start together only the longest matters, and `reach` holds its length. That \
          array is problem 45, and its levels count the clips.",
    cost: "O(n + time) time, O(time) space",
    work_unit: "clips and points read",
    chapter_unit: "level",
    wrong: false,
    max_cells: MAX_CELLS,
    untraced: None,
    replay: |input| line_of(input).map(replay),
};

pub static PROBLEM: Problem = Problem {
    number: 1024,
    title: "Video Stitching",
    question: "Fewest clips?",
    twist: "Cover a line with clips instead of jumping. Fold them into one array, and it is problem 45 in disguise.",
    format: &FORMAT,
    #[cfg(feature = "site")]
    samples: &super::samples::SAMPLES,
    solvers: &[&SOLVER],
    reference: "1024-levels",
    challenger: None,
    mistakes: &[],
    disguise: Some(Disguise {
        algorithm: "sweep",
        array: "reach",
        unmask: |input| Ok(line_of(input)?.as_jumps()),
    }),
    judging: Judging {
        minds_growth: false,
        objection: |input| {
            (input.params[0] == 0).then_some("time is 0, and problem 1024 promises more")
        },
        ..Judging::of("videoStitching", "int")
    },
};
