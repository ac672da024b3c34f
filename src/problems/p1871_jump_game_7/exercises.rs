//! The question to predict: where a scan starts.

use super::solvers::bfs;
use crate::exercises::exercise::Exercise;
use crate::exercises::quiz::{Question, Quiz};

pub const EXERCISES: &[Exercise] = &[Exercise {
    solver: &bfs::narration::SOLVER,
    questions: |quiz| quiz.of_chapters(&|first, last| scan_start(quiz, first, last)),
}];

fn scan_start(quiz: &Quiz, first: usize, last: usize) -> Option<Question> {
    let (i, farthest) = (quiz.var(first, "i")?, quiz.var(first, "farthest")?);
    let start = quiz.var(first + 1, "j").filter(|_| last > first)?;
    let nearest = i + quiz.input.params[0] as usize;
    let objection = move |_: &Quiz, cell: usize| match cell {
        _ if cell < nearest => format!("Index {cell} is nearer than `minJump` allows."),
        _ if cell < start => format!("Index {cell} has been scanned already."),
        _ => format!("Index {cell} would leave out a cell that is in range."),
    };
    Some(Question {
        prompt: format!("Index {i} is next to leave the `queue`. Which cell will it read first?"),
        reason: format!(
            "It is the larger of {i} + `minJump` = {nearest} and `farthest` + 1 = {}.",
            farthest + 1
        ),
        objection: Box::new(objection),
        ..quiz.ask(first - 1, first + 1, Some(i), start)
    })
}
