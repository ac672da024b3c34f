//! Breadth-first search with a frontier: no cell up to `farthest` is scanned again.

pub mod story;

use crate::engine::machine::Machine;
use crate::engine::tables::Access;
use crate::problems::ranged::rules::Stones;
use crate::problems::search::queue::{Queue, Visits};
use crate::solution::{Answer, Solution};

#[derive(Clone, Copy)]
struct Search {
    queue: Queue,
    /// The cell last taken from the queue.
    i: usize,
    farthest: usize,
    /// The cells that are left to scan from `i`, up to but not including `end`.
    next: usize,
    end: usize,
}

#[derive(Clone, Copy)]
enum Event {
    Took,
    Scanned { before: usize },
}

impl Search {
    fn has_arrived(&self, stones: &Stones) -> bool {
        self.queue.head > 0 && self.i == stones.last()
    }
}

impl Machine for Search {
    type Input = Stones;
    type Tables = Visits;
    type Event = Event;

    fn start(stones: &Stones) -> (Self, Visits) {
        let (queue, visits) = Queue::starting_with(0, stones.last() + 1);
        (Self { queue, i: 0, farthest: 0, next: 0, end: 0 }, visits)
    }

    fn step(&mut self, stones: &Stones, mut visits: Access<Visits>) -> Option<Event> {
        if self.has_arrived(stones) {
            return None;
        }
        if self.next < self.end {
            let (j, before) = (self.next, self.farthest);
            if stones.is_open(j) {
                self.queue.offer(j, self.i, &mut visits);
            }
            (self.farthest, self.next) = (j, j + 1);
            return Some(Event::Scanned { before });
        }
        self.i = self.queue.take(&visits)?;
        self.next = (self.i + stones.min_jump).max(self.farthest + 1);
        self.end = (self.i + stones.max_jump).min(stones.last()) + 1;
        Some(Event::Took)
    }

    fn opens_chapter(&self, event: Event) -> bool {
        matches!(event, Event::Took)
    }

    fn most_work(stones: &Stones) -> usize {
        2 * stones.last() + 1
    }

    fn solution(&self, stones: &Stones, visits: &Visits) -> Solution {
        let has_arrived = self.has_arrived(stones);
        visits.solution(Answer::Reachable(has_arrived), has_arrived.then_some(self.i))
    }
}
