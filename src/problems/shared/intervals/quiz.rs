//! The question to predict about `levels`: which interval comes next.

use super::line::Line;
use crate::exercises::quiz::{Question, Quiz};
use crate::problems::input::Input;
use crate::text::capitalised;

/// One for each interval that is taken, or else one about the gap.
pub fn choices(quiz: &Quiz, line_of: fn(Input) -> Line) -> Vec<Question> {
    let line = line_of(quiz.input.clone());
    let mut questions = quiz.of_chapters(&|first, last| next(quiz, &line, line_of, first, last));
    if questions.is_empty() {
        let prompt = "Up to which point can the line be covered, from 0 on?".into();
        questions.push(Question { prompt, ..quiz.ending() });
    }
    questions
}

fn next(
    quiz: &Quiz,
    line: &Line,
    line_of: fn(Input) -> Line,
    first: usize,
    last: usize,
) -> Option<Question> {
    let (covered, unit) = (quiz.var(last, "currentEnd")?, line.words.unit);
    let best = quiz.var(last + 1, "currentEnd").filter(|&end| end > covered)?.min(line.last);
    let is_best =
        |&id: &usize| line.intervals[id].start <= covered && line.intervals[id].end >= best;
    let objection = move |quiz: &Quiz, id: usize| {
        let interval = line_of(quiz.input.clone()).intervals[id];
        let name = format!("{} {id}", capitalised(unit));
        match interval.start > covered {
            true => format!("{name} starts at {}, which leaves a gap.", interval.start),
            false => format!("{name} ends at {}, and another gets further.", interval.end),
        }
    };
    Some(Question {
        prompt: format!(
            "The line is covered up to {covered}. Pick a {unit} that covers the most \
                of what is left, with no gap."
        ),
        intervals: Some((unit, line.intervals.len())),
        right: (0..line.intervals.len()).filter(is_best).collect(),
        reason: match best == line.last {
            true => format!("That starts by {covered}, and gets to the end."),
            false => format!("Of the {unit}s that start by {covered}, none ends past {best}."),
        },
        objection: Box::new(objection),
        hides_entry: false,
        ..quiz.ask(if covered == 0 { first - 1 } else { first }, last + 1, None, 0)
    })
}
