//! What a learner does on an array, and the rulings on it.

#[cfg(feature = "site")]
pub mod lesson;
pub mod play;
pub mod predict;
pub mod race;
#[cfg(feature = "site")]
pub mod rounds;
#[cfg(feature = "site")]
pub mod worksheet;
