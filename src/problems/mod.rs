//! One folder a problem, with its rules, its solvers and its known mistakes.

#[cfg(feature = "full")]
pub mod catalogue;
pub mod fewest;
pub mod forward;
#[cfg(feature = "full")]
pub mod problem;
pub mod reach;
pub mod solver;
#[cfg(all(test, feature = "site"))]
mod tests;
