//! Covering a line as a game: a path is ahead if it covers further from 0, with no gap.

use super::lanes::{Placement, number_points};
use super::levels;
use super::line::Line;
use crate::engine::scene::{BarKind, Intervals, MarkKind, SceneBuilder, Tone};
use crate::exercises::moves::{Drawn, Measure, Moves, Words};
use crate::exercises::proof::challenge::Challenge;
use crate::exercises::proof::exchange::{Exchange, Rule};
use crate::text::capitalised;

static FURTHEST_END: Rule = Rule {
    is_right: true,
    plan: "Greedy looks at each bar that leaves no gap, and takes the one that ends furthest.",
    moral: "On any input, greedy's choice ends at least as far as any other that fits.",
};

/// Why the greedy choice of intervals is right.
pub fn challenge(line: Line) -> Box<dyn Challenge> {
    Exchange::against(&FURTHEST_END, line, levels::choices)
}

impl Moves for Line {
    fn words(&self) -> Words {
        let (unit, prompt) = (self.words.unit, self.words.prompt);
        let (turn, measure) = ("choice", Measure::Reach);
        Words { unit, turn, pick: unit, measure, picks_cells: false, prompt }
    }

    fn lead(&self, picks: &[usize]) -> i32 {
        <dyn Moves>::position(self, picks) as i32
    }

    fn explain(&self, covered: usize, id: usize) -> String {
        let (name, start) = (capitalised(&self.words().name(id)), self.intervals[id].start);
        match self.permits(covered, id) {
            true => format!("{name} starts at {start}, and the line is covered up to {covered}."),
            false => format!("{name} starts at {start}, which leaves a gap after {covered}."),
        }
    }

    fn count(&self) -> usize {
        self.intervals.len()
    }

    fn target(&self, id: usize) -> usize {
        self.intervals[id].end.min(self.last)
    }

    fn permits(&self, covered: usize, id: usize) -> bool {
        self.intervals[id].start <= covered
    }

    fn arranged(&self, picks: &[usize]) -> Vec<usize> {
        let starting = (0..=self.last).flat_map(|point| self.starting_at(point));
        let arranged = Vec::from_iter(starting.copied().filter(|id| picks.contains(id)));
        // A pick that is repeated, or is not on the line, must stay to be refused.
        if arranged.len() == picks.len() { arranged } else { picks.into() }
    }

    fn draw<'a>(&'a self, scene: &mut SceneBuilder<'a>, drawn: Drawn) {
        let Drawn { picks, current, other, is_open, .. } = drawn;
        let (covered, current) = (self.lead(&picks) as usize, current.map(|place| picks[place]));
        let options = if is_open { <dyn Moves>::options(self, covered) } else { Vec::new() };
        if self.values.is_some() {
            let chosen = picks.iter().map(|&id| (Some(id), MarkKind::Stop));
            let singled_out = [(current, MarkKind::Current), (other, MarkKind::Compared)];
            for (id, kind) in singled_out.into_iter().chain(chosen) {
                id.into_iter().for_each(|id| scene.mark(id, kind));
            }
        }
        number_points(scene, self);
        scene.band(0, covered, Tone::Even, "covered");
        scene.band(covered + 1, self.last, Tone::Plain, "");
        let kind_of = move |id: usize| match Some(id) {
            bar if bar == current => BarKind::Current,
            bar if bar == other => BarKind::Compared,
            _ if picks.contains(&id) => BarKind::Chosen,
            _ if options.contains(&id) => BarKind::Kept,
            _ => BarKind::Unread,
        };
        let placement = Placement::of(self);
        scene.add(Intervals(move |cells: &_| placement.within(self, cells, &kind_of)));
    }
}
