//! Problem 45: in how few jumps can the last index be reached?

#[cfg(feature = "full")]
pub mod descriptor;
#[cfg(feature = "full")]
mod mistakes;
pub mod rules;
pub mod solvers;
