//! Breadth-first search that empties each group of equal values after its first use.

pub mod narration;

use crate::engine::machine::{Machine, run_to_end};
use crate::engine::tables::{Access, Timestamped};
use crate::problems::p1345_jump_game_4::rules::Grouped;
use crate::problems::shared::search::queue::{Queue, Visits};
use crate::solution::{Answer, Solution};

const NEIGHBOURS: usize = 2;

#[derive(Clone, Copy)]
struct Search {
    /// How many cells have been put in their groups.
    grouped: usize,
    queue: Queue,
    /// The cell last taken from the queue, how many of its targets have been tried, and of how many.
    i: usize,
    tried: usize,
    targets: usize,
    emptied: usize,
    /// The looks that emptied groups would have cost.
    saved: usize,
}

struct Tables {
    visits: Visits,
    /// Has an entry at the first cell of each group that is emptied. Its time is `emptied`.
    empty_groups: Timestamped,
}

impl AsRef<Visits> for Tables {
    fn as_ref(&self) -> &Visits {
        &self.visits
    }
}

impl AsMut<Visits> for Tables {
    fn as_mut(&mut self) -> &mut Visits {
        &mut self.visits
    }
}

#[derive(Clone, Copy)]
enum Event {
    Grouped,
    Took { begins_level: bool },
    Tried { j: isize, is_new: bool },
    Emptied,
}

/// The cells that it finds before it returns.
pub fn visits(cells: &Grouped) -> Visits {
    run_to_end::<Search>(cells).1.visits
}

impl Search {
    fn has_arrived(&self, cells: &Grouped) -> bool {
        self.queue.head > 0 && self.i == cells.last()
    }

    fn is_emptied(&self, cell: usize, cells: &Grouped, tables: &Tables) -> bool {
        tables.empty_groups.get(cells.group_of(cell)[0], self.emptied).is_some()
    }
}

impl Machine for Search {
    type Input = Grouped;
    type Tables = Tables;
    type Event = Event;

    fn start(cells: &Grouped) -> (Self, Tables) {
        let n = cells.arr.len();
        let (queue, visits) = Queue::starting_with(cells.start, n);
        let search = Self { grouped: 0, queue, i: 0, tried: 0, targets: 0, emptied: 0, saved: 0 };
        (search, Tables { visits, empty_groups: Timestamped::new(n) })
    }

    fn step(&mut self, cells: &Grouped, mut tables: Access<Tables>) -> Option<Event> {
        if self.grouped < cells.arr.len() {
            self.grouped += 1;
            return Some(Event::Grouped);
        }
        if self.has_arrived(cells) {
            return None;
        }
        let (i, group) = (self.i, cells.group_of(self.i));
        if self.tried < self.targets {
            let j = match self.tried {
                0 => i as isize - 1,
                1 => i as isize + 1,
                tried => group[tried - NEIGHBOURS] as isize,
            };
            self.tried += 1;
            let is_new = j >= 0 && self.queue.offer(j as usize, i, &mut tables);
            return Some(Event::Tried { j, is_new });
        }
        if self.targets > NEIGHBOURS {
            tables.write(|tables| tables.empty_groups.set(group[0], i, self.emptied));
            (self.emptied, self.targets) = (self.emptied + 1, NEIGHBOURS);
            return Some(Event::Emptied);
        }

        (self.i, self.tried) = (self.queue.take(&tables.visits)?, 0);
        let members = cells.group_of(self.i).len();
        let is_emptied = self.is_emptied(self.i, cells, &tables);
        self.targets = NEIGHBOURS + if is_emptied { 0 } else { members };
        self.saved += if is_emptied && !self.has_arrived(cells) { members } else { 0 };
        Some(Event::Took { begins_level: self.queue.has_begun_level(&tables.visits) })
    }

    fn opens_chapter(&self, event: Event) -> bool {
        match event {
            Event::Grouped => self.grouped == 1,
            _ => matches!(event, Event::Took { begins_level: true }),
        }
    }

    fn work(event: Event) -> usize {
        usize::from(!matches!(event, Event::Emptied))
    }

    fn most_work(cells: &Grouped) -> usize {
        5 * cells.arr.len()
    }

    fn solution(&self, _: &Grouped, Tables { visits, .. }: &Tables) -> Solution {
        visits.solution(Answer::Jumps(Some(visits.at(self.i).jumps)), Some(self.i))
    }
}
