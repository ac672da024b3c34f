//! What the searches of problems 1871, 1306 and 1345 share.

pub mod drawing;
pub mod queue;
pub mod repeating;
