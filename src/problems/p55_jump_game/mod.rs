//! Problem 55: can the last index be reached?

pub mod course;
pub mod descriptor;
mod exercises;
mod mistakes;
mod rules;
pub mod samples;
pub mod solvers;
#[cfg(test)]
pub mod tests;
