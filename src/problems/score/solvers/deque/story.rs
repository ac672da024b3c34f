use super::{Event, Sliding, Tables};
use crate::engine::checkpoints::replay_of;
use crate::engine::machine::{Moment, Story};
use crate::engine::scene::{Beat, LookupRow, MarkKind};
use crate::limits::MAX_CELLS;
use crate::problems::score::rules::Course;
use crate::problems::score::sums::{OPENING, Sums, draw_range, plus};
use crate::problems::solver::Solver;

pub static SOLVER: Solver = Solver {
    id: "1696-deque",
    name: "Deque",
    why: "A cell that is older than another, and scores no more, can never be the best again, so \
          it is dropped. What is left in `window` falls from front to back, and its front is the \
          best cell in range. Each cell joins once and leaves at most once.",
    cost: "O(n) time, O(n) space",
    work_unit: "cells and pairs read",
    chapter_unit: "cell",
    wrong: false,
    max_cells: MAX_CELLS,
    untraced: None,
    replay: |input| Course::new(input).map(replay_of::<Sliding>),
};

impl Story for Sliding {
    fn tell<'a>(&self, moment: Moment<'a, Event>, course: &Course, tables: &'a Tables) -> Beat<'a> {
        let (sliding @ Self { i, filled, front, .. }, sums) = (*self, &tables.sums);
        let mut beat = Beat::default();
        beat.pointer("i", (i > 0).then_some(i), true);
        let mut dp = sums.row(filled + 1, None);
        let mut window = LookupRow::new("window", move |cell| {
            sliding.holds(cell, tables).then(|| sums.dp[cell].to_string())
        });
        match moment {
            Moment::Start => {
                let sentence = format!(
                    "{OPENING}. `window` holds the cells that may yet be the best to jump from, \
                     shown here by their scores."
                );
                beat.say("init", sentence);
                beat.token = Some(0);
            }
            Moment::Step(event) => {
                self.tell_step(&mut beat, event, course, sums);
                match event {
                    Event::Filled { .. } => {
                        (dp.written, window.read) = (Some(i), Some(front));
                        beat.trail = sums.trail_to(front);
                    }
                    Event::Evicted { cell } => dp.read = Some(cell),
                    Event::Joined { behind } => (window.written, window.read) = (Some(i), behind),
                    Event::Expired { .. } => {}
                }
            }
            Moment::End(solution) => {
                dp.read = Some(i);
                sums.conclude(&mut beat, solution);
            }
        }
        beat.lookups.rows = vec![dp, window];
        beat
    }
}

impl Sliding {
    fn tell_step(&self, beat: &mut Beat, event: Event, course: &Course, Sums { dp, .. }: &Sums) {
        let Self { i, front, .. } = *self;
        beat.focus = i;
        beat.mark(i, MarkKind::Current);
        beat.note("rows", format!("i = {i}"));
        draw_range(beat, course, i);
        let (name, sentence) = match event {
            Event::Expired { cell } => {
                beat.mark(cell, MarkKind::Failed);
                beat.note("expire", format!("index {cell}"));
                (
                    "expire",
                    format!(
                        "Index {cell} is now {} cells back, too far for a jump of {}. It leaves the front of `window`.",
                        i - cell,
                        course.k
                    ),
                )
            }
            Event::Filled { .. } => {
                let sum = format!("{} = {}", plus(dp[front], course.nums[i]), dp[i]);
                beat.mark(front, MarkKind::Compared);
                beat.note("fill", dp[i].to_string());
                beat.jump = Some((front, i, sum.clone()));
                (
                    "fill",
                    format!(
                        "Index {front} is at the front of `window`, so it is the best cell in range. One look gives `dp[{i}]`: {sum}."
                    ),
                )
            }
            Event::Evicted { cell } => {
                beat.mark(cell, MarkKind::Failed);
                beat.note("worse", format!("{} ≤ {}", dp[cell], dp[i]));
                beat.note("evict", format!("index {cell}"));
                (
                    "evict",
                    format!(
                        "Index {cell} is older than index {i}, and its {} doesn't beat {}. It will never be needed, so it leaves the back of `window`.",
                        dp[cell], dp[i]
                    ),
                )
            }
            Event::Joined { behind: Some(cell) } => {
                beat.mark(cell, MarkKind::Compared);
                beat.note("worse", format!("{} > {}", dp[cell], dp[i]));
                (
                    "join",
                    format!(
                        "Index {cell} has {}, which beats {}, so it stays. Index {i} joins behind it, since it will be in range for longer.",
                        dp[cell], dp[i]
                    ),
                )
            }
            Event::Joined { behind: None } => (
                "join",
                format!("`window` is empty, so index {i} joins it as the best cell in range."),
            ),
        };
        beat.event = name;
        beat.say(name, sentence);
    }
}
