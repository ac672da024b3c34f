pub mod best_next;
pub mod front_only;
pub mod window_best;
