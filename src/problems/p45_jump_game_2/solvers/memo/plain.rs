//! What the same recursion would do without its memo. The count of calls can double with each cell.

use std::fmt;

use crate::problems::shared::forward::rules::last_target;

/// Exact below this, and otherwise its leading digits.
const EXACT: u64 = 10u64.pow(15);

/// `digits` times ten to the `exponent`.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Count {
    digits: u64,
    exponent: u32,
}

impl Count {
    pub const NONE: Self = Self::exactly(0);
    pub const ONE: Self = Self::exactly(1);

    pub const fn exactly(count: usize) -> Self {
        Self { digits: count as u64, exponent: 0 }
    }

    /// "1 call" or "3 calls".
    pub fn calls(self) -> String {
        format!("{self} {}", if self == Self::ONE { "call" } else { "calls" })
    }

    pub fn plus(self, other: Self) -> Self {
        let exponent = self.exponent.max(other.exponent);
        let scaled = |count: Self| count.digits / 10u64.pow((exponent - count.exponent).min(19));
        match scaled(self) + scaled(other) {
            digits @ ..EXACT => Self { digits, exponent },
            digits => Self { digits: digits / 10, exponent: exponent + 1 },
        }
    }
}

impl fmt::Display for Count {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.exponent == 0 {
            let digits = self.digits.to_string();
            for (at, digit) in digits.chars().enumerate() {
                let comma = if at > 0 && (digits.len() - at).is_multiple_of(3) { "," } else { "" };
                write!(formatter, "{comma}{digit}")?;
            }
            return Ok(());
        }
        let (leading, power) = match (self.digits + EXACT / 200) / (EXACT / 100) {
            100 => (10, self.exponent + 15),
            leading => (leading, self.exponent + 14),
        };
        let raise = |digit: u8| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(usize::from(digit - b'0'));
        let power: String = power.to_string().bytes().filter_map(raise).collect();
        write!(formatter, "about {}.{} × 10{power}", leading / 10, leading % 10)
    }
}

/// For each cell, the calls that `go(cell)` would lead to.
pub fn calls_below(nums: &[u32]) -> Vec<Count> {
    let n = nums.len();
    // A segment tree, since sums by subtraction would lose a small count beside a huge one.
    let (mut sums, mut below) = (vec![Count::NONE; 2 * n], vec![Count::NONE; n]);
    for cell in (0..n).rev() {
        let (mut left, mut right) = (n + cell + 1, n + last_target(nums, cell) + 1);
        while left < right {
            if left % 2 == 1 {
                below[cell] = below[cell].plus(sums[left]);
            }
            if right % 2 == 1 {
                below[cell] = below[cell].plus(sums[right - 1]);
            }
            (left, right) = (left.div_ceil(2), right / 2);
        }
        let (mut node, with_own) = (n + cell, below[cell].plus(Count::ONE));
        while node > 0 {
            sums[node] = sums[node].plus(with_own);
            node /= 2;
        }
    }
    below
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::shared::forward::samples::every_array;

    fn calls(nums: &[u32], i: usize) -> usize {
        let targets = i + 1..nums.len().min(i + nums[i] as usize + 1);
        1 + targets.map(|j| calls(nums, j)).sum::<usize>()
    }

    #[test]
    fn the_count_is_that_of_really_making_the_calls() {
        for nums in (1..=6).flat_map(|length| every_array(length, 3)) {
            for (cell, below) in calls_below(&nums).into_iter().enumerate() {
                assert!(below == Count::exactly(calls(&nums, cell) - 1), "{nums:?}");
            }
        }
    }

    #[test]
    fn with_every_jump_allowed_it_doubles_with_each_cell() {
        let shown = |cells: usize| calls_below(&vec![u32::MAX / 2; cells])[0].to_string();
        assert_eq!(shown(11), "1,023");
        assert_eq!(shown(50), "562,949,953,421,311");
        assert_eq!(shown(51), "about 1.1 × 10¹⁵");
        assert_eq!(shown(10_000), "about 1.0 × 10³⁰¹⁰");
    }
}
