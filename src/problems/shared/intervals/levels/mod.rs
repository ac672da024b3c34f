//! Folds the intervals into problem 45's array, and then counts that array's levels in one sweep.

pub mod narration;

use super::lanes::Placement;
use super::line::Line;
use crate::engine::machine::{Machine, run_to_end};
use crate::engine::tables::{Access, Column};
use crate::solution::{Answer, Solution};

#[derive(Clone, Copy, Default)]
struct Levels {
    folded: usize,
    /// The points that have been read. `i` is the last of them.
    read: usize,
    farthest: usize,
    /// The point that gave `farthest`.
    leader: usize,
    current_end: usize,
    count: usize,
}

struct Tables {
    /// It changes while intervals are folded in, and no step reads it until that is over.
    reach: Box<[usize]>,
    /// For each level: where it ends, and from level 1 on, where its interval starts.
    ends: Column,
    starts: Column,
    placement: Placement,
}

#[derive(Clone, Copy)]
enum Event {
    Folded,
    Read { before: usize },
    Closed,
}

/// The intervals that it takes, up to the end or to a gap.
pub fn choices(line: &Line) -> Vec<usize> {
    run_to_end::<Levels>(line).1.chosen(line)
}

impl Tables {
    fn chosen(&self, line: &Line) -> Vec<usize> {
        self.starts.iter().filter_map(|&at| line.longest_from(at, line.intervals.len())).collect()
    }
}

impl Machine for Levels {
    type Input = Line;
    type Tables = Tables;
    type Event = Event;

    fn start(line: &Line) -> (Self, Tables) {
        let points = line.last + 1;
        let tables = Tables {
            reach: vec![0; points].into(),
            ends: Column::starting_with(0, points),
            starts: Column::new(points),
            placement: Placement::of(line),
        };
        (Self::default(), tables)
    }

    fn step(&mut self, line: &Line, mut tables: Access<Tables>) -> Option<Event> {
        if let Some(interval) = line.intervals.get(self.folded) {
            self.folded += 1;
            if interval.start < line.last {
                tables.write(|Tables { reach, .. }| {
                    reach[interval.start] = reach[interval.start].max(interval.length());
                });
            }
            return Some(Event::Folded);
        }
        if self.read == self.current_end + 1 {
            if self.farthest == self.current_end {
                return None;
            }
            (self.count, self.current_end) = (self.count + 1, self.farthest);
            tables.write(|tables| {
                tables.ends.push(self.farthest);
                tables.starts.push(self.leader);
            });
            return Some(Event::Closed);
        }
        if self.read == line.last {
            return None;
        }
        let (i, before) = (self.read, self.farthest);
        if i + tables.reach[i] > before {
            (self.farthest, self.leader) = (i + tables.reach[i], i);
        }
        self.read += 1;
        Some(Event::Read { before })
    }

    fn opens_chapter(&self, event: Event) -> bool {
        match event {
            Event::Folded => self.folded == 1,
            Event::Read { .. } => self.read == 1,
            Event::Closed => true,
        }
    }

    fn work(event: Event) -> usize {
        usize::from(!matches!(event, Event::Closed))
    }

    fn most_work(line: &Line) -> usize {
        line.intervals.len() + line.last
    }

    fn solution(&self, line: &Line, tables: &Tables) -> Solution {
        let is_covered = self.current_end >= line.last;
        Solution {
            answer: Answer::Jumps(is_covered.then_some(self.count)),
            path: is_covered.then(|| tables.chosen(line)),
            furthest: self.current_end.min(line.last),
        }
    }
}
