//! An argument on one input, with what the reader has picked so far.

use serde::Serialize;

use crate::engine::scene::{Board, SceneBuilder};
use crate::error::Error;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct ChallengeStatus {
    /// As the attribute `path` has it, and in words.
    pub path: Vec<usize>,
    pub label: String,
    /// How many picks the reader has made.
    pub picks: usize,
    /// Whether they have made all that the argument needs.
    pub is_ready: bool,
    /// The step that answers the latest pick.
    pub step: usize,
    /// The step at which the argument fails.
    pub break_step: Option<usize>,
}

pub trait Challenge: Send + Sync {
    fn board(&self) -> &dyn Board;

    /// Takes a whole path. Of one that is refused, it keeps the part that is legal.
    fn follow(&mut self, path: &[usize]) -> Result<(), Error>;

    fn pick(&mut self, pick: usize) -> Result<(), Error>;

    /// Makes the picks that are still needed, in a way that shows the argument well.
    fn suggest(&mut self);

    fn status(&self) -> ChallengeStatus;

    /// How many frames lie between the first and the last.
    fn steps(&self) -> usize;

    /// The first step of each part of the argument.
    fn chapters(&self) -> Vec<usize>;

    fn scene(&self, step: usize) -> SceneBuilder<'_>;
}
