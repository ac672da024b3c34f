//! A learner's run, which can be read at any step. Its last frame says how it ended.

use std::collections::BTreeSet;

use super::analysis::Analysis;
use super::difference::{Difference, Runs, walk};
use super::ending::Ending;
use super::frame::{ObservedFrame, Slot, Summary};
use super::log::events::LogBuilder;
use super::log::heap::Action;
use super::log::value::Value;
use super::log::{Cause, Change};
use super::narration::picture::{self, FrameKind};
use super::narration::{conclusion, sentence, spelling};
use super::reference::ReferenceRun;
use crate::engine::scene::{Stripe, Window};
use crate::error::Error;
use crate::text::grouped;

const MOST_NOTES: u32 = 16;
const MOST_ITEMS: usize = 24;
const LONGEST_REMARK: usize = 200;
const OUTPUT_TAIL: usize = 600;

pub struct Recording {
    analysis: Analysis,
    difference: Option<Difference>,
    /// The variables that are listed. Those of one name share a place.
    slots: Vec<(Vec<usize>, bool)>,
}

fn tail(text: &str) -> String {
    let start = text.char_indices().rev().nth(OUTPUT_TAIL).map_or(0, |(at, _)| at);
    text.get(start..).unwrap_or_default().into()
}

impl Recording {
    pub fn new(
        reference: ReferenceRun,
        builder: LogBuilder,
        ending: Ending,
    ) -> Result<Self, Error> {
        if builder.step_count() == 0 {
            return Err(Error::new("None of its lines was run."));
        }
        let ending = if builder.is_full() { Ending::Cut } else { ending };
        let analysis = Analysis::new(reference, builder.finish(), ending);
        let log = &analysis.log;
        let mut slots: Vec<(Vec<usize>, bool)> = Vec::new();
        for (variable, history) in log.histories.iter().enumerate() {
            if history.iter().all(|change| [Value::UNSET, Value::INPUT].contains(&change.value)) {
                continue;
            }
            let is_wide = log.objects_of(variable).next().is_some();
            match slots.iter_mut().find(|(others, _)| log.name(others[0]) == log.name(variable)) {
                Some(slot) => *slot = ([&slot.0[..], &[variable]].concat(), slot.1 || is_wide),
                None => slots.push((vec![variable], is_wide)),
            }
        }
        Ok(Self { difference: walk::first_bad_jump(&analysis), analysis, slots })
    }

    /// Marks the first step at which it differs from a run of its fixed code on the same input.
    /// `origins` has the learner's line for each line of that code, or 0.
    pub fn compare(&mut self, fixed: &Self, origins: &[usize]) {
        let runs = Runs { own: &self.analysis.log, fixed: &fixed.analysis.log, origins };
        self.difference = runs.first_difference().or(self.difference.take());
    }

    pub fn summary(&self) -> Summary {
        let Analysis { log, rows, .. } = &self.analysis;
        let end = log.last_step();
        let objects = rows.iter().filter_map(|row| row.holder.objects.first());
        let samples = objects.flat_map(|&(born, object)| {
            [born, end].into_iter().flat_map(move |step| log.heap.items(object, step, 64))
        });
        let sites: BTreeSet<u16> = log.steps.iter().map(|step| step.site).collect();
        Summary {
            length: log.steps.len() + 1,
            chapter_unit: self.analysis.chapters.unit,
            difference: self.difference.as_ref().map(|difference| difference.step),
            difference_line: self.difference.as_ref().map(|it| log.site(it.step).line),
            first_remark: log.remarks.first().map(|&(step, _)| step.min(end + 1)),
            fails: self.analysis.ending.is_failure(),
            is_crash: matches!(self.analysis.ending, Ending::Crashed { .. }),
            is_cut: matches!(self.analysis.ending, Ending::Cut),
            repeats: self.analysis.repeat.is_some(),
            row_names: rows.iter().map(|row| row.holder.name.clone()).collect(),
            row_width: samples
                .map(|(_, value)| spelling::brief(log, value, end).chars().count())
                .max()
                .unwrap_or(0),
            has_stray: picture::stray(&self.analysis).is_some(),
            prints: !log.prints.is_empty(),
            lines: sites
                .into_iter()
                .map(|site| log.program.sites[usize::from(site)].line)
                .collect(),
        }
    }

