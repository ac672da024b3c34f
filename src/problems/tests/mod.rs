//! What must hold for every solver of every problem, right or wrong.

mod brute_force;
mod replaying;
mod stories;
