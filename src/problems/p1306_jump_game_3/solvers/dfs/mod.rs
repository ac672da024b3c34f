//! The algorithm and its steps are in `recursion`, which three mistakes share.

pub mod narration;
