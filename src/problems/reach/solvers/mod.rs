//! One folder a solver: `mod.rs` is the algorithm, and `story.rs` is what is said and drawn of it.

pub mod goal;
pub mod greedy;
