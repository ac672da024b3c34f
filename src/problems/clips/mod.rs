//! Problem 1024: how few clips cover the time from 0 to `time`?

pub mod descriptor;
mod rules;
#[cfg(feature = "site")]
mod samples;
