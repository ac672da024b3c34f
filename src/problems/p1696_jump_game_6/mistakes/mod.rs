pub mod best_next;
