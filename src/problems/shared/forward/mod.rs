//! The game that problems 55 and 45 share: from index `i`, jump forward by up to `nums[i]`.

pub mod cut_short;
pub mod drawing;
pub mod format;
mod moves;
pub mod play;
pub mod rounds;
pub mod routes;
pub mod rules;
pub mod samples;
pub mod true_tables;
pub mod words;
pub mod wrong_solver;
