use super::{Event, Levels, Tables};
use crate::engine::checkpoints::replay_of;
use crate::engine::machine::{Moment, Narration};
use crate::engine::notes::change;
use crate::engine::replay::Replay;
use crate::engine::scene::{
    BarKind, LookupRow, Mark, MarkKind, SceneBuilder, Stops, Tone, Values, Zone, Zones,
};
use crate::problems::shared::forward::words::stretch_event;
use crate::problems::shared::intervals::line::{Interval, Line};
use crate::problems::shared::intervals::words::end_at_gap;
use crate::solution::Solution;
use crate::text::counted;

pub fn replay(line: Line) -> Box<dyn Replay> {
    replay_of::<Levels>(line)
}

impl Narration for Levels {
    fn narrate<'a>(
        &self,
        moment: Moment<'a, Event>,
        line: &'a Line,
        tables: &'a Tables,
    ) -> SceneBuilder<'a> {
        let Self { folded, read, farthest, leader, current_end, count } = *self;
        let is_sweeping = read > 0 || matches!(moment, Moment::End(_));
        let mut scene = SceneBuilder::default();
        scene.var("k", folded.checked_sub(1).filter(|_| !is_sweeping));
        scene.var("count", is_sweeping.then_some(count));
        scene.pointer("i", read.checked_sub(1), true);
        scene.pointer("currentEnd", is_sweeping.then_some(current_end), false);
        scene.pointer("farthest", is_sweeping.then_some(farthest), true);

        let mut reach = LookupRow::new("reach", move |at| Some(line.reach(at, folded).to_string()));
        let mut current = None;
        match moment {
            Moment::Start => {
                let (unit, last) = (line.words.unit, line.last);
                let sentence = format!(
                    "We must cover the line from 0 to {last}. First we fill `reach`: for each \
                     point, the length of the longest {unit} that starts there."
                );
                scene.say("init", sentence);
            }
            Moment::Step(Event::Folded) => {
                current = Some(folded - 1);
                reach.written = self.narrate_fold(&mut scene, line);
            }
            Moment::Step(Event::Read { before }) => {
                current = line.longest_from(read - 1, folded);
                reach.read = Some(read - 1);
                self.narrate_read(&mut scene, before, current, line);
            }
            Moment::Step(Event::Closed) => self.narrate_close(&mut scene, line),
            Moment::End(solution) => self.narrate_end(&mut scene, solution, line),
        }

        let starts = &tables.starts[..count];
        if line.values.is_some() {
            // The cells are the intervals here, so a cell is marked only as its bar is.
            scene.marks.extend(current.map(|id| Mark::new(id, MarkKind::Current)));
            let chosen = starts.iter().filter_map(|&start| line.longest_from(start, folded));
            scene.add(Stops(chosen.collect()));
            scene.add(reach);
        } else {
            let point = reach.written.or(reach.read);
            scene.marks.extend(point.map(|point| Mark::new(point, MarkKind::Current)));
            scene.add(Values(Box::new(move |at| line.reach(at, folded) as i32)));
        }
        let ends = &tables.ends[..=count];
        scene.add(Zones(Box::new(move |point| {
            let level = ends.partition_point(|&end| end < point);
            match is_sweeping {
                true => {
                    (point <= farthest).then(|| Zone::level(level, line.words.unit, level > count))
                }
                false => line.values.is_none().then_some(Zone::new(Tone::Plain, "the reach array")),
            }
        })));
        let kind_of = move |id: usize| {
            let interval = line.intervals[id];
            let is_kept = line.longest_from(interval.start, folded) == Some(id);
            match is_kept && interval.length() > 0 {
                true if starts.binary_search(&interval.start).is_ok() => BarKind::Chosen,
                _ if current == Some(id) => BarKind::Current,
                _ if id >= folded => BarKind::Unread,
                true if farthest > current_end && interval.start == leader => BarKind::Leading,
                true => BarKind::Kept,
                false => BarKind::Dropped,
            }
        };
        tables.placement.draw(&mut scene, line, Box::new(kind_of));
        scene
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
    fn narrate_fold(&self, scene: &mut SceneBuilder, line: &Line) -> Option<usize> {
        let id = self.folded - 1;
        let interval @ Interval { start, end } = line.intervals[id];
        let (before, after) = (line.reach(start, id), line.reach(start, self.folded));
        let opening = (line.words.introduce)(id, interval);
        scene.event = "fold";
        scene.focus = if line.values.is_some() { id } else { start.min(line.last) };
        scene.note("each", format!("k = {id}"));
        scene.note("span", format!("{start} to {end}"));
        if start >= line.last {
            let last = line.last;
            scene.say("useful", format!("{opening} It covers nothing before {last}: skip it."));
            return None;
        }
        let effect = match interval.length() {
            0 => format!("It has no length, so `reach[{start}]` stays {after}."),
            length if length > before => {
                format!(
                    "Its length is {length}, so `reach[{start}]` goes from {before} to {after}."
                )
            }
            length => {
                format!("A length of {length} is no gain, so `reach[{start}]` stays {after}.")
            }
        };
        scene.say("fold", format!("{opening} {effect}"));
        scene.note("fold", change(before, after));
        Some(start)
    }

    /// `longest` is the interval that gave this point its `reach`.
    fn narrate_read(
        &self,
        scene: &mut SceneBuilder,
        before: usize,
        longest: Option<usize>,
        line: &Line,
    ) {
        let (i, unit) = (self.read - 1, line.words.unit);
        let opening = if i == 0 { "Now it is problem 45 on `reach`. " } else { "" };
        let stays = format!("so `farthest` stays {before}");
        let sentence = match longest.map(|id| (id, line.intervals[id].end)) {
            None => format!("No {unit} starts at point {i}, {stays}."),
            Some((id, end)) => {
                let effect = match end {
                    _ if end > before => {
                        format!("That beats {before}, so `farthest` moves to {end}")
                    }
                    _ => format!("That doesn't beat {before}, {stays}"),
                };
                format!(
                    "The longest {unit} that starts at point {i} is {unit} {id}, which ends at \
                     {end}. {effect}."
                )
            }
        };
        scene.event = stretch_event(before, self.farthest);
        scene.focus = i;
        scene.say("stretch", format!("{opening}{sentence}"));
        scene.note("points", format!("i = {i}"));
        scene.note("stretch", change(before, self.farthest));
    }

    fn narrate_close(&self, scene: &mut SceneBuilder, line: &Line) {
        let Self { leader, farthest, count, .. } = *self;
        let (i, unit) = (self.read - 1, line.words.unit);
        let id = line.longest_from(leader, self.folded).unwrap_or_default();
        let sentence = format!(
            "With {} we get no further than point {i}. So we take {unit} {id}, which gets furthest: \
             `count` is {count}, and `currentEnd` moves to {farthest}.",
            counted(count - 1, unit)
        );
        scene.event = "close-level";
        scene.focus = i;
        scene.say("close", sentence);
        scene.note("edge", format!("{i} = {i}"));
        scene.note("close", change(count - 1, count));
        scene.note("advance", change(i, farthest));
    }

    fn narrate_end(&self, scene: &mut SceneBuilder, solution: &Solution, line: &Line) {
        let (Self { count, .. }, unit, last) = (*self, line.words.unit, line.last);
        let stop = solution.furthest;
        (scene.focus, scene.token) = (stop, Some(stop));
        if solution.path.is_none() {
            return end_at_gap(scene, "fail", line, stop);
        }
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
        scene.say("done", sentence);
        scene.note("done", count.to_string());
        scene.answer(&counted(count, unit), true);
    }
}
