//! The search of `1345-bfs`, with one flaw. It is the machine of three mistakes.

use crate::engine::checkpoints::replay_with;
use crate::engine::machine::{Machine, Moment, Narration};
use crate::engine::replay::Replay;
use crate::engine::scene::{Board, MarkKind, SceneBuilder, Zone, Zones};
use crate::engine::tables::{Access, Timestamped};
use crate::problems::input::Input;
use crate::problems::p1345_jump_game_4::rules::Grouped;
use crate::problems::p1345_jump_game_4::solvers::bfs;
use crate::problems::shared::forward::words::outcome;
use crate::problems::shared::judged::Judged;
use crate::problems::shared::search::drawing::away;
use crate::problems::shared::search::repeating::{Log, RepeatingQueue, tally};
use crate::solution::{Answer, Solution};

#[derive(Clone, Copy, PartialEq)]
pub enum Flaw {
    /// Of a cell's equals, it tries only the last.
    LastEqual,
    /// A cell is marked as it leaves the queue, and not as it joins.
    LateMark,
    NeverEmptied,
}

pub fn replay(flaw: Flaw, input: Input) -> Box<dyn Replay> {
    let run = replay_with(Grouped::new(input.clone()), |search| Search { flaw, ..search });
    Judged::new(run, &bfs::narration::SOLVER, input, outcome).only_slow_if(flaw != Flaw::LastEqual)
}

const NEIGHBOURS: usize = 2;

#[derive(Clone, Copy)]
struct Search {
    flaw: Flaw,
    is_grouped: bool,
    queue: RepeatingQueue,
    /// The cell last taken, how far away it is, and the entry with which the next level begins.
    i: usize,
    level: usize,
    level_end: usize,
    /// How many of its targets have been tried, and of how many.
    tried: usize,
    targets: usize,
}

struct Tables {
    log: Log,
    /// Each cell's level, from when it first joined. Its time is the queue's `tail`.
    levels: Timestamped,
    /// The cells that have left the queue, and the first cells of their groups. Their time is its `head`.
    taken: Timestamped,
    used_groups: Timestamped,
}

#[derive(Clone, Copy)]
enum Event {
    Grouped { cells: usize },
    Took { begins_level: bool, is_repeat: bool },
    Tried { j: Option<usize>, joins: bool, is_new: bool },
}

impl Search {
    fn try_next(&mut self, cells: &Grouped, tables: &mut Access<Tables>) -> Event {
        let (i, group) = (self.i, cells.group_of(self.i));
        let target = match self.tried {
            0 => i.checked_sub(1),
            1 => Some(i + 1),
            _ if self.flaw == Flaw::LastEqual => group.last().copied(),
            tried => Some(group[tried - NEIGHBOURS]),
        };
        self.tried += 1;
        let Some(j) = target else { return Event::Tried { j: None, joins: false, is_new: false } };
        let is_new = tables.levels.get(j, self.queue.tail).is_none();
        let is_waiting = tables.taken.get(j, self.queue.head).is_none();
        let joins = is_new || is_waiting && self.flaw == Flaw::LateMark;
        tables.write(|Tables { log, levels, .. }| {
            log.read.push(j);
            log.joined.extend(joins.then_some(j));
            if is_new {
                levels.set(j, self.level + 1, self.queue.tail);
            }
        });
        (self.queue.reads, self.queue.tail) =
            (self.queue.reads + 1, self.queue.tail + usize::from(joins));
        Event::Tried { j: target, joins, is_new }
    }
}

impl Machine for Search {
    type Input = Grouped;
    type Tables = Tables;
    type Event = Event;

    fn start(cells: &Grouped) -> (Self, Tables) {
        let (queue, log) = RepeatingQueue::new();
        let [mut levels, taken, used_groups] = [cells.size(); 3].map(Timestamped::new);
        levels.set(0, 0, 0);
        let (flaw, is_grouped) = (Flaw::LastEqual, false);
        let search =
            Self { flaw, is_grouped, queue, i: 0, level: 0, level_end: 1, tried: 0, targets: 0 };
        (search, Tables { log, levels, taken, used_groups })
    }

