//! Shrinks failing input until no item can be dropped, and no number brought nearer to 0.
//!
//! The learner's code runs elsewhere, so this proposes input and is told which still fails.

use super::case::{Case, Judge};
use crate::problems::input::Input;

const SMALL_VALUES: u32 = 16;
const SHORTEST_CLEARED: usize = 64;

#[derive(Clone, Copy)]
enum Cut {
    /// Removes this many items. Where that is a single one, `mend` shortens the jumps over it.
    Drop {
        items: usize,
        mend: bool,
    },
    /// Sets this many numbers to 0. A long array would otherwise need a call for each.
    Clear(usize),
    /// Each small size is tried, because a fault need not come and go in order of size.
    To(u32),
    Halve,
    Decrement,
}

pub enum Proposal {
    Try(Case),
    /// This cut was pointless. Ask again.
    Pass,
    Minimal,
}

pub struct Shrinker {
    judge: Judge,
    smallest: Input,
    proposed: Input,
    cut: Cut,
    /// Where the next cut is made, and where the last one was. The parameters follow the array.
    at: usize,
    proposed_at: usize,
    improved: bool,
}

impl Shrinker {
    pub fn new(judge: Judge, failing: Input) -> Self {
        Self {
            judge,
            cut: Self::first_cut(judge, &failing),
            proposed: failing.clone(),
            smallest: failing,
            at: 0,
            proposed_at: 0,
            improved: false,
        }
    }

    fn first_cut(judge: Judge, input: &Input) -> Cut {
        let items = input.nums.len() / judge.problem.format.width();
        Cut::Drop { items: (items / 2).max(1), mend: false }
    }

    /// The input last proposed fails too. The same cut is then tried again in the same place.
    pub fn accept(&mut self) {
        self.smallest.clone_from(&self.proposed);
        (self.at, self.improved) = (self.proposed_at, true);
    }

    pub fn propose(&mut self) -> Proposal {
        let Input { nums, params } = &self.smallest;
        let spares_params = matches!(self.cut, Cut::Drop { .. } | Cut::Clear(_));
        if self.at >= nums.len() + if spares_params { 0 } else { params.len() } {
            self.at = 0;
            self.cut = match self.cut {
                Cut::Drop { items: 1, mend: false } => Cut::Drop { items: 1, mend: true },
                Cut::Drop { items: 1, mend: true } if nums.len() >= SHORTEST_CLEARED => {
                    Cut::Clear(nums.len())
                }
                Cut::Clear(count) if count / 2 >= SHORTEST_CLEARED => Cut::Clear(count / 2),
                Cut::Drop { items: 1, mend: true } | Cut::Clear(_) => Cut::To(0),
                Cut::Drop { items, mend } => Cut::Drop { items: items / 2, mend },
                Cut::To(SMALL_VALUES) => Cut::Halve,
                Cut::To(size) => Cut::To(size + 1),
                Cut::Halve => Cut::Decrement,
                Cut::Decrement if std::mem::take(&mut self.improved) => {
                    Self::first_cut(self.judge, &self.smallest)
                }
                Cut::Decrement => return Proposal::Minimal,
            };
        }
        let at = self.at;
        let (cut, stride) = match self.cut {
            Cut::Drop { mend: true, .. } => {
                (self.judge.problem.samples().tests.without_item(&self.smallest, at), 1)
            }
            Cut::Drop { items, .. } => {
                let count = items * self.judge.problem.format.width();
                (self.without(at, count), count)
            }
            Cut::Clear(count) => (self.cleared(at, count), count),
            _ => (self.lowered(at), 1),
        };
        (self.proposed_at, self.at) = (at, at + stride);
        match cut.and_then(|input| self.judge.case(input)) {
            Some(case) => {
                self.proposed.clone_from(&case.input);
                Proposal::Try(case)
            }
            None => Proposal::Pass,
        }
    }

    /// `None` where the result would repeat one that has been tried.
    fn without(&self, at: usize, count: usize) -> Option<Input> {
        let Input { nums, params } = &self.smallest;
        let end = nums.len().min(at + count);
        let is_repeat = at >= count && nums[at - count..at] == nums[at..end];
        (!is_repeat).then(|| Input::new([&nums[..at], &nums[end..]].concat(), params))
    }

    fn cleared(&self, at: usize, count: usize) -> Option<Input> {
        let mut input = self.smallest.clone();
        input.nums.iter_mut().skip(at).take(count).for_each(|value| *value = 0);
        (input != self.smallest).then_some(input)
    }

