pub mod no_visited;
pub mod start_guard;
pub mod step_cap;
mod weak_guard;
