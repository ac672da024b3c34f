//! The search of `1871-bfs`, with one flaw in where a scan starts. It is the machine of three mistakes.

use crate::engine::checkpoints::replay_with;
use crate::engine::machine::{Machine, Moment, Narration};
use crate::engine::replay::Replay;
use crate::engine::scene::{Board, MarkKind, SceneBuilder, Tone};
use crate::engine::tables::Access;
use crate::problems::input::Input;
use crate::problems::p1871_jump_game_7::rules::BitString;
use crate::problems::p1871_jump_game_7::solvers::bfs;
use crate::problems::shared::forward::words::outcome;
use crate::problems::shared::judged::Judged;
use crate::problems::shared::search::repeating::{Log, RepeatingQueue, tally};
use crate::solution::{Answer, Solution};

#[derive(Clone, Copy, PartialEq)]
pub enum Flaw {
    NoMinimum,
    /// It scans its whole range, and a visited set keeps cells from joining twice.
    NoFrontier,
    /// It starts on `farthest`, and not after it.
    ShortFrontier,
}

pub fn replay(flaw: Flaw, input: Input) -> Box<dyn Replay> {
    let run = replay_with(BitString::new(input.clone()), |search| Search { flaw, ..search });
    Judged::new(run, &bfs::narration::SOLVER, input, outcome).only_slow_if(flaw != Flaw::NoMinimum)
}

#[derive(Clone, Copy)]
struct Search {
    flaw: Flaw,
    queue: RepeatingQueue,
    i: usize,
    farthest: usize,
    /// The cells that are left to scan from `i`, up to but not including `end`.
    next: usize,
    end: usize,
}

#[derive(Clone, Copy)]
enum Event {
    Took { is_repeat: bool },
    Scanned { is_repeat: bool, joins: bool },
}

impl Search {
    fn has_arrived(&self, bits: &BitString) -> bool {
        self.queue.head > 0 && self.i == bits.last()
    }
}

impl Machine for Search {
    type Input = BitString;
    type Tables = Log;
    type Event = Event;

    fn start(_: &BitString) -> (Self, Log) {
        let (queue, log) = RepeatingQueue::new();
        (Self { flaw: Flaw::NoMinimum, queue, i: 0, farthest: 0, next: 0, end: 0 }, log)
    }

    fn step(&mut self, bits: &BitString, mut log: Access<Log>) -> Option<Event> {
        if self.has_arrived(bits) {
            return None;
        }
        if self.next < self.end {
            // Ranges only move right, so the open cells up to `farthest` are the visited set.
            let (j, is_repeat) = (self.next, self.next <= self.farthest);
            let joins = bits.is_open(j) && !(is_repeat && self.flaw == Flaw::NoFrontier);
            log.write(|log| {
                log.read.push(j);
                log.joined.extend(joins.then_some(j));
            });
            (self.queue.reads, self.queue.tail) =
                (self.queue.reads + 1, self.queue.tail + usize::from(joins));
            (self.farthest, self.next) = (self.farthest.max(j), j + 1);
            return Some(Event::Scanned { is_repeat, joins });
        }
        let before = self.i;
        self.i = self.queue.take(&log)?;
        let range = bits.range_of(self.i);
        self.end = range.end;
        self.next = match self.flaw {
            Flaw::NoMinimum => self.farthest + 1,
            Flaw::NoFrontier => range.start,
            Flaw::ShortFrontier => range.start.max(self.farthest),
        };
        Some(Event::Took { is_repeat: self.i == before && self.queue.head > 1 })
    }

    fn opens_chapter(&self, event: Event) -> bool {
        matches!(event, Event::Took { is_repeat: false })
    }

    fn solution(&self, bits: &BitString, _: &Log) -> Solution {
        Solution { answer: Answer::Reachable(self.has_arrived(bits)), path: None, furthest: self.i }
    }
}

impl Narration for Search {
    fn narrate<'a>(
        &self,
        moment: Moment<'a, Event>,
        bits: &'a BitString,
        log: &'a Log,
    ) -> SceneBuilder<'a> {
        let Self { flaw, queue, i, farthest, next, end } = *self;
        let j = matches!(moment, Moment::Step(Event::Scanned { .. })).then(|| next - 1);
        let mut scene =
            SceneBuilder { event: "read", focus: j.unwrap_or(i), ..SceneBuilder::default() };
        scene.pointer("i", (queue.head > 0).then_some(i), true);
        scene.pointer("j", j, false);
        if flaw != Flaw::NoFrontier {
            scene.pointer("farthest", Some(farthest), false);
        }
        let mut reads = tally("reads", &log.read[..queue.reads], bits.size());
        reads.written = j;
        match moment {
            Moment::Start => {
                let row = "The row counts how often each cell is read.";
                scene.say("init", format!("This search starts with index 0 in its `queue`. {row}"));
                scene.token = Some(0);
            }
            Moment::Step(Event::Took { is_repeat }) => {
                let again = if is_repeat { " again" } else { "" };
                scene.mark(i, MarkKind::Current);
                scene.say("take", format!("Index {i} leaves the `queue`{again}."));
            }
            Moment::Step(Event::Scanned { is_repeat, joins }) => {
                scene.mark(i, MarkKind::Current);
                self.narrate_scan(&mut scene, is_repeat, joins, bits);
            }
            Moment::End(_) => scene.line = if self.has_arrived(bits) { "done" } else { "fail" },
        }
        let is_scanning = next < end && !self.has_arrived(bits);
        scene.band(0, if is_scanning { next - 1 } else { farthest }, Tone::Plain, "");
        if is_scanning {
            scene.band(next, end - 1, Tone::Fresh, "to scan");
        }
        scene.add(reads);
        scene.add(
            queue.strip(log, matches!(moment, Moment::Step(Event::Scanned { joins: true, .. }))),
        );
        scene
    }
}

impl Search {
    fn narrate_scan(
        &self,
        scene: &mut SceneBuilder,
        is_repeat: bool,
        joins: bool,
        bits: &BitString,
    ) {
        let (i, j) = (self.i, self.next - 1);
        let is_legal = bits.allows(i, j);
        let effect = match (joins, is_repeat) {
            (true, _) if !is_legal => {
                format!("It is only {} away, but it joins the `queue`", j - i)
            }
            (true, true) => "It was read before, but it joins the `queue` again".into(),
            (true, false) => "It joins the `queue`".into(),
            (false, true) => "It was read before, so this read is wasted".into(),
            (false, false) => "No jump may land there".into(),
        };
        if is_repeat || joins && !is_legal {
            scene.event = "fault";
        }
        scene.mark(j, if is_legal { MarkKind::Compared } else { MarkKind::Failed });
        scene.jump = is_legal.then(|| (i, j, format!("+{}", j - i)));
        scene.say(
            if joins { "add" } else { "test" },
            format!("Index {j} holds {}. {effect}.", bits.value(j)),
        );
        scene.note("targets", format!("j = {j}"));
    }
}
