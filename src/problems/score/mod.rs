//! Problem 1696: jumping forward by 1 to `k`, what is the largest sum of the cells landed on?

pub mod descriptor;
mod rules;
#[cfg(feature = "site")]
mod samples;
mod solvers;
mod sums;
