use crate::exercises::mistakes::Mistake;
use crate::problems::p1326_minimum_taps::rules::line_of;
use crate::problems::p1326_minimum_taps::solvers::levels::narration::SOLVER as RIGHT;
use crate::problems::shared::intervals::flawed::{Flaw, replay};
use crate::problems::shared::judged::wrong_like;
use crate::problems::solver::Solver;

pub static SOLVER: Solver = wrong_like(
    &RIGHT,
    "1326-dry-start",
    "Never waters the start",
    "The garden begins at 0. If no open tap gets there, the ground before the \
            first one stays dry.",
    |input| replay(Flaw::LateStart, &RIGHT, line_of, input),
);

pub static MISTAKE: Mistake = Mistake {
    solver: &SOLVER,
    idea: "Closed taps are of no use, so begin where the first open one does.",
    hint: "Close the taps near 0, and keep the others away from it.",
    fix: "Start the sweep at 0. The usual test for a gap then finds this one too.",
    right: &RIGHT,
};
