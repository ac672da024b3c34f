pub mod last_equal;
pub mod late_mark;
pub mod never_emptied;
mod search;
