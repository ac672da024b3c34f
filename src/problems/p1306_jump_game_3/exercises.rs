//! The question to predict: which cell a turn adds to the queue.

use super::solvers::bfs;
use crate::exercises::exercise::Exercise;
use crate::exercises::quiz::{Question, Quiz};

pub const EXERCISES: &[Exercise] = &[Exercise {
    solver: &bfs::narration::SOLVER,
    questions: |quiz| quiz.of_event("take", &|step| joining(quiz, step)),
}];

fn joining(quiz: &Quiz, take: usize) -> Option<Question> {
    let i = quiz.var(take, "i").filter(|&i| quiz.nums[i] > 0)?;
    let is_new = |&step: &usize| quiz.event(step) == "discover";
    let found =
        Vec::from_iter((take + 1..=take + 2).filter(is_new).filter_map(|step| quiz.var(step, "j")));
    let objection = move |quiz: &Quiz, cell: usize| match cell {
        _ if cell == i => "It does find a new cell.".into(),
        _ if quiz.trace.board().allows(i, cell) => format!("Index {cell} is in `seen` already."),
        _ => format!("Index {cell} is not exactly {} away.", quiz.nums[i]),
    };
    let (left, right) = (i as i64 - i64::from(quiz.nums[i]), i + quiz.nums[i] as usize);
    let outcome = ["Neither is", "Only one is", "Each is"][found.len()];
    Some(Question {
        prompt: format!(
            "Index {i} has left the `queue`. Pick a cell that it adds. If it adds none, pick index {i}."
        ),
        reason: format!("Its jumps lead to {left} and {right}. {outcome} a new cell of the array."),
        right: if found.is_empty() { vec![i] } else { found },
        objection: Box::new(objection),
        ..quiz.ask(take, take + 2, Some(i), i)
    })
}
