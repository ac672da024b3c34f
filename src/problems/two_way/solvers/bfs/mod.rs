//! Breadth-first search with a queue and a visited set.

pub mod story;

use crate::engine::machine::Machine;
use crate::engine::scene::Board;
use crate::engine::tables::Access;
use crate::problems::search::queue::{Queue, Visits};
use crate::problems::two_way::rules::Track;
use crate::solution::{Answer, Solution};

#[derive(Clone, Copy)]
struct Search {
    queue: Queue,
    /// The cell last taken from the queue, and how many of its two jumps have been tried.
    i: usize,
    tried: usize,
}

#[derive(Clone, Copy)]
enum Event {
    Took { begins_level: bool },
    Tried { j: i32, is_new: bool },
}

impl Search {
    fn has_arrived(&self, track: &Track) -> bool {
        self.queue.head > 0 && track.is_goal(self.i)
    }
}

impl Machine for Search {
    type Input = Track;
    type Tables = Visits;
    type Event = Event;

    fn start(track: &Track) -> (Self, Visits) {
        let (queue, visits) = Queue::starting_with(track.start, track.size());
        (Self { queue, i: track.start, tried: 2 }, visits)
    }

    fn step(&mut self, track: &Track, mut visits: Access<Visits>) -> Option<Event> {
        if self.has_arrived(track) {
            return None;
        }
        if let Some(&j) = track.targets(self.i).get(self.tried) {
            self.tried += 1;
            let is_new = track.cell_at(j).is_some_and(|j| self.queue.offer(j, self.i, &mut visits));
            return Some(Event::Tried { j, is_new });
        }
        (self.i, self.tried) = (self.queue.take(&visits)?, 0);
        Some(Event::Took { begins_level: self.queue.has_begun_level(&visits) })
    }

    fn opens_chapter(&self, event: Event) -> bool {
        matches!(event, Event::Took { begins_level: true })
    }

    fn most_work(track: &Track) -> usize {
        3 * track.size()
    }

    fn solution(&self, track: &Track, visits: &Visits) -> Solution {
        let has_arrived = self.has_arrived(track);
        visits.solution(Answer::Reachable(has_arrived), has_arrived.then_some(self.i))
    }
}
