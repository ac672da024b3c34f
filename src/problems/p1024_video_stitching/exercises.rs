//! The questions to predict.

use super::rules::line_of;
use super::solvers::levels;
use crate::exercises::exercise::Exercise;
use crate::problems::shared::intervals::quiz::choices;

pub const EXERCISES: &[Exercise] =
    &[Exercise { solver: &levels::narration::SOLVER, questions: |quiz| choices(quiz, line_of) }];
