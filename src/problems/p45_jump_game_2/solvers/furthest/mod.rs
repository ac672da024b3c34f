//! The textbook greedy: of the cells in range, jump to the one that reaches furthest.

pub mod narration;

use crate::engine::machine::{Machine, run_to_end};
use crate::engine::tables::{Access, Column};
use crate::problems::shared::forward::rules::{Nums, landing, solution};
use crate::solution::{Answer, Solution};

#[derive(Clone, Copy, Default)]
struct Furthest {
    i: usize,
    jumps: usize,
    /// The last cell read from `i`, and the one that reaches furthest. Both begin as `i`.
    j: usize,
    best: usize,
    /// The furthest cell that has ever been read.
    read: usize,
}

#[derive(Clone, Copy)]
enum Event {
    /// With `best` as it was.
    Compared(usize),
    /// With `i` as it was.
    Jumped(usize),
}

/// The cells on which it stands after index 0, up to the last one or as far as it gets.
pub fn choices(nums: &Nums) -> Vec<usize> {
    let (machine, stops) = run_to_end::<Furthest>(nums);
    machine.path(nums, &stops).split_off(1)
}

impl Furthest {
    /// The loop ends before the last jump, which needs no choice.
    fn path(&self, nums: &[u32], stops: &[usize]) -> Vec<usize> {
        let last = nums.len() - 1;
        let has_last_jump = self.i < last && landing(nums, self.i) >= last;
        stops.iter().copied().chain(has_last_jump.then_some(last)).collect()
    }
}

impl Machine for Furthest {
    type Input = Nums;
    /// Each cell on which it has stood.
    type Tables = Column;
    type Event = Event;

    fn start(nums: &Nums) -> (Self, Column) {
        (Self::default(), Column::starting_with(0, nums.len()))
    }

    fn step(&mut self, nums: &Nums, mut stops: Access<Column>) -> Option<Event> {
        let Self { i, best, .. } = *self;
        let reach = landing(nums, i);
        if reach >= nums.len() - 1 {
            return None;
        }
        if self.j < reach {
            self.j += 1;
            self.read = self.read.max(self.j);
            if landing(nums, self.j) > landing(nums, best) {
                self.best = self.j;
            }
            return Some(Event::Compared(best));
        }
        if best == i {
            return None;
        }
        (self.i, self.j, self.jumps) = (best, best, self.jumps + 1);
        stops.write(|stops| stops.push(best));
        Some(Event::Jumped(i))
    }

    fn opens_chapter(&self, _: Event) -> bool {
        self.j == self.i + 1
    }

    fn work(event: Event) -> usize {
        usize::from(matches!(event, Event::Compared(_)))
    }

    /// The next stop lies past the range that chose this one, so no cell is in three ranges.
    fn most_work(nums: &Nums) -> usize {
        2 * nums.len()
    }

    fn solution(&self, nums: &Nums, stops: &Column) -> Solution {
        let path = Some(self.path(nums, stops)).filter(|path| path.ends_with(&[nums.len() - 1]));
        solution(nums, Answer::Jumps(path.as_ref().map(|path| path.len() - 1)), path)
    }
}
