//! What a problem supplies, so that a learner can predict one of its solvers.

use serde::Serialize;

use super::quiz::{Question, Quiz};
use crate::problems::solver::{Solver, id_of};

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Exercise {
    #[serde(serialize_with = "id_of")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub solver: &'static Solver,
    /// Every question that is worth asking about a run. Only a few are asked.
    #[serde(skip)]
    pub questions: fn(&Quiz) -> Vec<Question>,
}
