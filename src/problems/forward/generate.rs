//! Arrays made from a pattern, a size and a seed. Links hold those three, so what each gives is fixed.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use serde::Serialize;

use crate::error::Error;
use crate::limits::MAX_CELLS;
use crate::text::quoted;

pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u32, stream: u32) -> Self {
        Self(Pcg32::new(seed.into(), stream.into()))
    }

    /// From `low` to `high` inclusive.
    pub fn roll(&mut self, low: u32, high: u32) -> u32 {
        low + self.0.next_u32() % (high - low + 1)
    }
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Pattern {
    pub id: &'static str,
    pub name: &'static str,
    /// Whether the seed makes a difference.
    pub seeded: bool,
    /// The value of cell `i` of `n`.
    #[serde(skip)]
    value: fn(i: u32, n: u32, &mut Dice) -> u32,
}

pub static PATTERNS: [Pattern; 6] = [
    Pattern { id: "ones", name: "All ones", seeded: false, value: |_, _, _| 1 },
    Pattern {
        id: "leap",
        name: "One giant leap",
        seeded: false,
        value: |i, n, _| if i == 0 { n - 1 } else { 0 },
    },
    Pattern {
        id: "descending",
        name: "Descending trap",
        seeded: false,
        value: |i, n, _| if i + 2 == n { 1 } else { n.saturating_sub(i + 2) },
    },
    Pattern {
        id: "blocked",
        name: "Descending to a dead end",
        seeded: false,
        value: |i, n, _| n.saturating_sub(i + 2),
    },
    Pattern { id: "random", name: "Random", seeded: true, value: |_, _, dice| dice.roll(1, 5) },
    Pattern {
        id: "zeros",
        name: "Random with zeros",
        seeded: true,
        // Longer arrays get longer jumps, or the first few zeros would always block them.
        value: |_, n, dice| dice.roll(0, n.ilog2().max(3)),
    },
];

pub fn generate(pattern: &str, size: usize, seed: u32) -> Result<Vec<u32>, Error> {
    let Some(pattern) = PATTERNS.iter().find(|known| known.id == pattern) else {
        return Err(Error::new(format!("There is no pattern {}.", quoted(pattern))));
    };
    if !(1..=MAX_CELLS).contains(&size) {
        return Err(Error::new("The size must be a whole number from 1 to 1,000,000."));
    }
    let (n, mut dice) = (size as u32, Dice::new(seed, 0));
    Ok((0..n).map(|i| (pattern.value)(i, n, &mut dice)).collect())
}

/// Every array of this length with values up to `highest`, in dictionary order.
pub fn every_array(length: u32, highest: u32) -> impl Iterator<Item = Vec<u32>> {
    let base = highest + 1;
    (0..base.pow(length))
        .map(move |code| (0..length).rev().map(|place| code / base.pow(place) % base).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_link_generates_never_changes() {
        let seven = |pattern| generate(pattern, 7, 1).unwrap();
        assert_eq!(seven("ones"), [1; 7]);
        assert_eq!(seven("leap"), [6, 0, 0, 0, 0, 0, 0]);
        assert_eq!(seven("descending"), [5, 4, 3, 2, 1, 1, 0]);
        assert_eq!(seven("blocked"), [5, 4, 3, 2, 1, 0, 0]);
        assert_eq!(seven("random"), [3, 4, 2, 5, 4, 5, 5]);
        assert_eq!(seven("zeros"), [1, 1, 1, 2, 2, 2, 0]);
    }

    #[test]
    fn sizes_stop_at_the_limits() {
        for pattern in &PATTERNS {
            assert_eq!(generate(pattern.id, 1, 0).unwrap().len(), 1);
            assert!(generate(pattern.id, 0, 0).is_err());
            assert!(generate(pattern.id, MAX_CELLS + 1, 0).is_err());
        }
    }
}
