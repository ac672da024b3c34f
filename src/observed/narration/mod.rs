//! One step in words and as a picture.

mod action;
pub mod conclusion;
pub mod picture;
pub mod sentence;
pub mod spelling;