    fn step(&mut self, cells: &Grouped, mut tables: Access<Tables>) -> Option<Event> {
        if !std::mem::replace(&mut self.is_grouped, true) {
            return Some(Event::Grouped { cells: cells.size() });
        }
        if self.queue.head > 0 && self.i == cells.last() {
            return None;
        }
        if self.tried < self.targets {
            return Some(self.try_next(cells, &mut tables));
        }
        let now = self.queue.head;
        let begins_level = now == self.level_end;
        if begins_level {
            (self.level, self.level_end) = (self.level + 1, self.queue.tail);
        }
        (self.i, self.tried) = (self.queue.take(&tables.log)?, 0);
        let group = cells.group_of(self.i);
        let is_repeat = tables.taken.get(self.i, now).is_some();
        let is_used = tables.used_groups.get(group[0], now).is_some();
        tables.write(|tables| {
            if !is_repeat {
                tables.taken.set(self.i, 0, now);
            }
            if !is_used {
                tables.used_groups.set(group[0], 0, now);
            }
        });
        self.targets = NEIGHBOURS
            + match self.flaw {
                Flaw::LastEqual => 1,
                Flaw::LateMark if is_used => 0,
                _ => group.len(),
            };
        Some(Event::Took { begins_level: begins_level || now == 0, is_repeat })
    }

    fn opens_chapter(&self, event: Event) -> bool {
        matches!(event, Event::Took { begins_level: true, .. })
    }

    fn work(event: Event) -> usize {
        if let Event::Grouped { cells } = event { cells } else { 1 }
    }

    fn solution(&self, _: &Grouped, _: &Tables) -> Solution {
        Solution { answer: Answer::Jumps(Some(self.level)), path: None, furthest: self.i }
    }
}

impl Narration for Search {
    fn narrate<'a>(
        &self,
        moment: Moment<'a, Event>,
        cells: &'a Grouped,
        tables: &'a Tables,
    ) -> SceneBuilder<'a> {
        let Self { flaw, queue, i, level, .. } = *self;
        let j = if let Moment::Step(Event::Tried { j, .. }) = moment { j } else { None };
        let mut scene = SceneBuilder {
            event: "read",
            focus: j.unwrap_or(i),
            line: "done",
            ..SceneBuilder::default()
        };
        scene.pointer("i", (queue.head > 0).then_some(i), true);
        scene.pointer("j", j, false);
        match moment {
            Moment::Start => {
                let row = "The row counts how often each cell is read.";
                scene.say("init", format!("This search starts from index 0. {row}"));
                scene.token = Some(0);
            }
            Moment::Step(Event::Grouped { .. }) => {
                let kept = if flaw == Flaw::LastEqual { "the last cell" } else { "the cells" };
                scene
                    .say("group", format!("One pass over the array notes {kept} with each value."));
            }
            Moment::Step(Event::Took { is_repeat, .. }) => {
                let again = if is_repeat { " again" } else { "" };
                scene.mark(i, MarkKind::Current);
                scene.say("take", format!("Index {i} leaves the `queue`{again}, {}.", away(level)));
            }
            Moment::Step(Event::Tried { joins, is_new, .. }) => {
                scene.mark(i, MarkKind::Current);
                self.narrate_try(&mut scene, j, joins, is_new);
            }
            Moment::End(_) => {}
        }
        let mut reads = tally("reads", &tables.log.read[..queue.reads], cells.size());
        reads.written = j;
        scene.add(reads);
        scene.add(
            queue.strip(
                &tables.log,
                matches!(moment, Moment::Step(Event::Tried { joins: true, .. })),
            ),
        );
        scene.add(Zones(Box::new(move |cell| {
            tables.levels.get(cell, queue.tail).map(|jumps| Zone::level(jumps, "jump", false))
        })));
        scene
    }

    fn chapter_name(index: usize, _: usize) -> Option<String> {
        Some(away(index))
    }
}

impl Search {
    fn narrate_try(&self, scene: &mut SceneBuilder, j: Option<usize>, joins: bool, is_new: bool) {
        let Some(j) = j else {
            return scene.say("test", "There is no cell to the left of index 0.".into());
        };
        let (link, is_shortcut) = match self.tried {
            ..=NEIGHBOURS => ("is next door", false),
            _ if self.flaw == Flaw::LastEqual => ("is the last with this value", true),
            _ => ("is in its group", false),
        };
        let effect = match (joins, is_new) {
            (true, true) => "It joins the `queue`",
            (true, false) => "It is waiting, but is not marked yet, so it joins again",
            _ => "It has been found before",
        };
        if is_shortcut || joins && !is_new {
            scene.event = "fault";
        }
        scene.mark(j, MarkKind::Compared);
        scene.jump = Some((self.i, j, if is_new { "new" } else { "again" }.into()));
        scene.say(if joins { "mark" } else { "test" }, format!("Index {j} {link}. {effect}."));
        scene.note("targets", format!("j = {j}"));
    }
}
