//! One folder a solver: `mod.rs` is the algorithm, and `story.rs` is what is said and drawn of it.

pub mod bfs;
pub mod dp;
pub mod queue;
pub mod sweep;
