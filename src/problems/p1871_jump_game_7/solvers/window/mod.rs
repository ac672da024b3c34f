//! Each cell looks back, and a sliding count says whether any reached cell can jump to it.

pub mod narration;

use crate::engine::machine::Machine;
use crate::engine::tables::Access;
use crate::problems::p1871_jump_game_7::rules::BitString;
use crate::problems::shared::search::queue::{Queue, Visits};
use crate::solution::{Answer, Solution};

#[derive(Clone, Copy)]
struct Window {
    /// The cells that are marked. Nothing is ever taken from it.
    reached: Queue,
    i: usize,
    count: usize,
    /// The reached cell that last entered the window, which gives the path.
    newest: usize,
}

/// The reached cells that entered the window, and that left it.
#[derive(Clone, Copy)]
struct Slid {
    entered: Option<usize>,
    left: Option<usize>,
    /// Its own cell, and the one at each end of the window that lies in the string.
    reads: usize,
}

impl Machine for Window {
    type Input = BitString;
    type Tables = Visits;
    type Event = Slid;

    fn start(bits: &BitString) -> (Self, Visits) {
        let (reached, visits) = Queue::starting_with(0, bits.last() + 1);
        (Self { reached, i: 0, count: 0, newest: 0 }, visits)
    }

    fn step(&mut self, bits: &BitString, mut visits: Access<Visits>) -> Option<Slid> {
        self.i = Some(self.i + 1).filter(|&i| i <= bits.last())?;
        let reached_at =
            |back| self.i.checked_sub(back).filter(|&at| self.reached.has_seen(at, &visits));
        let (entered, left) = (reached_at(bits.min_jump), reached_at(bits.max_jump + 1));
        self.count = self.count + usize::from(entered.is_some()) - usize::from(left.is_some());
        self.newest = entered.unwrap_or(self.newest);
        if self.count > 0 && bits.is_open(self.i) {
            self.reached.offer(self.i, self.newest, &mut visits);
        }
        let reads = 1 + usize::from(self.i >= bits.min_jump) + usize::from(self.i > bits.max_jump);
        Some(Slid { entered, left, reads })
    }

    fn opens_chapter(&self, _: Slid) -> bool {
        self.i == 1
    }

    fn work(slid: Slid) -> usize {
        slid.reads
    }

    fn most_work(bits: &BitString) -> usize {
        3 * bits.last()
    }

    fn solution(&self, bits: &BitString, visits: &Visits) -> Solution {
        let has_arrived = self.reached.has_seen(bits.last(), visits);
        visits.solution(Answer::Reachable(has_arrived), has_arrived.then_some(bits.last()))
    }
}
