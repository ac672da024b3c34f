use crate::engine::notes::change;
use crate::engine::scene::{Beat, Tone};
use crate::problems::forward::drawing::Drawing;
use crate::problems::forward::flawed::{Flawed, Turn, solver};
use crate::problems::forward::rules::landing;
use crate::problems::forward::words::stretch;
use crate::problems::problem::Mistake;
use crate::problems::reach::rules::answer;
use crate::solution::Answer;

pub static MISTAKE: Mistake = Mistake {
    solver: solver::<NoGuard>(
        "no-guard",
        "Jumps from unreachable cells",
        "A cell's jump is of use only if you can get to that cell. Without the test, cells beyond \
         a gap count too.",
    ),
    idea: "Take the furthest reach of all the cells before the last, and see if it covers the end.",
    hint: "Block the way at once, and put a good jump behind the block.",
    fix: "Stop as soon as the index passes the reach.",
    right: "greedy",
};

#[derive(Clone, Copy, Default)]
struct NoGuard {
    i: Option<usize>,
    longest: usize,
}

impl Flawed for NoGuard {
    const RIGHT_ANSWER: fn(&[u32]) -> Answer = answer;
    const OPENING: &str = "This solution extends `longest` from every cell before the last.";

    fn turn(&mut self, nums: &[u32]) -> Turn {
        let i = self.i.map_or(0, |i| i + 1);
        if i == nums.len() - 1 {
            return Turn::Break(("done", Answer::Reachable(self.longest >= i)));
        }
        (self.i, self.longest) = (Some(i), self.longest.max(landing(nums, i)));
        Turn::Continue(())
    }

    fn show(&self, beat: &mut Beat, size: usize) {
        beat.pointer("i", self.i, true);
        beat.pointer("longest", Some(self.longest), false);
        beat.band(0, self.longest.min(size - 1), Tone::Plain, "thought reachable");
    }

    fn tell(&self, before: &Self, nums: &[u32], beat: &mut Beat) {
        let i = self.i.unwrap_or(0);
        let mut sentence = stretch(nums, i, "longest", before.longest);
        if before.longest < i {
            sentence += &format!(" But no jump reaches index {i}.");
        }
        beat.say("fault", sentence);
        beat.note("fault", change(before.longest, self.longest));
        beat.visit(nums, i);
    }
}
