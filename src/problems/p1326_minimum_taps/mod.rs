//! Problem 1326: how few taps water the whole garden?

pub mod course;
pub mod descriptor;
mod exercises;
mod mistakes;
mod rules;
pub mod samples;
pub mod solvers;
#[cfg(test)]
pub mod tests;
