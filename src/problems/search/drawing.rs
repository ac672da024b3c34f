//! How a search is drawn and worded, when its cells join the queue in any order.

use super::queue::{Queue, Visits};
use crate::engine::scene::{ArcKind, Beat, LookupRow, MarkKind, Tone, Zone};
use crate::solution::Solution;
use crate::text::{counted, grouped};

/// More jumps than this, back and forth, are a tangle.
const LONGEST_TRAIL: usize = 8;

pub const OUT_OF_REACH: Zone = Zone::new(Tone::Blocked, "out of reach");

fn ordinal(number: usize) -> String {
    let ending = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{ending}")
}

impl Queue {
    /// Each waiting cell's place in the line.
    pub fn row(self, visits: &Visits) -> LookupRow<'_> {
        LookupRow::new("queue", move |cell| {
            let place = visits.at(cell).place;
            (self.head..self.tail).contains(&place).then(|| ordinal(place - self.head + 1))
        })
    }

    /// Bands of the cells seen. `scanning` is the level of the cell that the step is about.
    pub fn draw_levels<'a>(
        self,
        beat: &mut Beat<'a>,
        visits: &'a Visits,
        scanning: Option<usize>,
        rest: Option<Zone>,
    ) {
        beat.lookups.zones = Some(Box::new(move |cell| {
            let jumps = visits.at(cell).jumps;
            let is_growing = scanning.is_some_and(|level| jumps > level);
            self.has_seen(cell, visits).then(|| Zone::level(jumps, "jump", is_growing)).or(rest)
        }));
    }

    pub fn in_words(self) -> String {
        match self.waiting() {
            0 => "Nothing else is waiting.".into(),
            1 => "One more cell is waiting.".into(),
            count => format!("{} more cells are waiting.", grouped(count)),
        }
    }
}

/// Puts the action on the cell that has left the queue.
pub fn stand_on(beat: &mut Beat, cell: usize, visits: &Visits) {
    beat.focus = cell;
    beat.mark(cell, MarkKind::Current);
    beat.note("take", format!("i = {cell}"));
    beat.lookups.route = Some((visits.way_to(cell, LONGEST_TRAIL).into(), ArcKind::Trail));
}

/// Draws a jump that is tried, and names the step.
pub fn try_jump(beat: &mut Beat, from: usize, to: usize, is_new: bool) {
    beat.event = if is_new { "discover" } else { "seen" };
    beat.focus = to;
    beat.mark(to, MarkKind::Compared);
    beat.jump = Some((from, to, if is_new { "new" } else { "seen" }.into()));
    beat.note("test", if is_new { "unseen" } else { "seen" }.into());
}

pub fn conclude<'a>(beat: &mut Beat<'a>, solution: &'a Solution, words: &str) {
    (beat.focus, beat.token) =
        (solution.furthest, solution.path.as_ref().map(|_| solution.furthest));
    beat.answer(words, solution.path.is_some());
    beat.lookups.stops = solution.path.as_deref().unwrap_or_default().into();
    beat.lookups.route = solution.path.as_ref().map(|path| (path.into(), ArcKind::Path));
}

pub fn away(jumps: usize) -> String {
    counted(jumps, "jump") + " away"
}
