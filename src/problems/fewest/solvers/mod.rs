//! One folder a solver: `mod.rs` is the algorithm, and `story.rs` is what is said and drawn of it.

pub mod bfs;
pub mod dp;
#[cfg(feature = "full")]
pub mod memo;
pub mod queue;
pub mod sweep;
#[cfg(feature = "full")]
pub mod table;
