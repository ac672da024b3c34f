//! What the site teaches a problem with. Neither script holds it.

use serde::Serialize;

use super::lesson::Lesson;
use super::mistakes::Mistake;
use super::worksheet::Worksheet;
use crate::problems::input::Input;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Course {
    /// Problems that share a format share one lesson, which is in the course of the format's own problem.
    pub lesson: Option<&'static Lesson>,
    /// What Practise asks of a player.
    pub task: &'static str,
    pub mistakes: &'static [&'static Mistake],
    pub worksheet: Worksheet,
    /// The input of Practise, for a seed and a round from 1. Links hold those, so what it gives is fixed.
    #[serde(skip)]
    pub round: fn(u32, u32) -> Input,
}

/// How many items a round has. They grow by one a round, until they fill a phone's screen.
pub fn round_size(round: u32, first: u32) -> i32 {
    round.saturating_add(first - 1).min(11) as i32
}
