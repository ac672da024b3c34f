//! Depth-first search by recursion. It is the machine of `1306-dfs`, and with a weaker guard, of three mistakes.

mod narration;

use super::rules::TwoWayArray;
use crate::engine::checkpoints::replay_with;
use crate::engine::machine::Machine;
use crate::engine::replay::Replay;
use crate::engine::scene::Board;
use crate::engine::tables::{Access, Timestamped};
use crate::problems::input::Input;
use crate::solution::{Answer, Solution};

/// Which calls on a cell of the array return false at once.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Guard {
    /// Those on a cell that has been entered before.
    #[default]
    Seen,
    None,
    /// Those that come back to the start.
    Start,
    /// Those that are as many jumps deep as there are cells.
    Depth,
}

pub fn replay(guard: Guard, input: Input) -> Box<dyn Replay> {
    replay_with(TwoWayArray::new(input), |search| Search { guard, ..search })
}

pub fn outcome(answer: Answer) -> String {
    if answer == Answer::Reachable(true) { "a 0 can be reached" } else { "no 0 can be reached" }
        .into()
}

#[derive(Clone, Copy, Default)]
struct Search {
    guard: Guard,
    /// How many calls have got past their tests, and how many of those are still open.
    entered: usize,
    depth: usize,
    /// The latest open call, and how many of its two jumps it has tried.
    top: usize,
    tried: usize,
    answer: Option<Answer>,
}

/// Of each call that got past its tests.
struct Calls {
    cells: Vec<usize>,
    /// Its caller, and how many jumps that had then tried.
    callers: Vec<(usize, usize)>,
    /// Has an entry for each cell that has been entered. Its time is `entered`.
    seen: Timestamped,
}

#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Outside,
    Refused,
    Found,
    Entered { is_new: bool },
}

#[derive(Clone, Copy)]
enum Event {
    Called { from: Option<usize>, i: i32, fate: Fate },
    Returned { call: usize },
}

impl Search {
    fn has_seen(&self, cell: usize, calls: &Calls) -> bool {
        calls.seen.get(cell, self.entered).is_some()
    }

    /// From the top of the stack down.
    fn open_calls(&self, calls: &Calls) -> Vec<usize> {
        let callers = std::iter::successors(Some(self.top), |&call| Some(calls.callers[call].0));
        callers.take(self.depth).collect()
    }

    fn call(&mut self, i: i32, array: &TwoWayArray, calls: &mut Access<Calls>) -> Fate {
        let Some(cell) = array.cell_at(i) else { return Fate::Outside };
        let is_new = !self.has_seen(cell, calls);
        let is_refused = match self.guard {
            Guard::Seen => !is_new,
            Guard::None => false,
            Guard::Start => cell == array.start && !is_new,
            Guard::Depth => self.depth == array.size(),
        };
        if is_refused {
            return Fate::Refused;
        }
        calls.write(|calls| {
            calls.cells.push(cell);
            calls.callers.push((self.top, self.tried));
            if is_new {
                calls.seen.set(cell, 0, self.entered);
            }
        });
        (self.top, self.tried) = (self.entered, 0);
        (self.entered, self.depth) = (self.entered + 1, self.depth + 1);
        if array.is_goal(cell) {
            self.answer = Some(Answer::Reachable(true));
            return Fate::Found;
        }
        // With more open calls than cells, one cell is open twice, and will go the same way for ever.
        if self.depth > array.size() + 1 {
            self.answer = Some(Answer::Stopped);
        }
        Fate::Entered { is_new }
    }
}

impl Machine for Search {
    type Input = TwoWayArray;
    type Tables = Calls;
    type Event = Event;

    fn start(array: &TwoWayArray) -> (Self, Calls) {
        let seen = Timestamped::new(array.size());
        (Self::default(), Calls { cells: Vec::new(), callers: Vec::new(), seen })
    }

    fn step(&mut self, array: &TwoWayArray, mut calls: Access<Calls>) -> Option<Event> {
        if self.answer.is_some() {
            return None;
        }
        if self.tried == 2 {
            let call = self.top;
            ((self.top, self.tried), self.depth) = (calls.callers[call], self.depth - 1);
            self.answer = (self.depth == 0).then_some(Answer::Reachable(false));
            return Some(Event::Returned { call });
        }
        let from = (self.depth > 0).then(|| calls.cells[self.top]);
        let i = from.map_or(array.start as i32, |from| array.targets(from)[self.tried]);
        self.tried += 1;
        Some(Event::Called { from, i, fate: self.call(i, array, &mut calls) })
    }

    fn opens_chapter(&self, event: Event) -> bool {
        matches!(event, Event::Called { fate: Fate::Entered { is_new: true }, .. })
    }

    fn work(event: Event) -> usize {
        usize::from(matches!(event, Event::Called { .. }))
    }

    fn most_work(array: &TwoWayArray) -> usize {
        2 * array.size() + 1
    }

    fn solution(&self, _: &TwoWayArray, calls: &Calls) -> Solution {
        let answer = self.answer.unwrap_or(Answer::Stopped);
        let stops = self.open_calls(calls).into_iter().rev().map(|call| calls.cells[call]);
        let path = (answer == Answer::Reachable(true)).then(|| stops.collect());
        let ends = if path.is_some() { &calls.cells[self.top..] } else { &calls.cells[..] };
        Solution { answer, path, furthest: ends.iter().copied().max().unwrap_or(0) }
    }
}
