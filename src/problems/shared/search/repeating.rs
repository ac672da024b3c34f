//! The queue of a wrong search, which a cell may join many times.

use std::cell::LazyCell;

use crate::engine::scene::{Item, ItemState, LookupRow, Strip, StripKind};

/// How many entries have left the queue and have joined it, and how many cells have been read.
#[derive(Clone, Copy)]
pub struct RepeatingQueue {
    pub head: usize,
    pub tail: usize,
    pub reads: usize,
}

/// The cell of every entry, and of every read.
pub struct Log {
    pub joined: Vec<usize>,
    pub read: Vec<usize>,
}

impl RepeatingQueue {
    /// With index 0 in it.
    pub fn new() -> (Self, Log) {
        (Self { head: 0, tail: 1, reads: 0 }, Log { joined: vec![0], read: Vec::new() })
    }

    pub fn take(&mut self, log: &Log) -> Option<usize> {
        let cell = *log.joined[..self.tail].get(self.head)?;
        self.head += 1;
        Some(cell)
    }

    /// `has_joined` says that this step added the last entry.
    pub fn strip(self, log: &Log, has_joined: bool) -> Strip {
        let item = |id: usize| {
            let state = match id {
                _ if id < self.head => ItemState::LeftFront,
                _ if has_joined && id + 1 == self.tail => ItemState::Joined,
                _ => ItemState::Waiting,
            };
            Item { id, ..Item::of_cell(log.joined[id], state) }
        };
        let (items, length) = ((self.head..self.tail).map(item), self.tail - self.head);
        let mut strip = Strip::new("queue", StripKind::Queue, length, items.clone(), items.rev());
        strip.items.extend(self.head.checked_sub(1).map(item));
        strip
    }
}

/// A row of how often each cell is among these, which shows where work is repeated.
pub fn tally<'a>(name: &'static str, cells: &'a [usize], size: usize) -> LookupRow<'a> {
    let counts = LazyCell::new(move || {
        let mut counts = vec![0_usize; size];
        cells.iter().for_each(|&cell| counts[cell] += 1);
        counts
    });
    LookupRow::new(name, move |cell| (counts[cell] > 0).then(|| counts[cell].to_string()))
}
