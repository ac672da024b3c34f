use crate::problems::input::Input;
use crate::problems::rng::Rng;
use crate::problems::samples::{Pattern, Samples, TestInputs, every_list, example};

pub static SAMPLES: Samples = Samples {
    examples: &[
        example("A bit of everything", &[4, -2, 9, 4, 7, -2, 4, 8, 9, 7], &[]),
        example("A step back is the quickest way", &[5, 1, 2, 3, 8, 5, 6, 7, 9, 8], &[]),
        example("The last equal is not the best", &[1, 2, 1, 3, 4, 1, 5, 6, 3], &[]),
        example("All equal but the last", &[7, 7, 7, 7, 7, 7, 7, 1], &[]),
        example("No two are equal", &[3, -1, 4, 0, 5], &[]),
        example("A single cell", &[0], &[]),
    ],
    patterns: &[
        Pattern {
            id: "crowd",
            name: "All equal but the last two",
            seeded: false,
            make: |n, _| Input::new((0..n).map(|i| 7 + (i + 3 - n).max(0)), &[]),
        },
        Pattern {
            id: "equal",
            name: "All equal",
            seeded: false,
            make: |n, _| Input::new((0..n).map(|_| 7), &[]),
        },
        Pattern {
            id: "turns",
            name: "Two values by turns, and then others",
            seeded: false,
            make: |n, _| Input::new((0..n).map(|i| if i + 3 < n { i % 2 } else { -i - 1 }), &[]),
        },
        Pattern {
            id: "distinct",
            name: "All different",
            seeded: false,
            make: |n, _| Input::new(0..n, &[]),
        },
        Pattern {
            id: "random",
            name: "Random",
            seeded: true,
            make: |n, rng| random(rng, n, n / 3, 1),
        },
    ],
    worst: "crowd",
    random: "random",
    tests: &Tests,
};

fn random(rng: &mut Rng, n: i32, spread: i32, scale: i32) -> Input {
    Input::new((0..n).map(|_| rng.between(-spread, spread) * scale), &[])
}

/// Groups of about ten among single values, where it matters which member is jumped to.
fn mixed(rng: &mut Rng, n: i32) -> Input {
    let value = |i: i32| if rng.roll(0, 1) == 0 { rng.between(-1 - n / 20, -1) } else { i };
    Input::new((0..n).map(value), &[])
}

struct Tests;

impl TestInputs for Tests {
    fn tiny(&self) -> Vec<Input> {
        let lists =
            (1..=5).flat_map(|length| every_list(length, &[0, 1, -1, 2, -2][..length as usize]));
        lists.map(|arr| Input::new(arr, &[])).collect()
    }

    /// A long chain of small groups, and one large group that is met only after many steps.
    fn traps(&self, n: i32) -> Vec<Input> {
        let shape = |value: &dyn Fn(i32) -> i32| Input::new((0..n).map(value), &[]);
        vec![
            shape(&|i| i / 2),
            shape(&|i| i / 3),
            shape(&|i| if i % 2 == 1 && i + 3 < n { -1 } else { i }),
            shape(&|i| if i > n / 4 && i < 3 * n / 4 { -1 } else { i }),
        ]
    }

    /// One large group, a chain of pairs, and no equals at all.
    fn probes(&self, n: i32) -> Vec<Input> {
        let shape = |value: &dyn Fn(i32) -> i32| Input::new((0..n).map(value), &[]);
        vec![shape(&|i| 7 + (i + 3 - n).max(0)), shape(&|i| i / 2), shape(&|i| i)]
    }

    fn easy(&self, seed: u32) -> Input {
        random(&mut Rng::new(seed, 0), 7, 3, 1)
    }

    fn extremes(&self, n: i32, rng: &mut Rng) -> Vec<Input> {
        const MOST: i32 = 100_000_000;
        vec![
            Input::new((0..n).map(|i| if i + 2 < n { MOST } else { n - 1 - i - MOST }), &[]),
            Input::new((0..n).map(|i| i - MOST), &[]),
            mixed(rng, n),
        ]
    }

    fn random(&self, rng: &mut Rng, size: u32, variety: u32) -> Input {
        let n = size as i32;
        if variety % 4 == 3 {
            return mixed(rng, n);
        }
        let (spread, scale) = [(n / 2, 1), (n, 100_000_000 / n), (n / 3, 1)][variety as usize % 4];
        random(rng, n, spread, scale)
    }
}
