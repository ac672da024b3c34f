/// The cells that a game is played on.
pub trait Board {
    fn size(&self) -> usize;

    fn value(&self, cell: usize) -> i32;

    fn is_goal(&self, cell: usize) -> bool;

    /// Whether one jump can lead from a cell to another.
    fn allows(&self, from: usize, to: usize) -> bool;

    /// The shortest and the longest jump, where those are the same from every cell.
    fn jump_lengths(&self) -> Option<(usize, usize)> {
        None
    }

    /// The characters in the widest entry of a row, where that is more than an index plus a value.
    fn widest_entry(&self) -> usize {
        0
    }
}
