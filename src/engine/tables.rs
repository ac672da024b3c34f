//! What a machine's tables are made of, and how a step gets at them.

use std::ops::Deref;

/// A machine's tables, as one step has them.
pub enum Access<'a, T> {
    FirstRun(&'a mut T),
    Replay(&'a T),
}

impl<T> Access<'_, T> {
    /// Does nothing on a replay, which finds everything written already.
    #[inline(always)]
    pub fn write(&mut self, change: impl FnOnce(&mut T)) {
        if let Self::FirstRun(tables) = self {
            change(tables);
        }
    }
}

impl<T> Deref for Access<'_, T> {
    type Target = T;

    #[inline(always)]
    fn deref(&self) -> &T {
        match self {
            Self::FirstRun(tables) => tables,
            Self::Replay(tables) => tables,
        }
    }
}

/// A table that is filled from left to right, up to a length known beforehand.
///
/// The crate is optimised for size, which leaves `Vec`'s `push` as a call. This one is inlined,
/// for the sake of the solvers' inner loops.
pub struct Column {
    slots: Box<[usize]>,
    filled: usize,
}

impl Column {
    pub fn new(capacity: usize) -> Self {
        Self { slots: vec![0; capacity].into_boxed_slice(), filled: 0 }
    }

    pub fn starting_with(first: usize, capacity: usize) -> Self {
        let mut column = Self::new(capacity);
        column.push(first);
        column
    }

    #[inline(always)]
    pub fn push(&mut self, value: usize) {
        self.slots[self.filled] = value;
        self.filled += 1;
    }

    /// Gives this value to every entry up to `last` that has none yet.
    #[inline(always)]
    pub fn fill_through(&mut self, last: usize, value: usize) {
        let (slots, mut filled) = (&mut self.slots[..], self.filled);
        while filled <= last {
            slots[filled] = value;
            filled += 1;
        }
        self.filled = filled;
    }

    pub fn truncate(&mut self, length: usize) {
        self.filled = self.filled.min(length);
    }

    #[inline(always)]
    pub fn at(&self, index: usize) -> usize {
        debug_assert!(index < self.filled);
        self.slots[index]
    }
}

impl Deref for Column {
    type Target = [usize];

    fn deref(&self) -> &[usize] {
        &self.slots[..self.filled]
    }
}

/// A table that is filled in any order. Each entry notes when, so a replay doesn't see it early.
///
/// A time is any count, kept by the machine, that only grows.
pub struct Timestamped {
    values: Box<[usize]>,
    times: Box<[usize]>,
}

impl Timestamped {
    const NEVER: usize = usize::MAX;

    pub fn new(size: usize) -> Self {
        Self { values: vec![0; size].into(), times: vec![Self::NEVER; size].into() }
    }

    #[inline(always)]
    pub fn set(&mut self, index: usize, value: usize, now: usize) {
        debug_assert!(self.times[index] == Self::NEVER);
        (self.values[index], self.times[index]) = (value, now);
    }

    /// The entry, if it was set before `now`.
    #[inline(always)]
    pub fn get(&self, index: usize, now: usize) -> Option<usize> {
        if self.times[index] < now { Some(self.values[index]) } else { None }
    }

    /// Every entry as it ends up, with 0 for those never set.
    pub fn values(&self) -> &[usize] {
        &self.values
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stamped_entry_shows_only_after_its_time() {
        let mut table = Timestamped::new(3);
        table.set(2, 20, 0);
        table.set(0, 10, 1);
        let as_of = |now| [0, 1, 2].map(|index| table.get(index, now));
        assert_eq!(as_of(0), [None, None, None]);
        assert_eq!(as_of(1), [None, None, Some(20)]);
        assert_eq!(as_of(2), [Some(10), None, Some(20)]);
    }
}
