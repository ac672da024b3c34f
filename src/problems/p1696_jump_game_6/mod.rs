//! Problem 1696: jumping forward by 1 to `k`, what is the largest sum of the cells landed on?

pub mod course;
pub mod descriptor;
mod exercises;
mod mistakes;
mod moves;
mod play;
mod rules;
pub mod samples;
pub mod solvers;
mod sums;
#[cfg(test)]
pub mod tests;
