//! What one step added to a list, and what it took out.

use std::collections::BTreeMap;

use super::heap::{Action, Heap};
use super::value::Value;

/// Comparing the whole of a longer list would make a step slow to draw.
pub const LONGEST_COMPARED: i32 = 20_000;

#[derive(Default)]
pub struct Turnover {
    /// Each with its place after the step.
    pub joined: Vec<(usize, Value)>,
    /// Each with whether it was at the front.
    pub left: Vec<(bool, Value)>,
}

impl Heap {
    pub fn turnover(&self, list: usize, step: u32) -> Turnover {
        let mut turnover = Turnover::default();
        let earlier = step.saturating_sub(1);
        let (before, after) = (self.span(list, earlier), self.span(list, step));
        for access in self.accesses_at(step).filter(|access| access.object as usize == list) {
            match access.action {
                Action::Add => {
                    let back = (after.length as usize).saturating_sub(1);
                    let place = if after.head < before.head { 0 } else { back };
                    turnover.joined.push((place, access.key));
                }
                Action::Take => turnover.left.push((after.head > before.head, access.key)),
                Action::Rearrange if before.length.max(after.length) > LONGEST_COMPARED => {}
                Action::Rearrange => return self.turnover_between(list, earlier, step),
                Action::Read | Action::Write => {}
            }
        }
        turnover
    }

    /// A heap reports only its new contents, so they are compared with the old.
    fn turnover_between(&self, list: usize, before: u32, after: u32) -> Turnover {
        let items = |step| self.items(list, step, usize::MAX).into_iter().map(|(_, item)| item);
        let mut counts: BTreeMap<Value, i32> = BTreeMap::new();
        items(before).for_each(|item| *counts.entry(item).or_default() += 1);
        // Pairs an item off with one of the old ones, if one is left.
        let mut pair_off = |item: Value| {
            let count = counts.entry(item).or_default();
            *count -= 1;
            *count >= 0
        };
        let joined = items(after).enumerate().filter(|&(_, item)| !pair_off(item)).collect();
        let left = items(before).enumerate().filter(|&(_, item)| pair_off(item));
        Turnover { joined, left: left.map(|(place, item)| (place == 0, item)).collect() }
    }
}
