use crate::exercises::mistakes::Mistake;
use crate::problems::p1024_video_stitching::rules::line_of;
use crate::problems::p1024_video_stitching::solvers::levels::narration::SOLVER as RIGHT;
use crate::problems::shared::intervals::flawed::{Flaw, replay};
use crate::problems::shared::judged::wrong_like;
use crate::problems::solver::Solver;

pub static SOLVER: Solver = wrong_like(
    &RIGHT,
    "1024-late-start",
    "Starts at the first clip",
    "The line begins at 0, and not at the first clip. If no clip starts at 0, the \
            stretch before the first one is never covered.",
    |input| replay(Flaw::LateStart, &RIGHT, line_of, input),
);

pub static MISTAKE: Mistake = Mistake {
    solver: &SOLVER,
    idea: "Find the earliest clip, and cover from there to the end.",
    hint: "Must some clip start at 0?",
    fix: "Start the sweep at 0. The usual test for a gap then finds this one too.",
    right: &RIGHT,
};
