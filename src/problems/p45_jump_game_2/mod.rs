//! Problem 45: in how few jumps can the last index be reached?

mod arguments;
pub mod descriptor;
mod exercises;
pub mod lesson;
mod mistakes;
pub mod play;
mod rules;
pub mod samples;
pub mod solvers;
#[cfg(test)]
pub mod tests;
