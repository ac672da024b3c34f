//! A learner's run as a recording. A language describes the code as a [`program::Program`] and
//! reports [events](log::events). All that is said or drawn is decided here, for every language.

mod analysis;
mod chapters;
mod difference;
pub mod ending;
pub mod frame;
mod insets;
pub mod log;
mod narration;
pub mod program;
pub mod recording;
pub mod reference;
mod repeat;
mod roles;
mod rows;
#[cfg(test)]
mod tests;
