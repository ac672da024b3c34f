//! The arrays of Practise, of the worksheet, and on which a mistake is first shown.

use crate::problems::catalogue::named;
use crate::problems::dice::Dice;
use crate::problems::forward::rules::{fewest_jumps, furthest, longest_jumps};
use crate::problems::input::Input;

/// Fits a phone's screen without panning.
const MOST_CELLS: u32 = 11;

/// The array for one round, counted from 1. Links hold the seed and round, so what they give is fixed.
///
/// Arrays grow by a cell a round. From round 3 on, always taking the longest jump fails, and from
/// round 4 on, about one in four can't be crossed at all.
pub fn exercise(seed: u32, round: u32) -> Vec<u32> {
    let mut dice = Dice::new(seed, round);
    let size = round.saturating_add(4).min(MOST_CELLS);
    let impossible = round >= 4 && dice.roll(0, 3) == 0;
    let lowest = u32::from(round < 2);
    loop {
        let nums: Vec<u32> = (0..size).map(|_| dice.roll(lowest, (size / 2).min(4))).collect();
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

/// A short array that can be crossed, on which a wrong solver happens to be right.
pub fn innocent(id: &str) -> Option<Vec<u32>> {
    let (problem, solver) = named(id)?;
    (0..100)
        .map(|seed| exercise(seed, 2))
        .find(|nums| !problem.is_failed_by(solver, &Input::of_lengths(nums)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_link_sets_never_changes() {
        assert_eq!(exercise(1, 1), [2, 1, 2, 2, 1]);
        assert_eq!(exercise(1, 5), [3, 1, 4, 2, 2, 0, 1, 0, 0]);
    }

    #[test]
    fn every_mistake_is_right_on_some_array() {
        for (problem, solver) in crate::problems::catalogue::solvers().filter(|(_, at)| at.wrong) {
            let input = Input::of_lengths(&innocent(solver.id).unwrap());
            assert_eq!(problem.answer(&input), Ok(solver.solve(input).unwrap().answer));
        }
    }

    #[test]
    fn rounds_grow_and_the_longest_jump_fails_on_the_harder_ones() {
        for seed in 0..100 {
            for round in 1..12 {
                let nums = exercise(seed, round);
                assert_eq!(nums.len() as u32, (round + 4).min(MOST_CELLS));
                let fewest = fewest_jumps(&nums);
                let longest_works = fewest.is_some() && longest_jumps(&nums) == fewest;
                assert_eq!(longest_works, round < 3, "{nums:?}");
            }
        }
    }
}
