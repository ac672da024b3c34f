pub mod bfs;
pub mod dfs;
