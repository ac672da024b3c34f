//! One step in words and as a picture.

pub mod picture;
pub mod sentence;
pub mod spelling;
