use crate::exercises::mistakes::Mistake;
use crate::problems::p1326_minimum_taps::rules::line_of;
use crate::problems::p1326_minimum_taps::solvers::levels::narration::SOLVER as RIGHT;
use crate::problems::shared::intervals::flawed::{Flaw, replay};
use crate::problems::shared::judged::wrong_like;
use crate::problems::solver::Solver;

pub static SOLVER: Solver = wrong_like(
    &RIGHT,
    "1326-joins",
    "Joins neighbouring ranges",
    "One tap waters up to 2, and another from 3. Both points are wet, but the \
            ground between them is dry.",
    |input| replay(Flaw::Joins, &RIGHT, line_of, input),
);

pub static MISTAKE: Mistake = Mistake {
    solver: &SOLVER,
    idea: "Ranges of whole numbers join if one starts just after the other ends.",
    hint: "What does a tap with a range of 0 water?",
    fix: "A tap starts exactly at `k - ranges[k]`. It must meet the one before it, or \
        overlap it.",
    right: &RIGHT,
};
