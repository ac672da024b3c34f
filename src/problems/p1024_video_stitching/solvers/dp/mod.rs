//! Dynamic programming: for each point, every clip is tried as the last one.

pub mod narration;

use crate::engine::machine::Machine;
use crate::engine::notes::INFINITY;
use crate::engine::tables::{Access, Column};
use crate::problems::shared::intervals::lanes::Placement;
use crate::problems::shared::intervals::line::{Interval, Line};
use crate::problems::shared::intervals::table;
use crate::solution::Solution;

#[derive(Clone, Copy)]
struct Dp {
    /// The point and the clip last read. `i` is 0 until the first.
    i: usize,
    k: usize,
    /// `dp[i]` so far, and the clip that gave it.
    best: usize,
    via: usize,
}

struct Tables {
    dp: Column,
    via: Column,
    placement: Placement,
}

#[derive(Clone, Copy)]
struct Tried {
    before: usize,
    is_over_point: bool,
}

impl Machine for Dp {
    type Input = Line;
    type Tables = Tables;
    type Event = Tried;

    fn start(line: &Line) -> (Self, Tables) {
        let [dp, via] = [0; 2].map(|first| Column::starting_with(first, line.last + 1));
        let machine = Self { i: 0, k: line.intervals.len() - 1, best: 0, via: 0 };
        (machine, Tables { dp, via, placement: Placement::of(line) })
    }

    fn step(&mut self, line: &Line, mut tables: Access<Tables>) -> Option<Tried> {
        let last_clip = line.intervals.len() - 1;
        if self.k < last_clip {
            self.k += 1;
        } else if self.i < line.last {
            (self.i, self.k, self.best) = (self.i + 1, 0, INFINITY);
        } else {
            return None;
        }
        let (Interval { start, end }, before) = (line.intervals[self.k], self.best);
        let is_over_point = start < self.i && self.i <= end;
        if is_over_point && tables.dp.at(start).saturating_add(1) < before {
            (self.best, self.via) = (tables.dp.at(start) + 1, self.k);
        }
        if self.k == last_clip {
            tables.write(|tables| {
                tables.dp.push(self.best);
                tables.via.push(self.via);
            });
        }
        Some(Tried { before, is_over_point })
    }

    fn opens_chapter(&self, _: Tried) -> bool {
        self.k == 0
    }

    fn most_work(line: &Line) -> usize {
        line.last * line.intervals.len()
    }

    fn solution(&self, line: &Line, tables: &Tables) -> Solution {
        table::solution(line, &tables.dp, &tables.via)
    }
}
