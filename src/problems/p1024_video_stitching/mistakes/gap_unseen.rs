use crate::exercises::mistakes::Mistake;
use crate::problems::p1024_video_stitching::rules::line_of;
use crate::problems::p1024_video_stitching::solvers::levels::narration::SOLVER as RIGHT;
use crate::problems::shared::intervals::flawed::{Flaw, replay};
use crate::problems::shared::judged::wrong_like;
use crate::problems::solver::Solver;

pub static SOLVER: Solver = wrong_like(
    &RIGHT,
    "1024-gap-unseen",
    "Misses a gap",
    "Problem 45 promises that the end can be reached, and this one does not. At a \
            gap the level ends where it began, but `farthest` goes on to the clips \
            behind the gap, and so gets to the end.",
    |input| replay(Flaw::BlindToGaps, &RIGHT, line_of, input),
);

pub static MISTAKE: Mistake = Mistake {
    solver: &SOLVER,
    idea: "It is problem 45, so use that loop. At the end, check that some clip got as far \
        as `time`.",
    hint: "Leave a gap in the middle, and let a later clip get to the end.",
    fix: "When a level ends and gets no further, return -1 at once.",
    right: &RIGHT,
};
