//! The calls made so far, as a tree. The call of `go(j)` by `go(i)` has the number `i * n + j`.

use super::plain::Count;
use super::{Memo, Tables};
use crate::engine::notes::shown;
use crate::engine::scene::{Call, Calls, Tree};
use crate::problems::shared::forward::rules::last_target;

pub(super) struct CallsMade<'a> {
    pub memo: Memo,
    pub nums: &'a [u32],
    pub tables: &'a Tables,
}

impl CallsMade<'_> {
    /// `current` is a caller, and the cell that it calls.
    pub fn tree(&self, current: Option<(usize, usize)>) -> Tree {
        let current = current.map(|(caller, cell)| self.number(caller, cell));
        Tree::around(current, self.tables.branches, self)
    }

    fn number(&self, caller: usize, cell: usize) -> usize {
        caller * self.nums.len() + cell
    }

    fn caller_and_cell(&self, call: usize) -> (usize, usize) {
        (call / self.nums.len(), call % self.nums.len())
    }

    /// Whether this call works its cell out, and doesn't find it in the memo.
    fn is_first(&self, call: usize) -> bool {
        let (caller, cell) = self.caller_and_cell(call);
        cell < self.memo.called && self.tables.callers[cell] == caller
    }

    fn answer(&self, cell: usize) -> Option<usize> {
        let is_last = cell == self.nums.len() - 1;
        if is_last { Some(0) } else { self.tables.memo.get(cell, self.memo.returns) }
    }
}

impl Calls for CallsMade<'_> {
    fn caller(&self, call: usize) -> Option<usize> {
        let (caller, _) = self.caller_and_cell(call);
        (call > 0).then(|| self.number(self.tables.callers[caller], caller))
    }

    fn made_by(&self, call: usize) -> usize {
        let ((_, cell), running) = (self.caller_and_cell(call), self.memo.call);
        if !self.is_first(call) {
            return 0;
        }
        let mut latest = running.i;
        match self.answer(cell) {
            Some(_) => latest = last_target(self.nums, cell),
            None if cell == running.i => latest = running.j,
            None => {
                while self.tables.callers[latest] != cell {
                    latest = self.tables.callers[latest];
                }
            }
        }
        latest - cell
    }

    fn nth_made_by(&self, call: usize, index: usize) -> usize {
        let (_, cell) = self.caller_and_cell(call);
        self.number(cell, cell + 1 + index)
    }

    fn describe(&self, call: usize) -> Call {
        let (_, cell) = self.caller_and_cell(call);
        let is_hit = !self.is_first(call) && cell < self.nums.len() - 1;
        let saved =
            Some(self.tables.calls_below[cell]).filter(|&count| is_hit && count != Count::NONE);
        Call {
            name: format!("go({cell})"),
            result: self.answer(cell).map(shown),
            cut_off: saved.map(Count::calls),
            ..Call::default()
        }
    }
}

/// How many calls of the whole run make none of their own.
pub(super) fn branches(nums: &[u32]) -> usize {
    let (mut count, mut reach, mut cell) = (1, 0, 0);
    while cell <= reach && cell < nums.len() - 1 {
        let last = last_target(nums, cell);
        (count, reach) = (count + (last - cell).saturating_sub(1), reach.max(last));
        cell += 1;
    }
    count
}
