//! The fold and the sweep of `levels`, with one flaw. It is the machine of six mistakes.

mod narration;

use super::lanes::Placement;
use super::line::{Interval, Line};
use super::words::outcome;
use crate::engine::checkpoints::replay_with;
use crate::engine::machine::Machine;
use crate::engine::replay::Replay;
use crate::engine::tables::{Access, Column};
use crate::problems::input::Input;
use crate::problems::shared::judged::Judged;
use crate::problems::solver::Solver;
use crate::solution::{Answer, Solution};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Flaw {
    /// It never asks whether a level got anywhere.
    #[default]
    BlindToGaps,
    /// It sweeps from the first interval on, wherever that starts.
    LateStart,
    /// It counts the points in an interval, and covers every point.
    Points,
    /// It lets an interval start one point early.
    Joins,
    /// The last interval from a point is kept, and not the longest.
    Overwrites,
}

pub fn replay(
    flaw: Flaw,
    right: &Solver,
    line_of: fn(Input) -> Line,
    input: Input,
) -> Box<dyn Replay> {
    let line = line_of(input.clone());
    let words: fn(Answer) -> String = match line.values {
        Some(_) => |answer| outcome(answer, "tap"),
        None => |answer| outcome(answer, "clip"),
    };
    Judged::new(replay_with(line, |sweep| Sweep { flaw, ..sweep }), right, input, words)
}

#[derive(Clone, Copy, Default)]
struct Sweep {
    flaw: Flaw,
    folded: usize,
    /// Where the sweep began, once it has, and the point last read.
    first: Option<usize>,
    i: Option<usize>,
    farthest: usize,
    /// The interval that gave `farthest`.
    leader: Option<usize>,
    current_end: usize,
    count: usize,
    taken: usize,
    has_failed: bool,
}

struct Tables {
    /// The interval whose length each point of `reach` holds. No step reads it during the fold.
    holders: Vec<Option<usize>>,
    taken: Column,
    placement: Placement,
}

#[derive(Clone, Copy)]
enum Event {
    Folded,
    Began,
    Read { before: usize, closes: bool },
}

impl Sweep {
    /// An interval as this solver sees it.
    fn span(&self, line: &Line, id: usize) -> Interval {
        let Interval { start, end } = line.intervals[id];
        match self.flaw {
            Flaw::Points => Interval { start, end: end + 1 },
            Flaw::Joins => Interval { start: start.saturating_sub(1), end },
            _ => Interval { start, end },
        }
    }

    fn goal(&self, line: &Line) -> usize {
        line.last + usize::from(self.flaw == Flaw::Points)
    }

    fn length(&self, line: &Line, holder: Option<usize>) -> usize {
        holder.map_or(0, |id| self.span(line, id).length())
    }

    /// What a point holds once an interval that starts there has been folded in.
    fn kept(&self, line: &Line, holder: Option<usize>, id: usize) -> Option<usize> {
        let wins = self.length(line, Some(id)) > self.length(line, holder);
        if wins || self.flaw == Flaw::Overwrites { Some(id) } else { holder }
    }
}

impl Machine for Sweep {
    type Input = Line;
    type Tables = Tables;
    type Event = Event;

    fn start(line: &Line) -> (Self, Tables) {
        let (points, placement) = (line.last + 1, Placement::of(line));
        (
            Self::default(),
            Tables { holders: vec![None; points], taken: Column::new(points), placement },
        )
    }

    fn step(&mut self, line: &Line, mut tables: Access<Tables>) -> Option<Event> {
        let (id, goal) = (self.folded, self.goal(line));
        if id < line.intervals.len() {
            let start = self.span(line, id).start;
            if start < goal {
                tables.write(|it| it.holders[start] = self.kept(line, it.holders[start], id));
            }
            self.folded += 1;
            return Some(Event::Folded);
        }
        if self.flaw == Flaw::LateStart && self.first.is_none() {
            let first = (0..goal).find(|&at| tables.holders[at].is_some()).unwrap_or(goal);
            (self.first, self.current_end, self.farthest) = (Some(first), first, first);
            return Some(Event::Began);
        }
        let i = self.i.map_or(self.first.unwrap_or(0), |i| i + 1);
        if i == goal || self.has_failed {
            return None;
        }
        let (before, holder, closes) = (self.farthest, tables.holders[i], i == self.current_end);
        let end = i + self.length(line, holder);
        if end > before {
            (self.farthest, self.leader) = (end, holder);
        }
        self.i = Some(i);
        self.has_failed = closes && self.farthest == i && self.flaw != Flaw::BlindToGaps;
        if closes && !self.has_failed {
            (self.count, self.current_end) = (self.count + 1, self.farthest);
            if let Some(id) = self.leader.take() {
                tables.write(|tables| tables.taken.push(id));
                self.taken += 1;
            }
        }
        Some(Event::Read { before, closes })
    }

    fn opens_chapter(&self, event: Event) -> bool {
        match event {
            Event::Folded => self.folded == 1,
            _ => self.i == Some(self.first.unwrap_or(0)),
        }
    }

    fn solution(&self, line: &Line, _: &Tables) -> Solution {
        let is_covered = !self.has_failed && self.farthest >= self.goal(line);
        Solution {
            answer: Answer::Jumps(is_covered.then_some(self.count)),
            path: None,
            furthest: 0,
        }
    }
}
