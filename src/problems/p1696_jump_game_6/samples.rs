use crate::problems::input::Input;
use crate::problems::rng::Rng;
use crate::problems::samples::{Pattern, Samples, TestInputs, every_list, example, half};

pub static SAMPLES: Samples = Samples {
    examples: &[
        example("A bit of everything", &[2, -3, -1, -4, 5, -2, -6, -1, -3, 4], &[3]),
        example("The best next cell is a mistake", &[0, -1, -2, -9, -3, 0], &[2]),
        example("Every cell costs", &[-1, -4, -2, -7, -3, -5, -1], &[3]),
        example("One jump is enough", &[3, -5, -8, -2, 6], &[4]),
        example("A single cell", &[-4], &[1]),
    ],
    patterns: &[
        Pattern {
            id: "falling",
            name: "Falling",
            seeded: false,
            make: |n, _| Input::new((0..n).map(|i| -1 - i * 9_999 / n.max(9_999)), &[half(n)]),
        },
        Pattern {
            id: "rising",
            name: "All ones",
            seeded: false,
            make: |n, _| Input::new((0..n).map(|_| 1), &[half(n)]),
        },
        Pattern {
            id: "lowest",
            name: "As low as can be",
            seeded: false,
            make: |n, _| Input::new((0..n).map(|_| -10_000), &[1]),
        },
        Pattern {
            id: "random",
            name: "Random",
            seeded: true,
            make: |n, rng| random(rng, n, [-9, 5], n.ilog2().max(1) as i32),
        },
    ],
    worst: "falling",
    random: "random",
    tests: &Tests,
};

fn random(rng: &mut Rng, n: i32, [lowest, highest]: [i32; 2], k: i32) -> Input {
    Input::new((0..n).map(|_| rng.between(lowest, highest)), &[k])
}

struct Tests;

impl TestInputs for Tests {
    /// With `k = 1` there would be no choice to get wrong.
    fn easy(&self, seed: u32) -> Input {
        random(&mut Rng::new(seed, 0), 7, [-9, 5], 2)
    }

    fn tiny(&self) -> Vec<Input> {
        let lists = (1..=4).flat_map(|length| every_list(length, &[0, 1, -1, 2, -2]));
        let with_each_k =
            |nums: Vec<i32>| (1..=nums.len() as i32).map(move |k| Input::new(nums.clone(), &[k]));
        lists.flat_map(with_each_k).collect()
    }

    /// Losses that get smaller, and scores that are all equal.
    fn traps(&self, n: i32) -> Vec<Input> {
        vec![
            Input::new((0..n).map(|i| i - n), &[half(n)]),
            Input::new((0..n).map(|_| 0), &[half(n)]),
        ]
    }

    fn extremes(&self, n: i32, rng: &mut Rng) -> Vec<Input> {
        vec![
            Input::new((0..n).map(|_| -10_000), &[1]),
            Input::new((0..n).map(|_| 10_000), &[100_000]),
            random(rng, n, [-10_000, 100], n / 10 + 1),
        ]
    }

    fn random(&self, rng: &mut Rng, size: u32, variety: u32) -> Input {
        let n = size as i32;
        let values = [[-9, 5], [-10_000, 10_000], [-9, 0]][variety as usize % 3];
        let k = rng.between(1, [n + 2, 4][variety as usize % 2]);
        random(rng, n, values, k)
    }
}
