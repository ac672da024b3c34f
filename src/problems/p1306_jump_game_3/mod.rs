//! Problem 1306: jumping exactly `arr[i]`, left or right, can a 0 be reached from `start`?

pub mod course;
pub mod descriptor;
mod exercises;
mod mistakes;
mod play;
mod recursion;
mod rules;
pub mod samples;
pub mod solvers;
#[cfg(test)]
pub mod tests;
