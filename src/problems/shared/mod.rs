//! Rules and drawing that more than one problem uses.

pub mod forward;
pub mod intervals;
pub mod judged;
pub mod judgement;
pub mod search;
