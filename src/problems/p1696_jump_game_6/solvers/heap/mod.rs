//! The same DP, with a heap that has the best cell on top. A cell leaves only when it is there and too old.

pub mod narration;

use crate::engine::machine::Machine;
use crate::engine::tables::{Access, Timestamped};
use crate::problems::p1696_jump_game_6::rules::Scores;
use crate::problems::p1696_jump_game_6::sums::Sums;
use crate::solution::Solution;

#[derive(Clone, Copy, Default)]
struct Heaped {
    i: usize,
    /// The last cell to have a `dp`, and the last to have joined the heap.
    filled: usize,
    joined: usize,
    top: usize,
    pops: usize,
}

struct Tables {
    sums: Sums,
    /// It changes as the run goes on, so only the first run reads it.
    heap: Vec<usize>,
    /// For each push and pop: the top after it, and how many pairs it compared.
    changes: Vec<(usize, usize)>,
    /// The cells that have left. Its time is `pops`.
    popped: Timestamped,
}

#[derive(Clone, Copy)]
enum Event {
    Expired { cell: usize, compared: usize, begins_row: bool },
    Filled { begins_row: bool },
    Joined { compared: usize },
}

/// Of equal scores the older is on top, as in the listings.
fn is_above(dp: &[i32], one: usize, other: usize) -> bool {
    dp[one] > dp[other] || dp[one] == dp[other] && one < other
}

/// The standard library's heap can't say how many pairs it compares, which is this solver's work.
impl Tables {
    fn push(&mut self, cell: usize) {
        let (heap, mut compared) = (&mut self.heap, 0);
        let mut at = heap.len();
        heap.push(cell);
        while at > 0 {
            let parent = (at - 1) / 2;
            compared += 1;
            if !is_above(&self.sums.dp, cell, heap[parent]) {
                break;
            }
            heap.swap(at, parent);
            at = parent;
        }
        self.changes.push((heap[0], compared));
    }

    /// The cell before `i` is in range and stays, so the heap is never left empty.
    fn pop(&mut self) {
        let (heap, mut at, mut compared) = (&mut self.heap, 0, 0);
        heap.swap_remove(0);
        loop {
            let mut best = at;
            for child in 2 * at + 1..heap.len().min(2 * at + 3) {
                compared += 1;
                if is_above(&self.sums.dp, heap[child], heap[best]) {
                    best = child;
                }
            }
            if best == at {
                break;
            }
            heap.swap(at, best);
            at = best;
        }
        self.changes.push((heap[0], compared));
    }
}

impl Heaped {
    /// Reads the push or pop that has just been counted, and gives its work.
    fn follow_change(&mut self, tables: &Tables) -> usize {
        let compared;
        (self.top, compared) = tables.changes[self.joined + self.pops - 1];
        compared
    }
}

impl Machine for Heaped {
    type Input = Scores;
    type Tables = Tables;
    type Event = Event;

    fn start(scores: &Scores) -> (Self, Tables) {
        let (sums, popped) = (Sums::new(scores), Timestamped::new(scores.nums.len()));
        (Self::default(), Tables { sums, heap: vec![0], changes: Vec::new(), popped })
    }

    fn step(&mut self, scores: &Scores, mut tables: Access<Tables>) -> Option<Event> {
        let begins_row = self.joined == self.i;
        if begins_row {
            self.i = Some(self.i + 1).filter(|&i| i < scores.nums.len())?;
        }
        let Self { i, top, .. } = *self;
        if self.filled == i {
            tables.write(|tables| tables.push(i));
            self.joined = i;
            return Some(Event::Joined { compared: self.follow_change(&tables) });
        }
        if top < scores.first_source(i) {
            tables.write(|tables| {
                tables.popped.set(top, i, self.pops);
                tables.pop();
            });
            self.pops += 1;
            return Some(Event::Expired {
                cell: top,
                compared: self.follow_change(&tables),
                begins_row,
            });
        }
        tables.write(|Tables { sums, .. }| sums.push(sums.dp[top] + scores.nums[i], top));
        self.filled = i;
        Some(Event::Filled { begins_row })
    }

    fn opens_chapter(&self, event: Event) -> bool {
        matches!(
            event,
            Event::Expired { begins_row: true, .. } | Event::Filled { begins_row: true }
        )
    }

    fn work(event: Event) -> usize {
        match event {
            Event::Expired { compared, .. } => 1 + compared,
            Event::Filled { .. } => 1,
            Event::Joined { compared } => compared,
        }
    }

    fn most_work(Scores { nums, .. }: &Scores) -> usize {
        nums.len() * (2 + 3 * nums.len().ilog2() as usize)
    }

    fn solution(&self, _: &Scores, tables: &Tables) -> Solution {
        tables.sums.solution()
    }
}
