//! Problem 1345: stepping to a neighbour or to any equal value, how few jumps reach the end?

pub mod course;
pub mod descriptor;
mod exercises;
mod mistakes;
mod play;
mod rules;
pub mod samples;
pub mod solvers;
#[cfg(test)]
pub mod tests;
