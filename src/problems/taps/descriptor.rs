use super::rules::{FORMAT, line_of};
use crate::limits::MAX_CELLS;
use crate::problems::cover::levels::story::replay;
use crate::problems::problem::{Disguise, Judging, Problem};
use crate::problems::solver::Solver;

static SOLVER: Solver = Solver {
    id: "1326-levels",
    name: "Levels",
    why: "A tap is a jump: it carries you from the left end of what it waters to any point up \
          to the right end. Of the taps that start together only the longest matters, and `reach` \
          holds its length. That array is problem 45, and its levels count the taps.",
    cost: "O(n) time, O(n) space",
    work_unit: "taps and points read",
    chapter_unit: "level",
    wrong: false,
    max_cells: MAX_CELLS,
    untraced: None,
    replay: |input| line_of(input).map(replay),
};

pub static PROBLEM: Problem = Problem {
    number: 1326,
    title: "Taps",
    question: "Fewest taps?",
    twist: "Each cell waters both ways. That makes it an interval, and the same fold gives problem 45 again.",
    format: &FORMAT,
    #[cfg(feature = "site")]
    samples: &super::samples::SAMPLES,
    solvers: &[&SOLVER],
    reference: "1326-levels",
    challenger: None,
    mistakes: &[],
    disguise: Some(Disguise {
        algorithm: "sweep",
        array: "reach",
        unmask: |input| Ok(line_of(input)?.as_jumps()),
    }),
    judging: Judging {
        objection: |input| {
            (input.nums.len() < 2).then_some("there is one tap, and problem 1326 promises more")
        },
        ..Judging::of("minTaps", "int")
    },
};
