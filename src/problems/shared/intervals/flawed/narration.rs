use super::{Event, Flaw, Sweep, Tables};
use crate::engine::machine::{Moment, Narration};
use crate::engine::notes::change;
use crate::engine::scene::{BarKind, LookupRow, MarkKind, SceneBuilder, Tone};
use crate::problems::shared::intervals::lanes::number_points;
use crate::problems::shared::intervals::line::Line;

impl Narration for Sweep {
    fn narrate<'a>(
        &self,
        moment: Moment<'a, Event>,
        line: &'a Line,
        tables: &'a Tables,
    ) -> SceneBuilder<'a> {
        let sweep @ Self { folded, i, farthest, current_end, count, .. } = *self;
        let is_sweeping = !matches!(moment, Moment::Start | Moment::Step(Event::Folded));
        let mut scene = SceneBuilder { event: "read", ..SceneBuilder::default() };
        scene.var("count", is_sweeping.then_some(count));
        scene.pointer("i", i, true);
        scene.pointer("currentEnd", is_sweeping.then_some(current_end), false);
        scene.pointer("farthest", is_sweeping.then_some(farthest), true);
        scene.focus = i.or(self.first).unwrap_or(0);
        let mut reach =
            LookupRow::new("reach", move |at| Some(sweep.reach(line, at, folded).to_string()));
        let mut current = None;
        match moment {
            Moment::Start => {
                let unit = line.words.unit;
                let plan =
                    format!("This solution folds the {unit}s into `reach`, and sweeps that.");
                scene.say("init", plan);
            }
            Moment::Step(Event::Folded) => {
                current = Some(folded - 1);
                reach.written = self.narrate_fold(&mut scene, line);
            }
            Moment::Step(Event::Began) => {
                let sentence = format!(
                    "It skips each 0 at the start of `reach`, and begins at point {current_end}."
                );
                scene.event = "fault";
                scene.say("fault", sentence);
            }
            Moment::Step(Event::Read { before, closes }) => {
                reach.read = i;
                self.narrate_read(&mut scene, before, closes, line);
            }
            Moment::End(_) => scene.line = if self.has_failed { "fail" } else { "done" },
        }
        if let Some(id) = current.filter(|_| line.values.is_some()) {
            scene.mark(id, MarkKind::Current);
        }
        let counted = if is_sweeping { current_end.min(line.last) } else { 0 };
        scene.band(0, counted, Tone::Even, if counted > 0 { "thought covered" } else { "" });
        scene.band(counted + 1, line.last, Tone::Plain, "");
        number_points(&mut scene, line);
        scene.add(reach);
        let taken = &tables.taken[..self.taken];
        let kind_of = move |id: usize| match id {
            _ if current == Some(id) => BarKind::Current,
            _ if id >= folded => BarKind::Unread,
            _ if taken.contains(&id) => BarKind::Chosen,
            _ => BarKind::Kept,
        };
        tables.placement.draw(&mut scene, line, Box::new(kind_of));
        scene
    }

    fn chapter_name(index: usize, _: usize) -> Option<String> {
        Some(if index == 0 { "folding" } else { "sweeping" }.into())
    }
}

impl Sweep {
    /// `reach[point]`, once the first `read` intervals have been folded in.
    fn reach(&self, line: &Line, point: usize, read: usize) -> usize {
        let starts_here =
            |&id: &usize| self.span(line, id).start == point && point < self.goal(line);
        let holder = (0..read).filter(starts_here).fold(None, |held, id| self.kept(line, held, id));
        self.length(line, holder)
    }

    /// Gives the point whose `reach` it weighs.
    fn narrate_fold(&self, scene: &mut SceneBuilder, line: &Line) -> Option<usize> {
        let id = self.folded - 1;
        let (span, opening) = (self.span(line, id), (line.words.introduce)(id, line.intervals[id]));
        let (start, length) = (span.start, span.length());
        scene.focus = if line.values.is_some() { id } else { start.min(line.last) };
        if start >= self.goal(line) {
            scene.say("useful", format!("{opening} It starts too late to be of use."));
            return None;
        }
        let [before, after] = [id, id + 1].map(|read| self.reach(line, start, read));
        let remark = match self.flaw {
            Flaw::Points => format!("Its points are counted: {length}. "),
            Flaw::Joins if start < line.intervals[id].start => {
                format!("It is taken to start at {start}. ")
            }
            Flaw::Overwrites if after < before => "It overwrites a longer one. ".into(),
            _ => String::new(),
        };
        if !remark.is_empty() {
            scene.event = "fault";
        }
        let effect = match before == after {
            true => format!("stays {after}"),
            false => format!("goes from {before} to {after}"),
        };
        scene.say("fold", format!("{opening} {remark}`reach[{start}]` {effect}."));
        scene.note("fold", change(before, after));
        Some(start)
    }

    fn narrate_read(&self, scene: &mut SceneBuilder, before: usize, closes: bool, line: &Line) {
        let (Self { farthest, count, .. }, i, unit) = (*self, scene.focus, line.words.unit);
        let verb = if farthest > before { "moves to" } else { "stays" };
        let (tag, effect) = match closes {
            false => ("stretch", String::new()),
            true if self.has_failed => ("edge", " The level ends, and gets no further.".into()),
            true if farthest == i => {
                scene.event = "fault";
                ("edge", format!(" The level gets no further, but a {unit} is counted anyway."))
            }
            true => {
                ("close", format!(" The level ends, so a {unit} is taken: `count` is {count}."))
            }
        };
        scene.say(tag, format!("At point {i}, `farthest` {verb} {farthest}.{effect}"));
        scene.note("stretch", change(before, farthest));
    }
}
