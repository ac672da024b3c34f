pub mod bfs;
pub mod dp;
pub mod furthest;
pub mod memo;
pub mod queue;
pub mod sweep;
pub mod table;
