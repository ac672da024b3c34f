//! Problem 1345: stepping to a neighbour or to any equal value, how few jumps reach the end?

pub mod descriptor;
mod rules;
#[cfg(feature = "site")]
mod samples;
mod solvers;
