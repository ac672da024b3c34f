//! What is drawn above and below the array in a learner's run. Each is chosen once, for the whole run.

pub mod groups;
pub mod intervals;
pub mod strips;
pub mod tree;
