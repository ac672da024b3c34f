//! The questions to predict.

use super::solvers::{bfs, dp, furthest, queue, sweep};
use crate::exercises::exercise::Exercise;
use crate::exercises::quiz::{PAST_THE_END, Question, Quiz};
use crate::problems::shared::forward::rules::{fewest_jumps, landing, level_ends};
use crate::problems::shared::forward::words::reach_of;
use crate::text::{indices_are, jumps};

pub const EXERCISES: &[Exercise] = &[
    Exercise {
        solver: &dp::narration::SOLVER,
        questions: |quiz| quiz.of_chapters(&|first, last| source(quiz, first, last)),
    },
    Exercise {
        solver: &queue::narration::SOLVER,
        questions: |quiz| quiz.of_chapters(&|first, last| tail(quiz, first, last)),
    },
    Exercise {
        solver: &bfs::narration::SOLVER,
        questions: |quiz| quiz.of_chapters(&|first, last| level(quiz, first, last, "nextMax")),
    },
    Exercise {
        solver: &furthest::narration::SOLVER,
        questions: |quiz| quiz.of_chapters(&|first, last| next_stop(quiz, first, last)),
    },
    Exercise {
        solver: &sweep::narration::SOLVER,
        questions: |quiz| quiz.of_chapters(&|first, last| level(quiz, first - 1, last, "farthest")),
    },
];

/// The furthest that `cell`, or any before it, can jump.
fn longest(nums: &[u32], cell: usize) -> usize {
    (0..=cell).map(|earlier| landing(nums, earlier)).max().unwrap_or(0)
}

fn level(quiz: &Quiz, before: usize, after: usize, frontier: &str) -> Option<Question> {
    let end = quiz.var(before, frontier).filter(|&end| end < quiz.last())?;
    let next = quiz.var(after, frontier).unwrap_or(0);
    let start = quiz.var(before + 1, "i").unwrap_or(0);
    let away = fewest_jumps(&quiz.nums[..=start]).unwrap_or(0);
    let best = (start..=end).find(|&cell| landing(&quiz.nums, cell) == next);
    let mut question = quiz.ask(before, after, None, next);
    question.prompt = format!(
        "So far, {} {} away. What is the furthest cell that one more jump reaches? {PAST_THE_END}",
        indices_are(start, end),
        jumps(away),
    );
    question.reason = match best.filter(|_| next > end) {
        Some(cell) => {
            question.after = before + 1 + cell - start;
            let best = reach_of(&quiz.nums, cell);
            let rest = if next < quiz.last() { " No cell of that level does better." } else { "" };
            format!("{best}{rest}")
        }
        None => {
            format!("No cell of that level gets past index {end}, so nothing new is found.")
        }
    };
    Some(question)
}

fn next_stop(quiz: &Quiz, first: usize, last: usize) -> Option<Question> {
    let (i, best) = (quiz.var(first, "i")?, quiz.var(last, "best")?);
    let objection = move |Quiz { nums, .. }: &Quiz, cell: usize| match landing(nums, cell) {
        _ if cell < i || cell > landing(nums, i) => format!("Index {cell} is not in range."),
        reach if reach == landing(nums, best) => {
            format!("Index {cell} reaches as far, but it comes later.")
        }
        reach => format!("Index {cell} reaches only {reach}."),
    };
    let question = quiz.ask(first - 1, last, Some(i), best);
    Some(Question {
        prompt: format!(
            "It stands on index {i}. Which cell will it choose as `best`? Of cells that tie, pick \
             the first. If none reaches further than index {i}, pick that."
        ),
        reason: match best == i {
            true => format!("No cell in range reaches past {}.", landing(&quiz.nums, i)),
            false => question.reason.clone(),
        },
        objection: Box::new(objection),
        ..question
    })
}

fn tail(quiz: &Quiz, first: usize, last: usize) -> Option<Question> {
    let i = quiz.var(first, "i")?;
    // Cells join in order, so the newest is the furthest that any cell so far can jump to.
    let before = i.checked_sub(1).map_or(0, |cell| longest(&quiz.nums, cell));
    let after = Some(longest(&quiz.nums, i).min(quiz.last())).filter(|&cell| cell > 0)?;
    let reach = reach_of(&quiz.nums, i);
    let outcome = if after > before {
        format!("So the `queue` now ends with index {after}.")
    } else {
        format!("Every cell up to index {after} has been seen, so nothing joins.")
    };
    (before < quiz.last()).then(|| Question {
        prompt: format!(
            "Index {i} has left the `queue`. Once it has tried its jumps, which cell is the \
                 latest to have joined?"
        ),
        reason: format!("{reach} {outcome}"),
        ..quiz.ask(first, last, Some(i), after)
    })
}

fn source(quiz: &Quiz, first: usize, last: usize) -> Option<Question> {
    let i = quiz.var(first, "i").filter(|&i| i > 1)?;
    let ends = level_ends(&quiz.nums[..=i]);
    let best = ends.iter().position(|&end| end == i)?;
    // The listing's test, which a cell may pass thanks to an earlier one.
    let via = (0..i).find(|&j| landing(&quiz.nums, j) >= i)?;
    let end = ends[best - 1];
    let objection = move |Quiz { nums, .. }: &Quiz, j: usize| match fewest_jumps(&nums[..=j]) {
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
        right: (via..=end).collect(),
        ..quiz.ask(first, (first + via).min(last), Some(i), via)
    })
}
