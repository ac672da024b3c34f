use serde::Serialize;

/// The value that a solver returns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Answer {
    /// Whether the goal can be reached.
    Reachable(bool),
    /// The fewest jumps, clips or taps, or `None` where there is no way.
    Jumps(Option<usize>),
    /// The best score.
    Score(i32),
    /// The run of a wrong solver was cut before it returned. No [`Algorithm`](crate::Algorithm) gives it.
    Stopped,
}

impl Answer {
    /// As a listing returns it.
    pub(crate) fn spelled(self) -> String {
        match self {
            Self::Reachable(reachable) => reachable.to_string(),
            Self::Jumps(Some(jumps)) => jumps.to_string(),
            Self::Jumps(None) => "-1".into(),
            Self::Score(score) => score.to_string(),
            Self::Stopped => "nothing".into(),
        }
    }
}

/// An answer and the evidence for it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Solution {
    /// What the algorithm returned.
    pub answer: Answer,
    /// Legal jumps from the start to the goal, which earn the answer, or `None` if there is no way.
    /// For clips and taps, it holds the positions in the input of those that are chosen. Which of
    /// several paths is given may change between releases.
    pub path: Option<Vec<usize>>,
    /// Where the path ends. Without one, the furthest index that can be reached.
    pub furthest: usize,
}
