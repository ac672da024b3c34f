//! Matches a word against a list of known names.

use super::token::{Token, Tokens};

pub fn is_named(text: Tokens, word: Token, patterns: &str) -> bool {
    is_among(&text.text_of(word).to_ascii_lowercase(), patterns)
}

/// `patterns` are parted by spaces. A star at either end of one stands for any letters.
pub fn is_among(name: &str, patterns: &str) -> bool {
    let name = name.as_bytes();
    patterns.as_bytes().split(|&byte| byte == b' ').any(|pattern| match pattern {
        [b'*', part @ .., b'*'] => name.windows(part.len()).any(|window| window == part),
        [b'*', end @ ..] => name.ends_with(end),
        [start @ .., b'*'] => name.starts_with(start),
        _ => name == pattern,
    })
}
