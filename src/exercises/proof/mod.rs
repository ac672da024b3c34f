//! Why a solver is right, as something to try to defeat. Its steps make a trace like any other.

pub mod argument;
pub mod challenge;
pub mod exchange;
