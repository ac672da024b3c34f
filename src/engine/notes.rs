//! Live values, as they are written beside a listing and in a table.

/// A count that shows as ∞.
pub const INFINITY: usize = usize::MAX;

pub fn shown(count: usize) -> String {
    match count {
        INFINITY => "∞".into(),
        _ => count.to_string(),
    }
}

/// For a line that may have changed a value.
pub fn change(before: usize, after: usize) -> String {
    if before == after {
        format!("stays {}", shown(after))
    } else {
        format!("{} → {}", shown(before), shown(after))
    }
}

/// For a test of `left >= right`.
pub fn at_least(left: usize, right: usize) -> String {
    format!("{left} {} {right}", if left >= right { "≥" } else { "<" })
}

/// For a test of `left <= right`.
pub fn at_most(left: usize, right: usize) -> String {
    format!("{left} {} {right}", if left <= right { "≤" } else { ">" })
}