    /// A number past the end gives the last frame.
    pub fn frame(&self, number: usize, window: Window) -> ObservedFrame {
        let (analysis, log) = (&self.analysis, &self.analysis.log);
        let number = number.min(log.steps.len());
        let step = log.last_step().min(number as u32);
        let (frame_kind, mut words) = match &self.difference {
            _ if number == log.steps.len() => (FrameKind::Ending, conclusion::of_ending(analysis)),
            Some(at) if at.step == step => (FrameKind::Difference(at), at.sentence.clone()),
            _ => (FrameKind::Step, sentence::of_step(log, step)),
        };
        if let Some(remark) = log.remark(number as u32) {
            words = format!("{words} {}", spelling::plain(remark, LONGEST_REMARK));
        }
        let mut scene = picture::scene(analysis, step, frame_kind, window);
        scene.chapter = self.chapter_name(number);
        let say = words.replace('`', "");
        scene.sentence = words;

        let line = match (frame_kind, &analysis.ending) {
            (FrameKind::Ending, &Ending::Crashed { line: Some(line), .. }) => line,
            _ => log.site(step).line,
        };
        let number_of = |&at: &usize| Some((log.name(at).into(), log.number(log.value(at, step))?));
        let (output, from) =
            log.printed(if analysis.repeat.is_some() { step } else { number as u32 });
        let (before, now) = output.split_at_checked(from).unwrap_or_default();
        ObservedFrame {
            step: number,
            event: match (number, frame_kind) {
                (_, FrameKind::Ending) => "end",
                (0, _) => "start",
                _ => "line",
            },
            say,
            line,
            vars: log.site(step).sees.iter().filter_map(number_of).collect(),
            work: step as usize,
            scene,
            notes: self.notes(step),
            slots: self
                .slots
                .iter()
                .map(|(variables, wide)| self.slot(variables, *wide, step))
                .collect(),
            output: (tail(before), tail(now)),
        }
    }

    pub fn overview(&self, resolution: usize) -> Vec<Stripe> {
        self.analysis.reference.backdrop().overview(self.analysis.last_cell() + 1, resolution)
    }

    /// The first step of a chapter, or the last frame where there is no such chapter.
    pub fn chapter_start(&self, index: usize) -> usize {
        let start = self.analysis.chapters.starts.get(index);
        start.map_or(self.analysis.log.steps.len(), |&start| start as usize)
    }

    pub fn chapters_begun(&self, step: u32) -> usize {
        self.analysis.chapters.begun(step)
    }

    /// The next step on a line. After its last comes its first.
    pub fn next_run(&self, line: usize, after: u32) -> Option<u32> {
        let log = &self.analysis.log;
        let steps = (after + 1..=log.last_step()).chain(0..=after.min(log.last_step()));
        steps.into_iter().find(|&step| log.site(step).line == line)
    }

    /// The next step that changes a listed variable or its contents. After its last comes its first.
    pub fn next_change(&self, slot: usize, after: u32) -> Option<u32> {
        let variables = &self.slots.get(slot)?.0;
        let from = |step| variables.iter().filter_map(|&at| self.change_from(at, step)).min();
        from(after + 1).or_else(|| from(0))
    }

    fn change_from(&self, variable: usize, from: u32) -> Option<u32> {
        let log = &self.analysis.log;
        let is_change = |change: &&Change| {
            change.step >= from
                && change.cause != Cause::Swapped
                && log.change(variable, change.step).is_some_and(|(before, after)| before != after)
        };
        let assigned = log.histories[variable].iter().find(is_change).map(|change| change.step);
        let edited = log.heap.accesses_from(from).iter().find(|access| {
            access.action != Action::Read
                && log.value(variable, access.step).as_object() == Some(access.object as usize)
        });
        let steps = assigned.into_iter().chain(edited.map(|access| access.step));
        steps.filter(|&step| step <= log.last_step()).min()
    }

    /// What each line last did in this chapter and this call.
    fn notes(&self, step: u32) -> Vec<(usize, String)> {
        let Analysis { log, chapters, .. } = &self.analysis;
        let start = chapters.starts[..chapters.begun(step)].last().copied().unwrap_or(0);
        let call = log.steps[step as usize].call;
        let mut notes: Vec<(usize, String)> = Vec::new();
        for earlier in (start.max(step.saturating_sub(MOST_NOTES))..=step).rev() {
            let line = log.site(earlier).line;
            // Going back, a line further down belongs to an earlier pass of an inner loop.
            if earlier < step && line > log.site(earlier + 1).line {
                break;
            }
            if log.steps[earlier as usize].call == call && notes.iter().all(|note| note.0 != line) {
                notes.extend(sentence::note(log, earlier).map(|text| (line, text)));
            }
        }
        notes
    }

    fn slot(&self, variables: &[usize], is_wide: bool, step: u32) -> Slot {
        let log = &self.analysis.log;
        let in_scope = variables.iter().find(|variable| log.site(step).sees.contains(variable));
        let value = in_scope.map_or(Value::UNSET, |&variable| log.value(variable, step));
        let object = value.as_object();
        let mut edits = log.heap.accesses_at(step).filter(|access| access.action != Action::Read);
        Slot {
            name: log.name(variables[0]).into(),
            is_wide,
            is_changed: in_scope
                .and_then(|&at| log.change(at, step))
                .is_some_and(|(before, after)| before != after)
                || edits.any(|access| Some(access.object as usize) == object),
            items: match object {
                Some(object) => spelling::items(log, object, step, MOST_ITEMS),
                None if value == Value::UNSET => Vec::new(),
                None => vec![spelling::spell(log, value, step)],
            },
            length: object.map(|object| log.heap.span(object, step).length as usize),
        }
    }

    fn chapter_name(&self, number: usize) -> String {
        let chapters = &self.analysis.chapters;
        match chapters.begun(number as u32) {
            _ if number == self.analysis.log.steps.len() => "end".into(),
            0 => "start".into(),
            begun => format!(
                "{} {} of {}",
                chapters.unit,
                grouped(begun),
                grouped(chapters.starts.len())
            ),
        }
    }
}
