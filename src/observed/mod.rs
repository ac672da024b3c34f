//! A learner's run as a recording. A language describes the code as a [`program::Program`] and
//! reports [events](log::events). All that is said or drawn is decided here, for every language.

mod chapters;
mod departure;
pub mod ending;
pub mod frame;
pub mod ground;
pub mod log;
pub mod program;
pub mod recording;
mod repeat;
mod roles;
mod rows;
mod study;
mod tell;
#[cfg(test)]
mod tests;
