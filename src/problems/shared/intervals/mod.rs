//! What problems 1024 and 1326 share: covering a line with the fewest intervals.

pub mod flawed;
pub mod lanes;
pub mod lesson;
pub mod levels;
pub mod line;
pub mod moves;
pub mod play;
pub mod quiz;
pub mod table;
#[cfg(test)]
pub mod tests;
pub mod words;
