//! The same DP, with a deque that keeps the best cell in range at its front.

pub mod narration;

use crate::engine::machine::{Machine, run_to_end};
use crate::engine::tables::{Access, Column, Timestamped};
use crate::problems::p1696_jump_game_6::rules::Scores;
use crate::problems::p1696_jump_game_6::sums::Sums;
use crate::solution::Solution;

#[derive(Clone, Copy)]
struct Sliding {
    i: usize,
    /// The last cell to have a `dp`, and the last to have joined the deque.
    filled: usize,
    joined: usize,
    /// The deque's ends, while it has a length.
    front: usize,
    back: usize,
    length: usize,
    evictions: usize,
}

struct Tables {
    sums: Sums,
    /// The cell that was at the back when each joined.
    ahead: Column,
    /// The cells dropped from the back. Its time is `evictions`.
    evicted: Timestamped,
}

#[derive(Clone, Copy)]
enum Event {
    Expired { cell: usize },
    Filled { begins_row: bool },
    Evicted { cell: usize },
    Joined { behind: Option<usize> },
}

/// The finished table, for whatever is held against it.
pub fn sums(scores: &Scores) -> Sums {
    run_to_end::<Sliding>(scores).1.sums
}

impl Sliding {
    fn holds(&self, cell: usize, tables: &Tables) -> bool {
        (self.front..=self.joined).contains(&cell)
            && tables.evicted.get(cell, self.evictions).is_none()
    }
}

impl Machine for Sliding {
    type Input = Scores;
    type Tables = Tables;
    type Event = Event;

    fn start(scores: &Scores) -> (Self, Tables) {
        let n = scores.nums.len();
        let tables = Tables {
            sums: Sums::new(scores),
            ahead: Column::starting_with(0, n),
            evicted: Timestamped::new(n),
        };
        (Self { i: 0, filled: 0, joined: 0, front: 0, back: 0, length: 1, evictions: 0 }, tables)
    }

    fn step(&mut self, scores: &Scores, mut tables: Access<Tables>) -> Option<Event> {
        let begins_row = self.joined == self.i;
        if begins_row {
            if self.i + 1 == scores.nums.len() {
                return None;
            }
            self.i += 1;
        }
        let Self { i, front, back, .. } = *self;
        if self.filled < i && front < scores.first_source(i) {
            self.front = (front + 1..i).find(|&cell| self.holds(cell, &tables))?;
            self.length -= 1;
            return Some(Event::Expired { cell: front });
        }
        if self.filled < i {
            tables.write(|Tables { sums, .. }| sums.push(sums.dp[front] + scores.nums[i], front));
            self.filled = i;
            return Some(Event::Filled { begins_row });
        }
        if self.length > 0 && tables.sums.dp[back] <= tables.sums.dp[i] {
            tables.write(|tables| tables.evicted.set(back, i, self.evictions));
            (self.back, self.length) = (tables.ahead.at(back), self.length - 1);
            self.evictions += 1;
            return Some(Event::Evicted { cell: back });
        }
        let behind = (self.length > 0).then_some(back);
        tables.write(|tables| tables.ahead.push(back));
        self.front = if behind.is_some() { front } else { i };
        (self.back, self.joined, self.length) = (i, i, self.length + 1);
        Some(Event::Joined { behind })
    }

    fn opens_chapter(&self, event: Event) -> bool {
        matches!(event, Event::Expired { .. } | Event::Filled { begins_row: true })
    }

    /// Joining an empty deque compares nothing.
    fn work(event: Event) -> usize {
        usize::from(!matches!(event, Event::Joined { behind: None }))
    }

    fn most_work(scores: &Scores) -> usize {
        3 * scores.nums.len()
    }

    fn solution(&self, _: &Scores, tables: &Tables) -> Solution {
        tables.sums.solution()
    }
}
