use crate::exercises::mistakes::Mistake;
use crate::problems::p1024_video_stitching::rules::line_of;
use crate::problems::p1024_video_stitching::solvers::levels::narration::SOLVER as RIGHT;
use crate::problems::shared::intervals::flawed::{Flaw, replay};
use crate::problems::shared::judged::wrong_like;
use crate::problems::solver::Solver;

pub static SOLVER: Solver = wrong_like(
    &RIGHT,
    "1024-points",
    "Covers points, not stretches",
    "A clip that ends at 2 and one that starts at 3 have every whole second \
            between them, but the film from 2 to 3 is missing.",
    |input| replay(Flaw::Points, &RIGHT, line_of, input),
);

pub static MISTAKE: Mistake = Mistake {
    solver: &SOLVER,
    idea: "A clip from 2 to 4 covers the seconds 2, 3 and 4. Cover every second from 0 to \
        `time`.",
    hint: "Let one clip start just one second after another ends.",
    fix: "A clip's length is its end less its start. The next clip must start by that end.",
    right: &RIGHT,
};
