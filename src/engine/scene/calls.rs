//! Cuts the part around the current call from a tree of calls, however large that is.

use super::insets::{Call, Tree};

const MOST_ROWS: usize = 5;
/// How many levels are given above the current call, and in all.
const LEVELS_ABOVE: usize = 9;
const LEVELS: usize = 14;

/// The calls that have been made by some step, each known by a number.
pub trait Calls {
    fn caller(&self, call: usize) -> Option<usize>;

    /// How many calls it has made.
    fn made_by(&self, call: usize) -> usize;

    fn nth_made_by(&self, call: usize, index: usize) -> usize;

    /// Its name, its result and what it cut off.
    fn describe(&self, call: usize) -> Call;
}

impl Tree {
    /// `branches` counts the calls of the whole run that make none.
    pub fn around(current: Option<usize>, branches: usize, calls: &dyn Calls) -> Self {
        let rows = branches.clamp(1, MOST_ROWS);
        let mut tree = Self { rows, has_callers: false, calls: Vec::new() };
        let callers = std::iter::successors(current, |&call| calls.caller(call));
        if let Some(root) = callers.take(LEVELS_ABOVE + 1).last() {
            tree.has_callers = calls.caller(root).is_some();
            tree.add_latest(root, 0, rows, calls);
            tree.calls.reverse();
        }
        tree.calls.iter_mut().for_each(|call| call.is_current = Some(call.id) == current);
        tree
    }

    /// Adds a call and its latest descendants, last first. Gives the rows that they take.
    fn add_latest(&mut self, id: usize, depth: usize, rows: usize, calls: &dyn Calls) -> usize {
        let (mut left_out, mut taken) = (calls.made_by(id), 0);
        while left_out > 0 && taken < rows && depth + 1 < LEVELS {
            left_out -= 1;
            taken +=
                self.add_latest(calls.nth_made_by(id, left_out), depth + 1, rows - taken, calls);
        }
        self.calls.push(Call { id, depth, left_out, ..calls.describe(id) });
        taken.max(1)
    }
}
