pub mod deque;
pub mod dp;
pub mod heap;
