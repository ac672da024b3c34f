//! Problem 1326: how few taps water the whole garden?

pub mod descriptor;
mod rules;
#[cfg(feature = "site")]
mod samples;
