pub mod no_frontier;
pub mod no_minimum;
pub mod one_interval;
mod search;
pub mod short_frontier;
