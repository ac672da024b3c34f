//! The examples, patterns and test inputs of problems 55 and 45.

use super::rounds::input_of_round;
use crate::problems::format::Format;
use crate::problems::input::Input;
use crate::problems::rng::Rng;
use crate::problems::samples::{
    Example, Pattern, Samples, SizeLimits, TestInputs, every_list, example, random_count,
};

pub const fn samples(tests: &'static CappedValues) -> Samples {
    const EXAMPLES: &[Example] = &[
        example("A bit of everything", &[2, 3, 1, 1, 2, 4, 2, 0, 1, 1, 3, 0], &[]),
        example("A zero that blocks", &[2, 3, 2, 1, 0, 4, 2, 1], &[]),
        example("A zero that is jumped over", &[1, 3, 0, 0, 2, 0, 1, 0], &[]),
        example("The longest jump is a mistake", &[3, 1, 5, 1, 1, 1, 1, 0], &[]),
        example("A single cell", &[0], &[]),
    ];
    Samples { examples: EXAMPLES, patterns: &PATTERNS, worst: "descending", random: "zeros", tests }
}

fn cells(n: i32, value: impl FnMut(i32) -> i32) -> Input {
    Input::new((0..n).map(value), &[])
}

static PATTERNS: [Pattern; 6] = [
    Pattern { id: "ones", name: "All ones", seeded: false, make: |n, _| cells(n, |_| 1) },
    Pattern {
        id: "leap",
        name: "One giant leap",
        seeded: false,
        make: |n, _| cells(n, |i| if i == 0 { n - 1 } else { 0 }),
    },
    Pattern {
        id: "descending",
        name: "Descending trap",
        seeded: false,
        make: |n, _| cells(n, |i| if i + 2 == n { 1 } else { (n - i - 2).max(0) }),
    },
    Pattern {
        id: "blocked",
        name: "Descending to a dead end",
        seeded: false,
        make: |n, _| cells(n, |i| (n - i - 2).max(0)),
    },
    Pattern {
        id: "random",
        name: "Random",
        seeded: true,
        make: |n, rng| cells(n, |_| rng.between(1, 5)),
    },
    Pattern {
        id: "zeros",
        name: "Random with zeros",
        seeded: true,
        // Longer arrays get longer jumps, or the first few zeros would always block them.
        make: |n, rng| cells(n, |_| rng.between(0, n.ilog2().max(3) as i32)),
    },
];

/// Every array of this length with values up to `highest`, in dictionary order.
pub fn every_array(length: u32, highest: u32) -> impl Iterator<Item = Vec<u32>> {
    every_list(length, &Vec::from_iter(0..=highest))
}

/// Test inputs within LeetCode's limit on a value.
pub struct CappedValues(pub u32);

fn random(rng: &mut Rng, size: u32, highest: u32) -> Input {
    cells(size as i32, |_| rng.between(0, highest as i32))
}

fn random_limits(size: u32, cap: u32) -> [u32; 4] {
    [size.ilog2(), size / 2, cap, 3]
}

/// The traps that are not patterns: all long jumps, a late zero, and short jumps to a dead end.
fn traps(size: u32, highest: u32) -> [Input; 3] {
    let shape = |value: &dyn Fn(i32) -> i32| cells(size as i32, |i| value(size as i32 - i));
    [
        shape(&|_| highest as i32),
        shape(&|left| i32::from(left != 2)),
        shape(&|left| if left > 3 { 2 } else { 0 }),
    ]
}

impl TestInputs for CappedValues {
    fn easy(&self, seed: u32) -> Input {
        input_of_round(seed, 2)
    }

    fn tiny(&self) -> Vec<Input> {
        let arrays = (1..=5).flat_map(|length| every_array(length, length.min(4)));
        arrays.map(|nums| Input::of_lengths(&nums)).collect()
    }

    fn random(&self, rng: &mut Rng, size: u32, variety: u32) -> Input {
        random(rng, size, random_limits(size, self.0)[variety as usize % 4])
    }

    fn small(&self, rng: &mut Rng) -> Vec<Input> {
        let longer = (0..900).map(|case| random(rng, 6 + case / 300, 2 + case % 7));
        every_array(6, 2).map(|nums| Input::of_lengths(&nums)).chain(longer).collect()
    }

    fn of_size(&self, patterns: &[Pattern], size: u32, rng: &mut Rng) -> Vec<Input> {
        let patterns = patterns.iter().filter(|pattern| pattern.id != "zeros");
        let mut all: Vec<Input> = patterns.map(|pattern| pattern.sized(size, size)).collect();
        all.extend(traps(size, self.0));
        all.extend((0..random_count(size)).map(|case| self.random(rng, size, case)));
        for value in all.iter_mut().flat_map(|input| &mut input.nums) {
            *value = (self.0 as i32).min(*value);
        }
        all
    }

    fn limits(&self, format: &Format) -> SizeLimits {
        let most = 10_000;
        let ignored_cap = Some(self.0).filter(|&cap| cap < most);
        SizeLimits { most, ignored_cap, ..SizeLimits::of(format) }
    }

    /// Values grow with the size.
    fn counted(&self, size: u32) -> Vec<Input> {
        let rng = &mut Rng::new(0, 0);
        let random = random_limits(size, size).map(|limit| random(rng, size, limit));
        traps(size, size).into_iter().chain(random).collect()
    }

    fn without_item(&self, input: &Input, at: usize) -> Option<Input> {
        let mut rest = input.clone();
        rest.nums.remove(at);
        let mut crossing = (0..at).filter(|&i| i + input.nums[i] as usize > at).peekable();
        crossing.peek()?;
        crossing.for_each(|i| rest.nums[i] -= 1);
        Some(rest)
    }
}

#[cfg(test)]
pub fn generate(pattern: &str, size: u32, seed: u32) -> Vec<u32> {
    PATTERNS.iter().find(|known| known.id == pattern).unwrap().sized(size, seed).lengths()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_link_generates_never_changes() {
        let seven = |pattern| generate(pattern, 7, 1);
        assert_eq!(seven("ones"), [1; 7]);
        assert_eq!(seven("leap"), [6, 0, 0, 0, 0, 0, 0]);
        assert_eq!(seven("descending"), [5, 4, 3, 2, 1, 1, 0]);
        assert_eq!(seven("blocked"), [5, 4, 3, 2, 1, 0, 0]);
        assert_eq!(seven("random"), [3, 4, 2, 5, 4, 5, 5]);
        assert_eq!(seven("zeros"), [1, 1, 1, 2, 2, 2, 0]);
    }
}
