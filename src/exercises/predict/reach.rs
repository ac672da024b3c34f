//! The questions about the solvers of problem 55.

use super::quiz::{PAST_THE_END, Question, Quiz};
use crate::problems::forward::rules::landing;
use crate::problems::forward::words::reach_of;

impl Quiz {
    pub fn frontier(&self, step: usize) -> Option<Question> {
        let (i, before) = (self.var(step, "i")?, self.var(step - 1, "longest")?);
        let prompt =
            format!("Next it reads index {i}. Where is `longest` after that? {PAST_THE_END}");
        let question = self.ask(step - 1, step, Some(i), self.var(step, "longest")?);
        (i <= before && before < self.last()).then_some(Question { prompt, ..question })
    }

    pub fn next_goal(&self, first: usize, last: usize) -> Question {
        let goal = self.var(first - 1, "goal").unwrap_or(0);
        let next = self.var(last, "goal").unwrap_or(0);
        let objection = move |nums: &[u32], cell: usize| match cell {
            _ if cell > goal => format!("`goal` only moves left of index {goal}."),
            _ if cell == goal => "It does move.".into(),
            _ if landing(nums, cell) < goal => {
                format!("{} That is short of {goal}.", reach_of(nums, cell))
            }
            _ => format!("Index {cell} can reach {goal}, but the scan meets a nearer cell first."),
        };
        let question = self.ask(first - 1, last, None, next);
        Question {
            prompt: format!(
                "`goal` is on index {goal}. Which cell does it move to next? If none, pick index {goal}."
            ),
            objection: Box::new(objection),
            reason: if next == goal {
                format!("No cell before index {goal} can jump that far, so `goal` stays.")
            } else {
                question.reason.clone()
            },
            ..question
        }
    }
}
