//! The largest input that anything takes.

pub const MAX_CELLS: usize = 1_000_000;
/// Keeps the step count of a quadratic run, about 450 million, within 32 bits.
pub const MAX_QUADRATIC_CELLS: usize = 30_000;
/// For a solver that reads a range from each cell. It is about as many steps as that run has.
pub const MAX_PAIRS: usize = 500_000_000;
/// Keeps an index plus a value within 32 unsigned bits, which is all that `usize` has in wasm.
pub const MAX_VALUE: u32 = i32::MAX as u32;
pub const MAX_TEXT_BYTES: usize = 16 << 20;
