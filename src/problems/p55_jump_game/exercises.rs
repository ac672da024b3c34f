//! The questions to predict.

use super::solvers::{goal, greedy};
use crate::exercises::exercise::Exercise;
use crate::exercises::quiz::{PAST_THE_END, Question, Quiz};
use crate::problems::shared::forward::rules::landing;
use crate::problems::shared::forward::words::reach_of;

pub const EXERCISES: &[Exercise] = &[
    Exercise {
        solver: &greedy::narration::SOLVER,
        questions: |quiz| quiz.of_steps(&|step| frontier(quiz, step)),
    },
    Exercise {
        solver: &goal::narration::SOLVER,
        questions: |quiz| quiz.of_chapters(&|first, last| Some(next_goal(quiz, first, last))),
    },
];

fn frontier(quiz: &Quiz, step: usize) -> Option<Question> {
    let (i, before) = (quiz.var(step, "i")?, quiz.var(step - 1, "longest")?);
    let prompt = format!("Next it reads index {i}. Where is `longest` after that? {PAST_THE_END}");
    let question = quiz.ask(step - 1, step, Some(i), quiz.var(step, "longest")?);
    (i <= before && before < quiz.last()).then_some(Question { prompt, ..question })
}

fn next_goal(quiz: &Quiz, first: usize, last: usize) -> Question {
    let goal = quiz.var(first - 1, "goal").unwrap_or(0);
    let next = quiz.var(last, "goal").unwrap_or(0);
    let objection = move |Quiz { nums, .. }: &Quiz, cell: usize| match cell {
        _ if cell > goal => format!("`goal` only moves left of index {goal}."),
        _ if cell == goal => "It does move.".into(),
        _ if landing(nums, cell) < goal => {
            format!("{} That is short of {goal}.", reach_of(nums, cell))
        }
        _ => format!("Index {cell} can reach {goal}, but the scan meets a nearer cell first."),
    };
    let question = quiz.ask(first - 1, last, None, next);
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
