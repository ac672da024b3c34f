use super::{Event, Levels, Tables};
use crate::engine::checkpoints::replay_of;
use crate::engine::machine::{Moment, Story};
use crate::engine::notes::change;
use crate::engine::replay::Replay;
use crate::engine::scene::{ArcKind, BarKind, Beat, Fan, LookupRow, MarkKind, Tone, Zone};
use crate::problems::cover::line::{Interval, Line};
use crate::problems::forward::words::stretch_event;
use crate::solution::Solution;
use crate::text::counted;

pub fn replay(line: Line) -> Box<dyn Replay> {
    replay_of::<Levels>(line)
}

impl Story for Levels {
    fn tell<'a>(&self, moment: Moment<'a, Event>, line: &'a Line, tables: &'a Tables) -> Beat<'a> {
        let Self { folded, read, farthest, current_end, count, .. } = *self;
        let is_sweeping = read > 0 || matches!(moment, Moment::End(_));
        let mut beat = Beat::default();
        beat.var("k", folded.checked_sub(1).filter(|_| !is_sweeping));
        beat.var("count", is_sweeping.then_some(count));
        beat.pointer("i", read.checked_sub(1), true);
        beat.pointer("currentEnd", is_sweeping.then_some(current_end), false);
        beat.pointer("farthest", is_sweeping.then_some(farthest), true);

        let mut reach = LookupRow::new("reach", move |at| Some(line.reach(at, folded).to_string()));
        let mut current = None;
        match moment {
            Moment::Start => {
                let (unit, last) = (line.words.unit, line.last);
                let sentence = format!(
                    "We must cover the line from 0 to {last}. First each {unit} is folded into \
                     `reach`: how far one {unit} carries us on from the point where it starts."
                );
                beat.say("init", sentence);
            }
            Moment::Step(Event::Folded) => {
                current = Some(folded - 1);
                reach.written = self.tell_fold(&mut beat, line);
            }
            Moment::Step(Event::Read { before }) => {
                current = line.longest_from(read - 1, folded);
                reach.read = Some(read - 1);
                self.tell_read(&mut beat, before, line);
            }
            Moment::Step(Event::Closed) => self.tell_close(&mut beat, line),
            Moment::End(solution) => self.tell_end(&mut beat, solution, line, tables),
        }

        if line.values.is_some() {
            beat.lookups.rows = vec![reach];
        } else {
            beat.lookups.values = Some(Box::new(move |at| line.reach(at, folded) as i32));
        }
        let ends = &tables.ends[..=count];
        beat.lookups.zones = Some(Box::new(move |point| {
            let level = ends.partition_point(|&end| end < point);
            match is_sweeping {
                true => {
                    (point <= farthest).then(|| Zone::level(level, line.words.unit, level > count))
                }
                false => line.values.is_none().then_some(Zone::new(Tone::Plain, "the reach array")),
            }
        }));
        let kind_of = move |id: usize| {
            let interval = line.intervals[id];
            let is_kept = line.longest_from(interval.start, folded) == Some(id);
            match is_kept && interval.length() > 0 {
                true if tables.starts[..count].binary_search(&interval.start).is_ok() => {
                    BarKind::Chosen
                }
                _ if current == Some(id) => BarKind::Current,
                _ if id >= folded => BarKind::Unread,
                true => BarKind::Kept,
                false => BarKind::Dropped,
            }
        };
        beat.lookups.lanes =
            Some(Box::new(move |cells| tables.placement.within(line, cells, kind_of)));
        beat
    }

    fn chapter_name(index: usize, _: usize) -> Option<String> {
        Some(match index {
            0 => "folding".into(),
            _ => format!("{} chosen", index - 1),
        })
    }
}

