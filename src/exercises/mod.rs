//! What Predict, the proof, the worksheet and the race do in the same way for every problem.

pub mod exercise;
pub mod mistakes;
pub mod moves;
pub mod proof;
pub mod quiz;
pub mod race;
pub mod reasoning;
pub mod worksheet;
