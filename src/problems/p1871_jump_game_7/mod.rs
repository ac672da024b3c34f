//! Problem 1871: with jumps of `minJump` to `maxJump`, onto 0s only, can the end be reached?

pub mod course;
pub mod descriptor;
mod drawing;
mod exercises;
mod mistakes;
mod play;
mod rules;
pub mod samples;
pub mod solvers;
#[cfg(test)]
pub mod tests;
