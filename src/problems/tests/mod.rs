//! What must hold for every solver of every problem, right or wrong.

mod agreement;
mod arguments;
mod brute_force;
mod courses;
mod exercises;
mod games;
mod mistakes;
mod narration;
mod replaying;

pub use brute_force::{BruteForce, fewest_jumps, small_inputs};
pub use narration::{events, frames};
