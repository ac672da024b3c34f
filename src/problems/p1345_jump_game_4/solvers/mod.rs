pub mod bfs;
pub mod scan;
