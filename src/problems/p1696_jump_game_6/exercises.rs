//! The questions to predict: which cell a score comes from, and which cells a new one drops.

use super::rules::Scores;
use super::solvers::deque;
use crate::exercises::exercise::Exercise;
use crate::exercises::quiz::{Question, Quiz};

pub const EXERCISES: &[Exercise] = &[Exercise { solver: &deque::narration::SOLVER, questions }];

/// A turn that drops the front asks for the source, and any other asks about the back.
fn questions(quiz: &Quiz) -> Vec<Question> {
    let scores = Scores::new(quiz.input.clone());
    let dp = deque::sums(&scores).dp;
    quiz.of_chapters(&|first, last| {
        let i = quiz.var(first, "i")?;
        let range = (scores.first_source(i), &dp[scores.first_source(i)..=i]);
        match quiz.event(first) {
            "expire" => source(quiz, i, range, first),
            _ => (i > 1 || scores.nums.len() == 2).then(|| back(quiz, i, range, first, last)),
        }
    })
}

/// The first cell in range of `i`, and `dp` from there up to `i` itself.
type Range<'a> = (usize, &'a [i32]);

fn source(quiz: &Quiz, i: usize, (start, dp): Range, expiry: usize) -> Option<Question> {
    let best = *dp[..i - start].iter().max()?;
    let objection = move |_: &Quiz, cell: usize| match cell {
        _ if cell < start => format!("Index {cell} is too far back."),
        _ if cell >= i => format!("The jump into index {i} has to start before it."),
        _ => format!("`dp[{cell}]` is less than {best}."),
    };
    Some(Question {
        prompt: format!("Index {i} is next. Pick a cell from which it gets its best score."),
        reason: format!(
            "The best `dp` in range is {best}. The old front has just gone out of range."
        ),
        right: (start..i).filter(|&cell| dp[cell - start] == best).collect(),
        objection: Box::new(objection),
        ..quiz.ask(expiry - 1, expiry + 1, Some(i), i)
    })
}

fn back(quiz: &Quiz, i: usize, (start, dp): Range, fill: usize, join: usize) -> Question {
    let own = dp[i - start];
    let ahead = (start..i).rfind(|&cell| dp[cell - start] > own);
    let objection = move |_: &Quiz, cell: usize| match ahead {
        _ if cell == i => "A cell with a higher `dp` stays.".into(),
        _ if cell < start || cell > i => format!("Index {cell} is not in range."),
        Some(ahead) if cell < ahead => format!("A later cell than index {cell} stays."),
        _ => format!("`dp[{cell}]` doesn't beat {own}, so that cell can't stay."),
    };
    Question {
        prompt: format!(
            "Index {i} will join `window` with a `dp` of {own}. Which cell will be \
                just ahead of it? If none is left, pick index {i}."
        ),
        objection: Box::new(objection),
        hides_entry: false,
        ..quiz.ask(fill, join, Some(i), ahead.unwrap_or(i))
    }
}
