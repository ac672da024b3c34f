//! A question with a few answers to choose from, and a reason against each wrong one.

use serde::Serialize;

use crate::error::Error;
use crate::solution::Answer;
use crate::text::{counted, grouped};

/// The error says why the input leaves nothing to ask.
pub type Asked = Result<Draft, Error>;

pub fn nothing_to_ask(why: &str) -> Error {
    Error::new(why)
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LessonQuestion {
    pub prompt: String,
    pub choices: Vec<Choice>,
    /// The right choice's id.
    pub right: usize,
    /// Why that is right.
    pub reason: String,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Choice {
    /// What links and stored progress hold: its number where all are counts, or else its place.
    pub id: usize,
    pub label: String,
    /// Why it is wrong, where the question's reason doesn't say that.
    pub objection: String,
}

/// Choices are shown in this order, so their places give nothing away.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reply {
    Number(i64),
    Words(&'static str),
}

impl From<usize> for Reply {
    fn from(count: usize) -> Self {
        Self::Number(count as i64)
    }
}

impl From<i32> for Reply {
    fn from(number: i32) -> Self {
        Self::Number(number.into())
    }
}

impl From<i64> for Reply {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}

impl From<&'static str> for Reply {
    fn from(words: &'static str) -> Self {
        Self::Words(words)
    }
}

impl From<Answer> for Reply {
    fn from(answer: Answer) -> Self {
        match answer {
            Answer::Reachable(true) => "true".into(),
            Answer::Reachable(false) => "false".into(),
            Answer::Jumps(count) => count.map_or(Self::Number(-1), Self::from),
            Answer::Score(score) => score.into(),
            Answer::Stopped => "It never returns".into(),
        }
    }
}

impl Reply {
    fn label(&self) -> String {
        match *self {
            Self::Number(number) => grouped_wide(number),
            Self::Words(words) => words.into(),
        }
    }

    fn count(&self) -> Option<usize> {
        match *self {
            Self::Number(number) => u32::try_from(number).ok().map(|count| count as usize),
            Self::Words(_) => None,
        }
    }
}

/// A count of steps at LeetCode's limits can be past the 32 bits that `usize` has in wasm.
pub fn grouped_wide(number: i64) -> String {
    match number {
        ..0 => format!("-{}", grouped_wide(-number)),
        0..1000 => grouped(number as usize),
        _ => format!("{},{:03}", grouped_wide(number / 1000), number % 1000),
    }
}

/// A question whose choices are being added.
pub struct Draft {
    prompt: String,
    reason: String,
    /// The right one is first.
    replies: Vec<(Reply, String)>,
}

pub fn ask(prompt: impl Into<String>, right: impl Into<Reply>, reason: impl Into<String>) -> Draft {
    Draft {
        prompt: prompt.into(),
        reason: reason.into(),
        replies: vec![(right.into(), String::new())],
    }
}

impl Draft {
    /// Adds a wrong choice, unless this input makes it the same as an earlier one.
    pub fn or(mut self, wrong: impl Into<Reply>, objection: impl Into<String>) -> Self {
        let wrong = wrong.into();
        if self.replies.iter().all(|(known, _)| *known != wrong) {
            self.replies.push((wrong, objection.into()));
        }
        self
    }

    /// Adds the count just below the right one, if there is such a count.
    pub fn or_fewer(self, objection: impl Into<String>) -> Self {
        match self.replies[0].0 {
            Reply::Number(right @ 1..) => self.or(right - 1, objection),
            _ => self,
        }
    }

    pub fn or_more(self, objection: impl Into<String>) -> Self {
        match self.replies[0].0 {
            Reply::Number(right @ 0..) => self.or(right + 1, objection),
            _ => self,
        }
    }

    /// Adds the usual wrong answers to a problem whose right one is this. A count is of `unit`s.
    pub fn or_other_answers(self, right: Answer, unit: &str) -> Self {
        match right {
            Answer::Jumps(Some(count)) => {
                let fewer = counted(count.saturating_sub(1), unit);
                self.or_fewer(format!("No choice of {fewer} gets to the end."))
                    .or_more(format!("That is one {unit} more than is needed."))
            }
            Answer::Jumps(None) => self.or(2, format!("No number of {unit}s is enough here.")),
            Answer::Reachable(true) => self.or("false", "There is a path."),
            Answer::Reachable(false) => self.or("true", "No path gets there."),
            Answer::Score(best) => {
                self.or(best - 1, "A path does better.").or(best + 1, "No path scores so much.")
            }
            Answer::Stopped => self,
        }
    }

    pub fn finish(mut self) -> LessonQuestion {
        let answer = self.replies[0].0.clone();
        self.replies.sort();
        let are_counts = self.replies.iter().all(|(reply, _)| reply.count().is_some());
        let (mut choices, mut right) = (Vec::new(), 0);
        for (place, (reply, objection)) in self.replies.into_iter().enumerate() {
            let id = reply.count().filter(|_| are_counts).unwrap_or(place);
            if reply == answer {
                right = id;
            }
            choices.push(Choice { id, label: reply.label(), objection });
        }
        LessonQuestion { prompt: self.prompt, choices, right, reason: self.reason }
    }
}
