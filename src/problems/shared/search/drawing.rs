//! How a search is drawn and worded, when its cells join the queue in any order.

use super::queue::{Queue, Visits};
use crate::engine::scene::{
    ArcKind, Item, ItemState, MarkKind, Route, SceneBuilder, Stops, Strip, StripKind, Tone, Zone,
    Zones,
};
use crate::solution::Solution;
use crate::text::{counted, grouped};

/// More jumps than this, back and forth, are a tangle.
pub const LONGEST_TRAIL: usize = 8;

pub const OUT_OF_REACH: Zone = Zone::new(Tone::Blocked, "out of reach");

impl Queue {
    /// The waiting cells, and the one that last left. `joined` is a cell that this step added.
    pub fn strip(self, visits: &Visits, joined: Option<usize>) -> Strip {
        let item = |place: usize| match visits.in_place(place) {
            cell if Some(cell) == joined => Item::of_cell(cell, ItemState::Joined),
            cell => Item::of_cell(cell, ItemState::Waiting),
        };
        let items = (self.head..self.tail).map(item);
        let mut strip =
            Strip::new("queue", StripKind::Queue, self.waiting(), items.clone(), items.rev());
        let taken = self.head.checked_sub(1).map(|place| visits.in_place(place));
        strip.items.extend(taken.map(|cell| Item::of_cell(cell, ItemState::LeftFront)));
        strip
    }

    /// Bands of the cells seen. `scanning` is the level of the cell that the step is about.
    pub fn draw_levels<'a>(
        self,
        scene: &mut SceneBuilder<'a>,
        visits: &'a Visits,
        scanning: Option<usize>,
        rest: Option<Zone>,
    ) {
        scene.add(Zones(Box::new(move |cell| {
            let jumps = visits.at(cell).jumps;
            let is_growing = scanning.is_some_and(|level| jumps > level);
            self.has_seen(cell, visits).then(|| Zone::level(jumps, "jump", is_growing)).or(rest)
        })));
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
pub fn stand_on(scene: &mut SceneBuilder, cell: usize, visits: &Visits) {
    scene.focus = cell;
    scene.mark(cell, MarkKind::Current);
    scene.note("take", format!("i = {cell}"));
    scene.add(Route(visits.way_to(cell, LONGEST_TRAIL).into(), ArcKind::Trail));
}

/// Draws a jump that is tried, and names the step.
pub fn try_jump(scene: &mut SceneBuilder, from: usize, to: usize, is_new: bool) {
    scene.event = if is_new { "discover" } else { "seen" };
    scene.focus = to;
    scene.mark(to, MarkKind::Compared);
    scene.jump = Some((from, to, if is_new { "new" } else { "seen" }.into()));
    scene.note("test", if is_new { "unseen" } else { "seen" }.into());
}

pub fn conclude<'a>(scene: &mut SceneBuilder<'a>, solution: &'a Solution, words: &str) {
    (scene.focus, scene.token) =
        (solution.furthest, solution.path.as_ref().map(|_| solution.furthest));
    scene.answer(words, solution.path.is_some());
    if let Some(path) = &solution.path {
        scene.add(Stops(path.into()));
        scene.add(Route(path.into(), ArcKind::Path));
    }
}

pub fn away(jumps: usize) -> String {
    counted(jumps, "jump") + " away"
}
