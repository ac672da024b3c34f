pub mod dp;
pub mod levels;
