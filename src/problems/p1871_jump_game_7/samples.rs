use crate::problems::input::Input;
use crate::problems::rng::Rng;
use crate::problems::samples::{
    Pattern, Samples, TestInputs, every_list, example, half, usual_of_size,
};

pub static SAMPLES: Samples = Samples {
    examples: &[
        example("A bit of everything", &[0, 0, 1, 0, 0, 1, 0, 0, 1, 1, 0, 0], &[3, 4]),
        example("A wall of 1s", &[0, 0, 0, 1, 1, 1, 0, 0], &[1, 3]),
        example("Open, but always jumped over", &[0, 0, 0, 0, 0, 0, 0, 0], &[3, 3]),
        example("Ranges that overlap", &[0, 0, 0, 0, 0, 0, 0, 0, 0, 0], &[2, 5]),
        example("A single cell", &[0], &[1, 1]),
    ],
    patterns: &[
        Pattern {
            id: "closed",
            name: "Wide ranges, and a closed end",
            seeded: false,
            make: |n, _| Input::new((0..n).map(|i| i32::from(i > 0 && i == n - 1)), &[1, half(n)]),
        },
        Pattern {
            id: "open",
            name: "Wide ranges, all open",
            seeded: false,
            make: |n, _| Input::new((0..n).map(|_| 0), &[1, half(n)]),
        },
        Pattern {
            id: "wall",
            name: "A wall before the end",
            seeded: false,
            make: |n, _| {
                Input::new(
                    (0..n).map(|i| i32::from(i > 0 && i + 1 < n && i + 1 + half(half(n)) >= n)),
                    &[1, half(half(n))],
                )
            },
        },
        Pattern {
            id: "short",
            name: "Short jumps, all open",
            seeded: false,
            make: |n, _| Input::new((0..n).map(|_| 0), &[1, 1]),
        },
        Pattern {
            id: "random",
            name: "Random",
            seeded: true,
            make: |n, rng| random(rng, n, 3, [2, 2 + n.ilog2() as i32 * 2 / 3]),
        },
    ],
    worst: "closed",
    random: "random",
    tests: &Tests,
};

/// About one cell in `odds` holds a 1, but never the first or the last.
fn random(rng: &mut Rng, n: i32, odds: i32, jumps: [i32; 2]) -> Input {
    let bit = |i: i32| i32::from(rng.between(1, odds) == 1 && i > 0 && i < n - 1);
    Input::new((0..n).map(bit), &jumps)
}

/// A string whose last cell is a 0 that can't be reached, since the cells that could jump to it are a
/// hole between reached ones. Random strings are seldom like that.
fn ending_in_hole(rng: &mut Rng, n: i32) -> Option<Input> {
    let least = rng.between(3, 5);
    let most = least + rng.between(1, 2);
    let input = random(rng, n, 3, [least, most]);
    let mut reached = vec![0];
    for cell in (1..n).filter(|&cell| input.nums[cell as usize] == 0) {
        if reached.iter().any(|from| (least..=most).contains(&(cell - from))) {
            reached.push(cell);
        }
    }
    let is_behind = |&from: &i32| (most + 1..=2 * most).contains(&(n - 1 - from));
    let latest = n - 1 - reached[reached.len() - 1];
    ((1..least).contains(&latest) && reached.iter().any(is_behind)).then_some(input)
}

struct Tests;

impl TestInputs for Tests {
    fn tiny(&self) -> Vec<Input> {
        let mut all = Vec::new();
        for bits in (2..=6).flat_map(|length| every_list(length, &[0, 1])) {
            for most in 1..bits.len() as i32 {
                all.extend((1..=most).map(|least| Input::new(bits.clone(), &[least, most])));
            }
        }
        all
    }

    fn of_size(&self, patterns: &[Pattern], size: u32, rng: &mut Rng) -> Vec<Input> {
        let mut all = usual_of_size(self, patterns, size, rng);
        let tries = if size <= 40 { 400 } else { 0 };
        all.extend((0..tries).filter_map(|_| ending_in_hole(rng, size as i32)).take(24));
        all
    }

    /// Every other cell is closed, or all are but the two ends.
    fn traps(&self, n: i32) -> Vec<Input> {
        let shape = |gap: i32| {
            Input::new((0..n).map(|i| i32::from(i % gap > 0 && i < n - 1)), &[2, half(n)])
        };
        vec![shape(2), shape(n)]
    }

    /// All open, with a wide range, with two lengths of jump, and with one.
    fn probes(&self, n: i32) -> Vec<Input> {
        let open = |jumps: [i32; 2]| Input::new((0..n).map(|_| 0), &jumps);
        vec![open([n / 8 + 1, n - 1]), open([1, 2]), open([1, 1])]
    }

    fn easy(&self, seed: u32) -> Input {
        random(&mut Rng::new(seed, 0), 9, 3, [2, 3])
    }

    fn extremes(&self, n: i32, rng: &mut Rng) -> Vec<Input> {
        let open = |jumps: [i32; 2]| Input::new((0..n).map(|_| 0), &jumps);
        let closed = Input::new((0..n).map(|i| i32::from(i == n - 1)), &[1, n - 1]);
        vec![open([1, 1]), closed, random(rng, n, 3, [n / 8 + 1, n / 4]), open([n - 1, n - 1])]
    }

    fn random(&self, rng: &mut Rng, size: u32, variety: u32) -> Input {
        let n = size as i32;
        let most = rng.between(2, [n / 2, 2 * n.ilog2() as i32][variety as usize % 2]);
        let least = rng.between(1, most);
        random(rng, n, 2 + variety as i32 % 3, [least, most])
    }
}
