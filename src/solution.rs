use serde::Serialize;

/// The value that a solver returns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Answer {
    /// Problem 55: whether the last index can be reached.
    Reachable(bool),
    /// Problem 45: the fewest jumps, or `None` where the last index can't be reached.
    Jumps(Option<usize>),
    /// Only this project's own builds have a solver that gives it.
    #[cfg(feature = "full")]
    #[doc(hidden)]
    Score(i32),
}

impl Answer {
    /// As a listing returns it.
    pub(crate) fn spelled(self) -> String {
        match self {
            Self::Reachable(reachable) => reachable.to_string(),
            Self::Jumps(Some(jumps)) => jumps.to_string(),
            Self::Jumps(None) => "-1".into(),
            #[cfg(feature = "full")]
            Self::Score(score) => score.to_string(),
        }
    }
}

/// An answer and the evidence for it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Solution {
    /// What the algorithm returned.
    pub answer: Answer,
    /// Legal jumps from index 0 to the last, as few as possible for problem 45. `None` if there is
    /// no way. Which of several paths is given may change between releases.
    pub path: Option<Vec<usize>>,
    /// The furthest index that can be reached: the last one, or the cell where progress ends.
    pub furthest: usize,
}
