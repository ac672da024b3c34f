//! The questions about the solvers of problem 45.

use super::quiz::{PAST_THE_END, Question, Quiz};
use crate::problems::forward::rules::{fewest_jumps, landing};
use crate::problems::forward::words::reach_of;
use crate::text::{indices_are, jumps};

impl Quiz<'_> {
    pub fn level(&self, before: usize, after: usize, frontier: &str) -> Option<Question> {
        let end = self.var(before, frontier).filter(|&end| end < self.last())?;
        let next = self.var(after, frontier).unwrap_or(0);
        let start = self.var(before + 1, "i").unwrap_or(0);
        let away = fewest_jumps(&self.nums[..=start]).unwrap_or(0);
        let grew = (before + 1..=after).find(|&step| self.var(step, frontier) == Some(next));
        let mut question = self.ask(before, after, None, next);
        question.prompt = format!(
            "So far, {} {} away. What is the furthest cell that one more jump reaches? {PAST_THE_END}",
            indices_are(start, end),
            jumps(away),
        );
        question.reason = match grew.filter(|_| next > end) {
            Some(step) => {
                question.after = self.frames[step].scene.clone();
                let best = reach_of(self.nums, self.var(step, "i").unwrap_or(0));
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
        let newest = |step: usize| (0..=step).filter_map(|step| self.var(step, "j")).max();
        let (before, after) = (newest(first).unwrap_or(0), newest(last)?);
        let reach = reach_of(self.nums, i);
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
        let dp = |cell: usize| fewest_jumps(&self.nums[..=cell]);
        let best = dp(i)?;
        // The listing's test, which a cell may pass thanks to an earlier one.
        let longest = |j: usize| (0..=j).map(|cell| landing(self.nums, cell)).max().unwrap_or(0);
        let right: Vec<usize> =
            (0..i).filter(|&j| longest(j) >= i && dp(j) == Some(best - 1)).collect();
        let objection = |j: usize| match dp(j) {
            _ if j >= i => format!("The jump into index {i} has to start before it."),
            Some(away) if longest(j) >= i => {
                format!("Index {j} passes the test, but `dp[{j}]` + 1 = {} is more.", away + 1)
            }
            _ => format!("`longest[{j}]` is {}, which is short of {i}.", longest(j)),
        };
        let via = *right.first()?;
        let ties = match right[1..] {
            [] => String::new(),
            [other] => format!(" Index {other} ties with it."),
            _ => format!(" Indices {} to {} tie with it.", right[1], right[right.len() - 1]),
        };
        Some(Question {
            prompt: format!(
                "What is `dp[{i}]`? Of the cells whose `longest` is {i} or more, pick one whose \
                 `dp`, plus one jump, gives it."
            ),
            reason: format!(
                "Index {via} can jump to {i}, so `dp[{i}]` = `dp[{via}]` + 1 = {best}.{ties}"
            ),
            objections: (0..self.nums.len()).map(objection).collect(),
            right,
            ..self.ask(first - 1, (first + via).min(last), Some(i), via)
        })
    }
}
