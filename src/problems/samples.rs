//! A problem's own input: named examples, patterns of any size, and what code is tried on.

use serde::Serialize;

use super::format::Format;
use super::input::Input;
use super::rng::Rng;
use crate::error::Error;
use crate::text::{grouped, quoted};

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Samples {
    /// The page opens on the first.
    pub examples: &'static [Example],
    pub patterns: &'static [Pattern],
    /// The pattern that is hardest on a slow solver, and the one for "A random array".
    pub worst: &'static str,
    pub random: &'static str,
    #[serde(skip)]
    pub tests: &'static dyn TestInputs,
}

impl Samples {
    pub fn generate(
        &self,
        format: &Format,
        id: &str,
        size: u32,
        seed: u32,
    ) -> Result<Input, Error> {
        let found = self.patterns.iter().find(|pattern| pattern.id == id);
        let pattern =
            found.ok_or_else(|| Error::new(format!("There is no pattern {}.", quoted(id))))?;
        if !(1..=format.most).contains(&(size as usize)) {
            let most = grouped(format.most);
            return Err(Error::new(format!("The size must be a whole number from 1 to {most}.")));
        }
        Ok(pattern.sized(size, seed))
    }
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Example {
    pub name: &'static str,
    pub nums: &'static [i32],
    pub params: &'static [i32],
}

pub const fn example(name: &'static str, nums: &'static [i32], params: &'static [i32]) -> Example {
    Example { name, nums, params }
}

/// Links hold a pattern, a size and a seed, so what those give is fixed.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Pattern {
    pub id: &'static str,
    pub name: &'static str,
    /// Whether the seed makes a difference.
    pub seeded: bool,
    /// Input of this many items.
    #[serde(skip)]
    pub make: fn(i32, &mut Rng) -> Input,
}

impl Pattern {
    pub fn sized(&self, size: u32, seed: u32) -> Input {
        (self.make)(size as i32, &mut Rng::new(seed, 0))
    }
}

/// LeetCode's limits, as far as they bear on how work grows.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SizeLimits {
    /// In items.
    pub most: u32,
    /// Growth is judged from this size up. Below it, a cap on the values may not yet have shown.
    pub settled: u32,
    /// A cap on the values that growth is judged without, since it would hide the growth.
    pub ignored_cap: Option<u32>,
}

impl SizeLimits {
    pub fn of(format: &Format) -> Self {
        Self { most: format.most as u32, settled: 125, ignored_cap: None }
    }
}

/// The input on which a learner's code is tried. Any that a judge wouldn't give is left out later.
pub trait TestInputs: Sync {
    /// All input up to some size, with the smallest first.
    fn tiny(&self) -> Vec<Input>;

    /// `variety` counts up, and picks the kind of values.
    fn random(&self, rng: &mut Rng, size: u32, variety: u32) -> Input;

    /// A few items with small values, on which a wrong solution has a fair chance.
    fn easy(&self, seed: u32) -> Input {
        self.random(&mut Rng::new(seed, 0), 7, 3)
    }

    /// Of 6 to 8 items, with the shortest first.
    fn small(&self, rng: &mut Rng) -> Vec<Input> {
        (0..900).map(|case| self.random(rng, 6 + case / 300, case)).collect()
    }

    fn of_size(&self, patterns: &[Pattern], size: u32, rng: &mut Rng) -> Vec<Input> {
        usual_of_size(self, patterns, size, rng)
    }

    fn limits(&self, format: &Format) -> SizeLimits {
        SizeLimits::of(format)
    }

    /// The longest paths and the most extreme values. Where there are any, they alone are tried at
    /// the largest sizes, because each takes long there.
    fn extremes(&self, _size: i32, _dice: &mut Rng) -> Vec<Input> {
        Vec::new()
    }

    /// Shapes that are hard on some slow code, and that are not patterns.
    fn traps(&self, _size: i32) -> Vec<Input> {
        Vec::new()
    }

    /// Shapes that tell the problem's slow mistakes apart, by which of them each is slow on. One
    /// should be easy for them all, so that code which is slow for another reason shows as that.
    fn probes(&self, _size: i32) -> Vec<Input> {
        Vec::new()
    }

    /// What is counted besides the patterns. Each position holds the same shape at every size.
    fn counted(&self, size: u32) -> Vec<Input> {
        let random = (0..3).map(|variety| self.random(&mut Rng::new(variety, 0), size, variety));
        self.traps(size as i32).into_iter().chain(random).collect()
    }

    /// The input without one item, and with the jumps over it shortened, if there are any.
    fn without_item(&self, _input: &Input, _at: usize) -> Option<Input> {
        None
    }
}

/// Every pattern, and some random input.
pub fn usual_of_size(
    tests: &(impl TestInputs + ?Sized),
    patterns: &[Pattern],
    size: u32,
    rng: &mut Rng,
) -> Vec<Input> {
    let random = (0..random_count(size)).map(|case| tests.random(rng, size, case));
    patterns.iter().map(|pattern| pattern.sized(size, size)).chain(random).collect()
}

/// For a parameter that must be at least 1.
pub fn half(n: i32) -> i32 {
    (n / 2).max(1)
}

pub fn random_count(size: u32) -> u32 {
    if size <= 100 { 24 } else { 8 }
}

/// Every list of this many of the items, in dictionary order.
pub fn every_list<T: Copy>(length: u32, items: &[T]) -> impl Iterator<Item = Vec<T>> + use<T> {
    let (items, base) = (items.to_vec(), items.len());
    (0..base.pow(length)).map(move |code| {
        (0..length).rev().map(|place| items[code / base.pow(place) % base]).collect()
    })
}
