//! The questions to predict: where a tap is folded to, and then which taps are opened.

use super::rules::line_of;
use super::solvers::levels;
use crate::exercises::exercise::Exercise;
use crate::exercises::quiz::{Question, Quiz};
use crate::problems::shared::intervals::quiz::choices;

pub const EXERCISES: &[Exercise] = &[Exercise {
    solver: &levels::narration::SOLVER,
    questions: |quiz| fold(quiz).into_iter().chain(choices(quiz, line_of)).collect(),
}];

/// About the last of the widest taps.
fn fold(quiz: &Quiz) -> Option<Question> {
    let tap = (1..quiz.nums.len()).max_by_key(|&tap| quiz.nums[tap])?;
    let range = Some(quiz.nums[tap] as usize).filter(|&range| range > 0)?;
    let objection = move |_: &Quiz, cell: usize| match cell == tap {
        true => "That is where the tap stands.".into(),
        false => format!("Its water doesn't begin at index {cell}."),
    };
    Some(Question {
        prompt: format!("Tap {tap} is read next. Which entry of `reach` can it change?"),
        objection: Box::new(objection),
        hides_entry: false,
        ..quiz.ask(tap, tap + 1, Some(tap), tap.saturating_sub(range))
    })
}
