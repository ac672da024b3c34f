use serde::Serialize;

/// An array read from text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Parsed {
    /// The cells: at least one.
    pub nums: Vec<u32>,
    /// What was skipped or assumed, in sentences for the person who gave the text.
    pub notes: Vec<String>,
}
