//! Phrases that sentences and messages share. Backticks mark a name from the listing.

use crate::machine::{UNREACHED, landing};

/// `1000000` as `1,000,000`.
pub fn grouped(number: usize) -> String {
    if number < 1000 {
        return number.to_string();
    }
    let padded = (1000 + number % 1000).to_string();
    // Slicing text could panic, and that panic's message brings 3 kB of Unicode tables with it.
    format!("{},{}", grouped(number / 1000), padded.get(1..).unwrap_or_default())
}

pub fn jumps(count: usize) -> String {
    format!("{count} jump{}", if count == 1 { "" } else { "s" })
}

/// A count of jumps as a table shows it.
pub fn distance(count: usize) -> String {
    match count {
        UNREACHED => "∞".into(),
        _ => count.to_string(),
    }
}

/// "index 3 is" or "indices 3 to 5 are".
pub fn indices_are(first: usize, last: usize) -> String {
    if first == last {
        format!("index {first} is")
    } else {
        format!("indices {first} to {last} are")
    }
}

/// How far cell `i` can jump, with the true sum even where it passes the end.
pub fn reach_of(nums: &[u32], i: usize) -> String {
    let target = landing(nums, i);
    let value = target - i;
    if value == 0 {
        format!("Index {i} holds 0, so it gets no further than index {i}.")
    } else if target >= nums.len() {
        format!("Index {i} can jump up to {value}: {i} + {value} = {target}, past the end.")
    } else {
        format!("Index {i} can jump up to {value}, as far as index {target}.")
    }
}

/// The story of `name = max(name, i + nums[i])`.
pub fn stretch(nums: &[u32], i: usize, name: &str, before: usize) -> String {
    let (reach, target) = (reach_of(nums, i), landing(nums, i));
    if target > before {
        format!("{reach} That beats {before}, so `{name}` moves to {target}.")
    } else {
        format!("{reach} That doesn't beat {before}, so `{name}` stays.")
    }
}

/// Why an array can't be crossed.
pub fn dead_end(furthest: usize, last: usize) -> String {
    format!("No path gets past index {furthest}, so the last index, {last}, can't be reached.")
}

pub const ONE_CELL: &str = "There is only one cell, so we already stand on the last index.";

/// A live value beside a line that may have changed it.
pub fn change(before: usize, after: usize) -> String {
    if before == after {
        format!("stays {}", distance(after))
    } else {
        format!("{} → {}", distance(before), distance(after))
    }
}

/// A live value beside a test of `left >= right`.
pub fn at_least(left: usize, right: usize) -> String {
    format!("{left} {} {right}", if left >= right { "≥" } else { "<" })
}

/// A live value beside a test of `left <= right`.
pub fn at_most(left: usize, right: usize) -> String {
    format!("{left} {} {right}", if left <= right { "≤" } else { ">" })
}

/// The user's own text in quotation marks, shortened to suit a message.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(32) {
        Some((end, _)) => format!("“{}…”", text.get(..end).unwrap_or_default()),
        None => format!("“{text}”"),
    }
}
