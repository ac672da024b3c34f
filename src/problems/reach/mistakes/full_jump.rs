use crate::engine::notes::change;
use crate::engine::scene::{Beat, MarkKind};
use crate::problems::forward::drawing::Drawing;
use crate::problems::forward::flawed::{Flawed, Turn, solver};
use crate::problems::forward::rules::landing;
use crate::problems::problem::Mistake;
use crate::problems::reach::rules::answer;
use crate::solution::Answer;

pub static MISTAKE: Mistake = Mistake {
    solver: solver::<FullJump>(
        "full-jump",
        "Always the full jump",
        "`nums[i]` is the most you may jump, not what you must. The full jump can land on a dead \
         end when a shorter one would have got through.",
    ),
    idea: "Jump as far as the cell allows, every time, and see whether that arrives.",
    hint: "Make the first full jump land on a zero, with a useful cell just before it.",
    fix: "Don't commit to a jump. Read every reachable cell, and keep the furthest reach.",
    right: "greedy",
};

#[derive(Clone, Copy, Default)]
struct FullJump {
    i: usize,
    stuck: bool,
}

impl Flawed for FullJump {
    const RIGHT_ANSWER: fn(&[u32]) -> Answer = answer;
    const OPENING: &str = "This solution starts on index 0 and always takes the full jump.";

    fn turn(&mut self, nums: &[u32]) -> Turn {
        if self.stuck {
            return Turn::Break(("fail", Answer::Reachable(false)));
        }
        if self.i >= nums.len() - 1 {
            return Turn::Break(("done", Answer::Reachable(true)));
        }
        self.stuck = nums[self.i] == 0;
        self.i = landing(nums, self.i);
        Turn::Continue(())
    }

    fn show(&self, beat: &mut Beat, _: usize) {
        beat.pointer("i", Some(self.i), true);
        if self.stuck {
            beat.mark(self.i, MarkKind::Failed);
        }
    }

    fn tell(&self, before: &Self, nums: &[u32], beat: &mut Beat) {
        let (from, to) = (before.i, self.i);
        if self.stuck {
            beat.say("test", format!("Index {to} holds 0, so it gives up."));
            return;
        }
        let value = nums[from];
        let sentence = format!("Index {from} holds {value}, so `i` moves all the way to {to}.");
        beat.say("fault", sentence);
        beat.note("fault", change(from, to));
        beat.visit(nums, from);
    }

    fn standing(&self) -> usize {
        self.i
    }
}
