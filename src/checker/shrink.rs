//! Shrinks a failing array until no cell can be dropped or lowered.
//!
//! The learner's code runs elsewhere, so this proposes arrays and is told which of them still fail.

use super::case::{Case, Judge};

const SMALL_VALUES: u32 = 16;

#[derive(Clone, Copy)]
enum Cut {
    /// Removes this many cells. Where that is a single cell, `mend` shortens the jumps over it.
    Drop {
        cells: usize,
        mend: bool,
    },
    /// Each small value is tried, because a fault need not come and go in order of size.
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
    smallest: Vec<u32>,
    proposed: Vec<u32>,
    cut: Cut,
    /// Where the next cut is made, and where the last one was.
    at: usize,
    proposed_at: usize,
    improved: bool,
}

impl Shrinker {
    pub fn new(judge: Judge, failing: Vec<u32>) -> Self {
        Self {
            judge,
            cut: Self::first_cut(&failing),
            proposed: failing.clone(),
            smallest: failing,
            at: 0,
            proposed_at: 0,
            improved: false,
        }
    }

    fn first_cut(nums: &[u32]) -> Cut {
        Cut::Drop { cells: (nums.len() / 2).max(1), mend: false }
    }

    /// The array last proposed fails too. The same cut is then tried again in the same place.
    pub fn accept(&mut self) {
        self.smallest.clone_from(&self.proposed);
        (self.at, self.improved) = (self.proposed_at, true);
    }

    pub fn propose(&mut self) -> Proposal {
        if self.at >= self.smallest.len() {
            self.at = 0;
            self.cut = match self.cut {
                Cut::Drop { cells: 1, mend: false } => Cut::Drop { cells: 1, mend: true },
                Cut::Drop { cells: 1, mend: true } => Cut::To(0),
                Cut::Drop { cells, mend } => Cut::Drop { cells: cells / 2, mend },
                Cut::To(SMALL_VALUES) => Cut::Halve,
                Cut::To(value) => Cut::To(value + 1),
                Cut::Halve => Cut::Decrement,
                Cut::Decrement if std::mem::take(&mut self.improved) => {
                    Self::first_cut(&self.smallest)
                }
                Cut::Decrement => return Proposal::Minimal,
            };
        }
        self.proposed_at = self.at;
        self.at += if let Cut::Drop { cells, .. } = self.cut { cells } else { 1 };
        match self.cut_at(self.proposed_at).filter(|nums| self.judge.may_ask(nums)) {
            Some(nums) => {
                self.proposed.clone_from(&nums);
                Proposal::Try(Case::new(self.judge.problem, nums))
            }
            None => Proposal::Pass,
        }
    }

    /// `None` where the result would repeat an array that has been tried.
    fn cut_at(&self, at: usize) -> Option<Vec<u32>> {
        let nums = &self.smallest;
        let lowered = match (self.cut, nums[at]) {
            (Cut::Drop { cells, mend }, _) => {
                let end = nums.len().min(at + cells);
                if at >= cells && nums[at - cells..at] == nums[at..end] {
                    return None;
                }
                let mut rest = [&nums[..at], &nums[end..]].concat();
                if mend {
                    let mut crossing = (0..at).filter(|&i| i + nums[i] as usize > at).peekable();
                    crossing.peek()?;
                    crossing.for_each(|i| rest[i] -= 1);
                }
                return Some(rest);
            }
            (Cut::To(lower), value) if lower < value => lower,
            (Cut::Halve, value) if value / 2 > SMALL_VALUES => value / 2,
            (Cut::Decrement, value) if value > SMALL_VALUES + 1 => value - 1,
            _ => return None,
        };
        let mut nums = nums.clone();
        nums[at] = lowered;
        Some(nums)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::catalogue::{numbered, solvers};
    use crate::problems::forward::generate::generate;
    use crate::problems::problem::Problem;
    use crate::solution::Answer;

    fn shrunk(
        problem: &'static Problem,
        nums: Vec<u32>,
        fails: impl Fn(&Case) -> bool,
    ) -> (Vec<u32>, usize) {
        let (mut shrinker, mut calls) =
            (Shrinker::new(Judge { problem, asks_all: false }, nums), 0);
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
        for (problem, solver) in solvers().filter(|(_, solver)| solver.wrong) {
            let breaks = |nums: &[u32]| problem.is_failed_by(solver, nums);
            let arrays = (0..300).map(|seed| generate("zeros", 20, seed).unwrap());
            let failing: Vec<_> = arrays.filter(|nums| breaks(nums)).collect();
            assert!(!failing.is_empty(), "{}", solver.id);
            for nums in failing {
                let fails = |case: &Case| breaks(&case.nums);
                let (small, _) = shrunk(problem, nums, fails);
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
    fn a_fault_that_needs_a_thousand_cells_shrinks_in_few_calls() {
        let fails = |case: &Case| matches!(case.expected, Answer::Jumps(Some(1002..)));
        let (small, calls) = shrunk(numbered(45).unwrap(), vec![1; 1100], fails);
        assert_eq!(small, [vec![1; 1002], vec![0]].concat());
        assert!(calls < 80, "{calls} calls");
    }
}
