//! The arrays of Practise, of the worksheet, and on which a mistake is first shown.

use super::rules::{fewest_jumps, furthest, longest_jumps};
use crate::problems::input::Input;
use crate::problems::rng::Rng;

/// Fits a phone's screen without panning.
const MOST_CELLS: u32 = 11;

/// The array for one round, counted from 1. Links hold the seed and round, so what they give is fixed.
///
/// Arrays grow by a cell a round. From round 3 on, always taking the longest jump fails, and from
/// round 4 on, about one in four can't be crossed at all.
pub fn round(seed: u32, round: u32) -> Vec<u32> {
    let mut rng = Rng::new(seed, round);
    let size = round.saturating_add(4).min(MOST_CELLS);
    let impossible = round >= 4 && rng.roll(0, 3) == 0;
    let lowest = u32::from(round < 2);
    loop {
        let nums: Vec<u32> = (0..size).map(|_| rng.roll(lowest, (size / 2).min(4))).collect();
        let interesting = match fewest_jumps(&nums) {
            None => impossible && furthest(&nums) > nums.len() / 2,
            Some(fewest) => {
                let misleading = longest_jumps(&nums) != Some(fewest);
                !impossible && fewest >= 2 + size as usize / 9 && misleading == (round >= 3)
            }
        };
        if interesting && nums[0] > 1 {
            return nums;
        }
    }
}

pub fn input_of_round(seed: u32, number: u32) -> Input {
    Input::of_lengths(&round(seed, number))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_link_sets_never_changes() {
        assert_eq!(round(1, 1), [2, 1, 2, 2, 1]);
        assert_eq!(round(1, 5), [3, 1, 4, 2, 2, 0, 1, 0, 0]);
    }

    #[test]
    fn rounds_grow_and_the_longest_jump_fails_on_the_harder_ones() {
        for seed in 0..100 {
            for round in 1..12 {
                let nums = super::round(seed, round);
                assert_eq!(nums.len() as u32, (round + 4).min(MOST_CELLS));
                let fewest = fewest_jumps(&nums);
                let longest_works = fewest.is_some() && longest_jumps(&nums) == fewest;
                assert_eq!(longest_works, round < 3, "{nums:?}");
            }
        }
    }
}
