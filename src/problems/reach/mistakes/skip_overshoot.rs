use crate::engine::notes::change;
use crate::engine::scene::{Beat, MarkKind, Tone};
use crate::problems::forward::drawing::Drawing;
use crate::problems::forward::flawed::{Flawed, Turn, solver};
use crate::problems::forward::rules::landing;
use crate::problems::forward::words::{reach_of, stretch};
use crate::problems::problem::Mistake;
use crate::problems::reach::rules::answer;
use crate::solution::Answer;

pub static MISTAKE: Mistake = Mistake {
    solver: solver::<SkipOvershoot>(
        "skip-overshoot",
        "Skips jumps that pass the end",
        "A jump that would pass the end can be cut short to land on it, so these are the very \
         jumps that finish the game.",
    ),
    idea: "Track the furthest reach, but ignore a jump that would leave the array.",
    hint: "Two cells are enough. Make the only jump too long.",
    fix: "Drop the test. A reach past the end covers the last index.",
    right: "greedy",
};

#[derive(Clone, Copy, Default)]
struct SkipOvershoot {
    i: Option<usize>,
    longest: usize,
}

impl Flawed for SkipOvershoot {
    const RIGHT_ANSWER: fn(&[u32]) -> Answer = answer;
    const OPENING: &str = "This solution tracks `longest`, but ignores jumps that pass the end.";

    fn turn(&mut self, nums: &[u32]) -> Turn {
        if self.i.is_some_and(|i| self.longest < i) {
            return Turn::Break(("fail", Answer::Reachable(false)));
        }
        let i = self.i.map_or(0, |i| i + 1);
        if i == nums.len() {
            return Turn::Break(("done", Answer::Reachable(true)));
        }
        self.i = Some(i);
        if self.longest >= i && landing(nums, i) < nums.len() {
            self.longest = self.longest.max(landing(nums, i));
        }
        Turn::Continue(())
    }

    fn show(&self, beat: &mut Beat, _: usize) {
        beat.pointer("i", self.i, true);
        beat.pointer("longest", Some(self.longest), false);
        beat.band(0, self.longest, Tone::Plain, "thought reachable");
    }

    fn tell(&self, before: &Self, nums: &[u32], beat: &mut Beat) {
        let (i, longest) = (self.i.unwrap_or(0), self.longest);
        if longest < i {
            beat.say(
                "guard",
                format!("Index {i} lies beyond `longest`, {longest}, so it gives up."),
            );
            beat.mark(i, MarkKind::Failed);
            return;
        }
        beat.visit(nums, i);
        if landing(nums, i) >= nums.len() {
            let reach = reach_of(nums, i);
            beat.say("fault", format!("{reach} It skips the cell, and `longest` stays {longest}."));
        } else {
            beat.say("stretch", stretch(nums, i, "longest", before.longest));
            beat.note("stretch", change(before.longest, longest));
        }
    }
}
