//! Numbers and quotations, as every sentence and message writes them.

/// `1000000` as `1,000,000`.
pub fn grouped(number: usize) -> String {
    if number < 1000 {
        return number.to_string();
    }
    let padded = (1000 + number % 1000).to_string();
    // Slicing text could panic, and that panic's message brings 3 kB of Unicode tables with it.
    format!("{},{}", grouped(number / 1000), padded.get(1..).unwrap_or_default())
}

/// "1 clip" or "3 clips".
pub fn counted(count: usize, unit: &str) -> String {
    format!("{count} {unit}{}", if count == 1 { "" } else { "s" })
}

pub fn jumps(count: usize) -> String {
    counted(count, "jump")
}

/// `-10000` as `-10,000`.
pub fn signed(number: i32) -> String {
    format!("{}{}", if number < 0 { "-" } else { "" }, grouped(number.unsigned_abs() as usize))
}

/// For words of our own, which begin with an ASCII letter.
pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

/// `[0, 2, 4]` as "0 → 2 → 4", or with another separator.
pub fn joined(cells: &[usize], separator: &str) -> String {
    cells.iter().map(usize::to_string).collect::<Vec<_>>().join(separator)
}

/// "index 3" or "indices 3 to 5".
pub fn indices(first: usize, last: usize) -> String {
    if first == last { format!("index {first}") } else { format!("indices {first} to {last}") }
}

/// "index 3 is" or "indices 3 to 5 are".
pub fn indices_are(first: usize, last: usize) -> String {
    indices(first, last) + if first == last { " is" } else { " are" }
}

/// The user's own text in quotation marks, shortened to suit a message.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(32) {
        Some((end, _)) => format!("“{}…”", text.get(..end).unwrap_or_default()),
        None => format!("“{text}”"),
    }
}
