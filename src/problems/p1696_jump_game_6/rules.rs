use crate::engine::scene::Board;
use crate::limits::MAX_PAIRS;
use crate::problems::format::{Format, Items, Param};
use crate::problems::input::Input;
use crate::text::grouped;

pub static FORMAT: Format = Format {
    id: 1696,
    rule: "Get to the flag in jumps of 1 to k. Add up the cells that you land on, and score the most.",
    array: "nums",
    items: Items::Numbers,
    unit: "cell",
    most: 100_000,
    lowest: -10_000,
    highest: 10_000,
    params: &[Param::new("k", 1, 100_000)],
    last_index: None,
    fault: |_| None,
};

/// The refusal of a solver that reads up to `k` cells from each.
pub fn too_many_pairs(input: &Input, solver: &str) -> Option<String> {
    let (n, k) = (input.nums.len(), input.params[0] as usize);
    (k.min(n) > MAX_PAIRS / n).then(|| {
        let (n, k, most) = (grouped(n), grouped(k), grouped(MAX_PAIRS));
        format!(
            "The array has {n} cells and k is {k}. The limit for {solver} is an n × k of {most}."
        )
    })
}

pub struct Scores {
    pub nums: Vec<i32>,
    pub k: usize,
}

impl Scores {
    pub fn new(input: Input) -> Self {
        Self { nums: input.nums, k: input.params[0] as usize }
    }

    /// The furthest cell that this one can jump to.
    pub fn last_target(&self, cell: usize) -> usize {
        (cell + self.k).min(self.nums.len() - 1)
    }

    /// The first cell that can jump to this one.
    #[inline(always)]
    pub fn first_source(&self, cell: usize) -> usize {
        cell.saturating_sub(self.k)
    }
}

impl Board for Scores {
    fn size(&self) -> usize {
        self.nums.len()
    }

    fn value(&self, cell: usize) -> i32 {
        self.nums[cell]
    }

    fn is_goal(&self, cell: usize) -> bool {
        cell == self.nums.len() - 1
    }

    fn allows(&self, from: usize, to: usize) -> bool {
        from < to && to <= from + self.k
    }

    fn jump_lengths(&self) -> Option<(usize, usize)> {
        Some((1, self.k))
    }

    fn widest_entry(&self) -> usize {
        let gains: i32 = self.nums.iter().map(|&value| value.max(0)).sum();
        let losses: i32 = self.nums.iter().map(|&value| value.min(0)).sum();
        gains.to_string().len().max(losses.to_string().len())
    }
}
