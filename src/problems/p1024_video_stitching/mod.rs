//! Problem 1024: how few clips cover the time from 0 to `time`?

pub mod course;
pub mod descriptor;
mod exercises;
mod mistakes;
mod rules;
pub mod samples;
pub mod solvers;
#[cfg(test)]
pub mod tests;
