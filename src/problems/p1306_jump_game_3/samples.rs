use crate::problems::input::Input;
use crate::problems::rng::Rng;
use crate::problems::samples::{Pattern, Samples, TestInputs, every_list, example};

pub static SAMPLES: Samples = Samples {
    examples: &[
        example("A bit of everything", &[3, 4, 4, 1, 3, 2, 0, 4, 1, 3], &[4]),
        example("Round in a circle", &[2, 0, 2, 1, 2, 3], &[2]),
        example("Away first, and then back", &[0, 2, 1, 1, 1, 5], &[4]),
        example("Both jumps leave the array", &[0, 1, 4, 1, 0], &[2]),
        example("A single cell", &[0], &[0]),
    ],
    patterns: &[
        Pattern {
            id: "far",
            name: "The only 0 is at the far end",
            seeded: false,
            make: |n, _| Input::new((0..n).map(|i| i32::from(i < n - 1)), &[0]),
        },
        Pattern {
            id: "none",
            name: "No 0 at all",
            seeded: false,
            make: |n, _| Input::new((0..n).map(|_| i32::from(n > 1)), &[n / 2]),
        },
        Pattern {
            id: "zigzag",
            name: "Back and forth",
            seeded: false,
            make: |n, _| {
                Input::new((0..n).map(|i| if 2 * i < n { n - 1 - 2 * i } else { 2 * i - n }), &[0])
            },
        },
        Pattern {
            id: "random",
            name: "Random",
            seeded: true,
            make: |n, rng| random(rng, n, n / 2),
        },
    ],
    worst: "far",
    random: "random",
    tests: &Tests,
};

/// With one 0.
fn random(rng: &mut Rng, n: i32, longest: i32) -> Input {
    let (zero, start) = (rng.between(0, n - 1), rng.between(0, n - 1));
    let value = |i: i32| if i == zero { 0 } else { rng.between(1, longest.max(1)) };
    Input::new((0..n).map(value), &[start])
}

struct Tests;

impl TestInputs for Tests {
    fn tiny(&self) -> Vec<Input> {
        let lists =
            (1..=4).flat_map(|length| every_list(length, &Vec::from_iter(0..length as i32)));
        let from_each = |arr: Vec<i32>| {
            (0..arr.len() as i32).map(move |start| Input::new(arr.clone(), &[start]))
        };
        lists.flat_map(from_each).collect()
    }

    /// Many paths lead to each cell, and none to a 0.
    fn traps(&self, n: i32) -> Vec<Input> {
        vec![Input::new((0..n).map(|i| [1, 2, 1, 3, 2][i as usize % 5]), &[0])]
    }

    /// A circle through the start, one that the start leads to, many circles, and a path with none.
    fn probes(&self, n: i32) -> Vec<Input> {
        let ends_meet =
            |start| Input::new((0..n).map(|i| if i == 1 { 1 } else { n - 1 }), &[start]);
        let no_circle = Input::new((0..n).map(|i| if i == n - 1 { 0 } else { n - 1 }), &[0]);
        vec![ends_meet(0), ends_meet(1), Input::new((0..n).map(|_| 1), &[0]), no_circle]
    }

    /// Few random arrays have a path of several jumps that meets no circle.
    fn easy(&self, _: u32) -> Input {
        Input::new([3, 5, 4, 2, 1, 3, 0, 2], &[4])
    }

    fn extremes(&self, n: i32, rng: &mut Rng) -> Vec<Input> {
        let all = |value: i32, zero: i32, start: i32| {
            Input::new((0..n).map(|i| if i == zero { 0 } else { value }), &[start])
        };
        vec![all(n - 1, n - 1, 0), random(rng, n, n / 2), all(1, 0, n - 1), all(2, 1, 0)]
    }

    fn random(&self, rng: &mut Rng, size: u32, variety: u32) -> Input {
        let n = size as i32;
        random(rng, n, [n / 2, 3, n - 1, 2][variety as usize % 4])
    }

    fn without_item(&self, input: &Input, at: usize) -> Option<Input> {
        let (mut rest, at) = (input.clone(), at as i32);
        rest.nums.remove(at as usize);
        rest.params[0] -= i32::from(input.params[0] > at);
        for (cell, value) in (0..).zip(&mut rest.nums) {
            let distance = if cell < at { at - cell } else { cell + 1 - at };
            *value -= i32::from(*value > distance);
        }
        Some(rest)
    }
}
