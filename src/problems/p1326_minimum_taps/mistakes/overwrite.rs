use crate::exercises::mistakes::Mistake;
use crate::problems::p1326_minimum_taps::rules::line_of;
use crate::problems::p1326_minimum_taps::solvers::levels::narration::SOLVER as RIGHT;
use crate::problems::shared::intervals::flawed::{Flaw, replay};
use crate::problems::shared::judged::wrong_like;
use crate::problems::solver::Solver;

pub static SOLVER: Solver = wrong_like(
    &RIGHT,
    "1326-overwrite",
    "Overwrites a longer reach",
    "Every tap that waters past the left edge starts at 0. A later one of those \
            can end sooner, and then it takes the place of a better tap.",
    |input| replay(Flaw::Overwrites, &RIGHT, line_of, input),
);

pub static MISTAKE: Mistake = Mistake {
    solver: &SOLVER,
    idea: "A later tap stands further right, so it can simply replace an earlier one with \
        the same start.",
    hint: "Let two taps get to 0. Make the first one the wider.",
    fix: "Keep the larger of the old length and the new one.",
    right: &RIGHT,
};