impl Levels {
    /// Gives the point whose `reach` it weighs.
    fn tell_fold(&self, beat: &mut Beat, line: &Line) -> Option<usize> {
        let id = self.folded - 1;
        let interval @ Interval { start, end } = line.intervals[id];
        let (before, after) = (line.reach(start, id), line.reach(start, self.folded));
        let opening = (line.words.introduce)(id, interval);
        beat.event = "fold";
        beat.focus = start.min(line.last);
        beat.note("each", format!("k = {id}"));
        beat.note("span", format!("{start} to {end}"));
        if start >= line.last {
            beat.say(
                "useful",
                format!("{opening} That adds nothing before {}, so it is skipped.", line.last),
            );
            return None;
        }
        let effect = match interval.length() {
            0 => format!("It has no length, so `reach[{start}]` stays {after}."),
            length if length > before => {
                format!(
                    "That is a jump of {length} from {start}, so `reach[{start}]` goes from {before} to {after}."
                )
            }
            length => format!(
                "A jump of {length} from {start} is no gain, so `reach[{start}]` stays {after}."
            ),
        };
        if end > start {
            beat.jump =
                Some((start, end.min(line.last), format!("{end} − {start} = {}", end - start)));
        }
        beat.mark(if line.values.is_some() { id } else { start }, MarkKind::Current);
        beat.say("fold", format!("{opening} {effect}"));
        beat.note("fold", change(before, after));
        Some(start)
    }

    fn tell_read(&self, beat: &mut Beat, before: usize, line: &Line) {
        let (i, unit) = (self.read - 1, line.words.unit);
        let length = line.reach(i, self.folded);
        let target = i + length;
        let opening = if i == 0 { "From here on, this is problem 45 on `reach`. " } else { "" };
        let fact = match length {
            0 => format!("No {unit} leads on from point {i}"),
            _ => format!("From point {i}, a {unit} gets as far as {target}"),
        };
        let effect = match length {
            0 => ", so `farthest` stays.".into(),
            _ if target > before => format!(". That beats {before}, so `farthest` moves there."),
            _ => format!(". That doesn't beat {before}, so `farthest` stays."),
        };
        if length > 0 {
            let furthest = target.min(line.last);
            beat.fans.push(Fan { from: i, nearest: i + 1, furthest });
            beat.jump = Some((i, furthest, format!("{i} + {length} = {target}")));
        }
        beat.event = stretch_event(before, self.farthest);
        beat.focus = i;
        beat.mark(i, MarkKind::Current);
        beat.say("stretch", format!("{opening}{fact}{effect}"));
        beat.note("points", format!("i = {i}"));
        beat.note("stretch", change(before, self.farthest));
    }

    fn tell_close(&self, beat: &mut Beat, line: &Line) {
        let Self { leader, farthest, count, .. } = *self;
        let (i, unit) = (self.read - 1, line.words.unit);
        let id = line.longest_from(leader, self.folded).unwrap_or_default();
        let sentence = format!(
            "With {} we get no further than point {i}. So we take {unit} {id}, which gets furthest: \
             `count` is {count}, and `currentEnd` moves to {farthest}.",
            counted(count - 1, unit)
        );
        beat.event = "close-level";
        beat.focus = i;
        beat.say("close", sentence);
        beat.note("edge", format!("{i} = {i}"));
        beat.note("close", change(count - 1, count));
        beat.note("advance", change(i, farthest));
    }

    fn tell_end(&self, beat: &mut Beat, solution: &Solution, line: &Line, tables: &Tables) {
        let (Self { count, .. }, unit, last) = (*self, line.words.unit, line.last);
        let stop = solution.furthest;
        let stops: Vec<usize> = tables.starts.iter().copied().chain([stop]).collect();
        (beat.focus, beat.token) = (stop, Some(stop));
        let Some(chosen) = &solution.path else {
            let sentence = format!(
                "No {unit} covers the stretch from {stop} to {}, so the line can't be covered. The \
                 answer is -1.",
                stop + 1
            );
            beat.say("fail", sentence);
            beat.note("fail", "-1".into());
            beat.answer("it can't be covered", false);
            beat.gap = Some(stop);
            beat.band(stop + 1, last, Tone::Blocked, "cut off");
            beat.lookups.route = Some((stops.into(), ArcKind::Trail));
            return;
        };
        let sentence = match count {
            0 => {
                "The line is a single point, so there is nothing to cover. The answer is 0.".into()
            }
            _ => format!(
                "It takes {} to get to point {last}, and no other choice gets ahead of the levels. \
                 The answer is {count}.",
                counted(count, unit)
            ),
        };
        beat.say("done", sentence);
        beat.note("done", count.to_string());
        beat.answer(&counted(count, unit), true);
        beat.lookups.stops = if line.values.is_some() { chosen } else { &stops }.clone().into();
        beat.lookups.route = Some((stops.into(), ArcKind::Path));
    }
}
