//! The questions about the solvers of problem 45.

use super::quiz::{PAST_THE_END, Question, Quiz};
use crate::problems::forward::rules::{fewest_jumps, landing, level_ends};
use crate::problems::forward::words::reach_of;
use crate::text::{indices_are, jumps};

/// The furthest that `cell`, or any before it, can jump.
fn longest(nums: &[u32], cell: usize) -> usize {
    (0..=cell).map(|earlier| landing(nums, earlier)).max().unwrap_or(0)
}

impl Quiz {
    pub fn level(&self, before: usize, after: usize, frontier: &str) -> Option<Question> {
        let end = self.var(before, frontier).filter(|&end| end < self.last())?;
        let next = self.var(after, frontier).unwrap_or(0);
        let start = self.var(before + 1, "i").unwrap_or(0);
        let away = fewest_jumps(&self.nums[..=start]).unwrap_or(0);
        let best = (start..=end).find(|&cell| landing(&self.nums, cell) == next);
        let mut question = self.ask(before, after, None, next);
        question.prompt = format!(
            "So far, {} {} away. What is the furthest cell that one more jump reaches? {PAST_THE_END}",
            indices_are(start, end),
            jumps(away),
        );
        question.reason = match best.filter(|_| next > end) {
            Some(cell) => {
                question.after = before + 1 + cell - start;
                let best = reach_of(&self.nums, cell);
                let rest =
                    if next < self.last() { " No cell of that level does better." } else { "" };
                format!("{best}{rest}")
            }
            None => {
                format!("No cell of that level gets past index {end}, so nothing new is found.")
            }
        };
        Some(question)
    }

    pub fn tail(&self, first: usize, last: usize) -> Option<Question> {
        let i = self.var(first, "i")?;
        // Cells join in order, so the newest is the furthest that any cell so far can jump to.
        let before = i.checked_sub(1).map_or(0, |cell| longest(&self.nums, cell));
        let after = Some(longest(&self.nums, i).min(self.last())).filter(|&cell| cell > 0)?;
        let reach = reach_of(&self.nums, i);
        let outcome = if after > before {
            format!("So the `queue` now ends with index {after}.")
        } else {
            format!("Every cell up to index {after} has been seen, so nothing joins.")
        };
        (before < self.last()).then(|| Question {
            prompt: format!(
                "Index {i} has left the `queue`. Once it has tried its jumps, which cell is the \
                 latest to have joined?"
            ),
            reason: format!("{reach} {outcome}"),
            ..self.ask(first, last, Some(i), after)
        })
    }

    pub fn source(&self, first: usize, last: usize) -> Option<Question> {
        let i = self.var(first, "i").filter(|&i| i > 1)?;
        let ends = level_ends(&self.nums[..=i]);
        let best = ends.iter().position(|&end| end == i)?;
        // The listing's test, which a cell may pass thanks to an earlier one.
        let via = (0..i).find(|&j| landing(&self.nums, j) >= i)?;
        let end = ends[best - 1];
        let objection = move |nums: &[u32], j: usize| match fewest_jumps(&nums[..=j]) {
            _ if j >= i => format!("The jump into index {i} has to start before it."),
            Some(away) if j >= via => {
                format!("Index {j} passes the test, but `dp[{j}]` + 1 = {} is more.", away + 1)
            }
            _ => format!("`longest[{j}]` is {}, which is short of {i}.", longest(nums, j)),
        };
        let ties = match end - via {
            0 => String::new(),
            1 => format!(" Index {end} ties with it."),
            _ => format!(" Indices {} to {end} tie with it.", via + 1),
        };
        Some(Question {
            prompt: format!(
                "Which cell gives `dp[{i}]` its value? Of those whose `longest` is {i} or more, pick \
                 one with the smallest `dp`."
            ),
            reason: format!(
                "Index {via} can jump to {i}, so `dp[{i}]` = `dp[{via}]` + 1 = {best}.{ties}"
            ),
            objection: Box::new(objection),
            right: via..=end,
            ..self.ask(first, (first + via).min(last), Some(i), via)
        })
    }
}
