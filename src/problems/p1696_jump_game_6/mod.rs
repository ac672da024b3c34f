//! Problem 1696: jumping forward by 1 to `k`, what is the largest sum of the cells landed on?

pub mod descriptor;
mod mistakes;
mod moves;
mod rules;
pub mod samples;
pub mod solvers;
mod sums;
#[cfg(test)]
pub mod tests;
