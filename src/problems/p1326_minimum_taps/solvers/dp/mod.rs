//! Dynamic programming: each tap offers itself to every point that it waters.

pub mod narration;

use crate::engine::machine::Machine;
use crate::engine::notes::INFINITY;
use crate::engine::tables::{Access, Column};
use crate::problems::p1326_minimum_taps::rules::FORMAT;
use crate::problems::shared::intervals::lanes::Placement;
use crate::problems::shared::intervals::line::Line;
use crate::problems::shared::intervals::table;
use crate::solution::Solution;

#[derive(Clone, Copy, Default)]
struct Dp {
    /// How many taps have been begun. `k` is the last of them.
    begun: usize,
    /// The point last read, and the last that this tap waters.
    j: usize,
    end: usize,
}

struct Tables {
    /// These change as the run goes on, so only the first run reads them.
    dp: Box<[usize]>,
    via: Box<[usize]>,
    /// `dp[start]` when each tap began, from which any earlier state of `dp` follows.
    bases: Column,
    placement: Placement,
}

/// Whether the step began a tap. A tap that waters nothing has one step, with no point.
#[derive(Clone, Copy)]
struct Offered {
    begins: bool,
    has_point: bool,
}

impl Tables {
    /// `dp[point]`, once the first `taps` have made their offers.
    fn count_after(&self, line: &Line, point: usize, taps: usize) -> usize {
        let widest = FORMAT.highest as usize;
        let near = point.saturating_sub(widest)..taps.min(point + widest + 1);
        let waters = |&k: &usize| line.intervals[k].start < point && point <= line.intervals[k].end;
        let offers = near.filter(waters).map(|k| self.bases.at(k).saturating_add(1));
        offers.fold(if point == 0 { 0 } else { INFINITY }, usize::min)
    }
}

impl Machine for Dp {
    type Input = Line;
    type Tables = Tables;
    type Event = Offered;

    fn start(line: &Line) -> (Self, Tables) {
        let points = line.last + 1;
        let mut dp: Box<[usize]> = vec![INFINITY; points].into();
        dp[0] = 0;
        let (via, bases) = (vec![0; points].into(), Column::new(points));
        (Self::default(), Tables { dp, via, bases, placement: Placement::of(line) })
    }

    fn step(&mut self, line: &Line, mut tables: Access<Tables>) -> Option<Offered> {
        let begins = self.j == self.end;
        if begins {
            let tap = line.intervals.get(self.begun)?;
            (self.begun, self.j, self.end) = (self.begun + 1, tap.start, tap.end.min(line.last));
            tables.write(|tables| tables.bases.push(tables.dp[tap.start]));
        }
        let (k, has_point) = (self.begun - 1, self.j < self.end);
        if has_point {
            self.j += 1;
            tables.write(|Tables { dp, via, bases, .. }| {
                if bases.at(k).saturating_add(1) < dp[self.j] {
                    (dp[self.j], via[self.j]) = (bases.at(k) + 1, k);
                }
            });
        }
        Some(Offered { begins, has_point })
    }

    fn opens_chapter(&self, event: Offered) -> bool {
        event.begins
    }

    fn most_work(line: &Line) -> usize {
        line.intervals.iter().map(|tap| tap.length().max(1)).sum()
    }

    fn solution(&self, line: &Line, tables: &Tables) -> Solution {
        table::solution(line, &tables.dp, &tables.via)
    }
}