    fn lowered(&self, at: usize) -> Option<Input> {
        let Input { nums, params } = &self.smallest;
        let value = *nums.iter().chain(params).nth(at)?;
        let size = match (self.cut, value.unsigned_abs()) {
            (Cut::To(lower), size) if lower < size => lower,
            (Cut::Halve, size) if size / 2 > SMALL_VALUES => size / 2,
            (Cut::Decrement, size) if size > SMALL_VALUES + 1 => size - 1,
            _ => return None,
        };
        let mut input = self.smallest.clone();
        *input.nums.iter_mut().chain(&mut input.params).nth(at)? = size as i32 * value.signum();
        Some(input)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::catalogue::{numbered, solvers};
    use crate::problems::problem::Problem;
    use crate::problems::shared::forward::samples::generate;
    use crate::solution::Answer;

    fn shrunk(
        problem: &'static Problem,
        input: Input,
        fails: impl Fn(&Case) -> bool,
    ) -> (Input, usize) {
        let (mut shrinker, mut calls) =
            (Shrinker::new(Judge { problem, asks_all: false }, input), 0);
        loop {
            match shrinker.propose() {
                Proposal::Minimal => return (shrinker.smallest, calls),
                Proposal::Pass => {}
                Proposal::Try(case) => {
                    calls += 1;
                    if fails(&case) {
                        shrinker.accept();
                    }
                }
            }
        }
    }

    #[test]
    fn no_cell_of_the_result_can_be_dropped_or_lowered() {
        for (problem, solver) in solvers().filter(|(it, solver)| solver.wrong && it.format.id == 45)
        {
            let breaks = |nums: &[u32]| {
                let input = Input::of_lengths(nums);
                problem.is_fair(&input)
                    && solver.solve(input.clone()).map(|solution| solution.answer)
                        != problem.answer(&input)
            };
            let arrays = (0..300).map(|seed| generate("zeros", 20, seed));
            let failing: Vec<_> = arrays.filter(|nums| breaks(nums)).collect();
            assert!(!failing.is_empty(), "{}", solver.id);
            for nums in failing {
                let fails = |case: &Case| breaks(&case.input.lengths());
                let small = shrunk(problem, Input::of_lengths(&nums), fails).0.lengths();
                assert!(breaks(&small));
                for at in 0..small.len() {
                    let with = |value: &[u32]| [&small[..at], value, &small[at + 1..]].concat();
                    assert!(!breaks(&with(&[])), "{small:?}");
                    let lowered = small[at].checked_sub(1).map(|value| with(&[value]));
                    assert!(!lowered.is_some_and(|nums| breaks(&nums)), "{small:?}");
                }
            }
        }
    }

    #[test]
    fn pairs_are_dropped_whole_and_signs_and_parameters_are_shrunk_too() {
        let has_three = |case: &Case| case.expected == Answer::Jumps(Some(3));
        let clips = Input::new([0, 30, 5, 9, 30, 60, 40, 41, 55, 90], &[88]);
        let small = shrunk(numbered(1024).unwrap(), clips, has_three).0;
        assert_eq!(small.nums.len(), 6);
        assert!(small.params[0] < 88);

        let loses = |case: &Case| matches!(case.expected, Answer::Score(..-20));
        let scores = Input::new([5, -900, 7, -4000, -3000, -8000], &[2]);
        assert_eq!(shrunk(numbered(1696).unwrap(), scores, loses).0, Input::new([-21], &[1]));
    }

    #[test]
    fn a_fault_that_needs_only_length_loses_its_values_in_few_calls() {
        let long = Input::new(vec![-10_000; 100_000], &[7]);
        let (small, calls) = shrunk(numbered(1696).unwrap(), long, |case| case.size > 10_001);
        assert_eq!(small, Input::new(vec![0; 10_002], &[1]));
        assert!(calls < 100, "{calls} calls");
    }

    #[test]
    fn a_fault_that_needs_a_thousand_cells_shrinks_in_few_calls() {
        let fails = |case: &Case| matches!(case.expected, Answer::Jumps(Some(1002..)));
        let (small, calls) = shrunk(numbered(45).unwrap(), Input::of_lengths(&[1; 1100]), fails);
        assert_eq!(small.nums, [vec![1; 1002], vec![0]].concat());
        assert!(calls < 80, "{calls} calls");
    }
}
