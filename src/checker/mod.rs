//! The arrays that break a wrong solution: finding them, and making them small.

pub mod case;
pub mod probes;
pub mod shapes;
pub mod shrink;
