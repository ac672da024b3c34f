//! What problems 1024 and 1326 share: covering a line with the fewest intervals.

pub mod lanes;
pub mod levels;
pub mod line;
pub mod moves;
#[cfg(test)]
pub mod tests;
