//! A problem as a game that is played by hand, and marked against the best.

mod advice;
pub mod game;
pub mod rules;
