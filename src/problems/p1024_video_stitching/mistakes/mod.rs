pub mod gap_unseen;
pub mod late_start;
pub mod points;
