//! What a course, its exercises, the proof and the race do in the same way for every problem.

pub mod course;
pub mod exercise;
pub mod lesson;
pub mod mistakes;
pub mod moves;
pub mod play;
pub mod proof;
pub mod quiz;
pub mod race;
pub mod reasoning;
pub mod worksheet;
