/// What a token is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Begins like a number, though it may not be a valid one: `3`, `-3`, `3o`, `...`.
    Number,
    Word,
    /// Holds the ASCII form of the opening bracket, as `Close` does too.
    Open(u8),
    Close(u8),
    Comma,
    /// Also `|`.
    Semicolon,
    Tab,
    Newline,
    Star,
    Plus,
    /// `=` or `:`.
    Assign,
    End,
}
