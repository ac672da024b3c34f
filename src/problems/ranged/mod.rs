//! Problem 1871: with jumps of `minJump` to `maxJump`, onto 0s only, can the end be reached?

pub mod descriptor;
mod rules;
#[cfg(feature = "site")]
mod samples;
mod solvers;
