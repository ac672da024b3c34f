pub mod bfs;
pub mod scan;
pub mod window;
