//! Problem 45: in how few jumps can the last index be reached?

mod arguments;
pub mod course;
pub mod descriptor;
mod exercises;
mod mistakes;
mod rules;
pub mod samples;
pub mod solvers;
#[cfg(test)]
pub mod tests;
