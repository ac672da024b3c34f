//! The input of one pasted example, without its heading, its output or its explanation.

use std::ops::Range;

use crate::parse::kind::Kind;
use crate::parse::names::is_named;
use crate::parse::token::{Token, Tokens};

pub struct Example {
    text: String,
    pub notes: Vec<String>,
}

pub fn tokens_of(mut text: Tokens) -> impl Iterator<Item = Token> {
    std::iter::from_fn(move || Some(text.take()).filter(|token| token.kind != Kind::End))
}

impl Example {
    pub fn first_in(text: &str) -> Self {
        let whole = Tokens::new(text);
        let headings = |names: &'static str| {
            let is_heading = move |word: &Token| {
                let mut after = whole.at(word.end);
                while after.eat(Kind::Star) {}
                let next = after.take();
                let is_label = whole.text_of(next) != "=" && next.kind == Kind::Assign;
                is_named(whole, *word, names) && (is_label || next.ends_line())
            };
            tokens_of(whole).filter(|token| token.kind == Kind::Word).filter(is_heading)
        };
        let mut inputs = headings("input 输入");
        let start = inputs.next().map_or(0, |heading| heading.start);
        let later = inputs.next().map(|heading| heading.start);
        let outputs = headings("output explanation expected 输出").map(|heading| heading.start);
        let end = outputs.filter(|&end| end > start).chain(later).min().unwrap_or(text.len());

        let mut example = Self { text: whole.between(0, end).into(), notes: Vec::new() };
        example.blank(0..start);
        if later.is_some() {
            example.notes.push("There is more than one example. Read the first.".into());
        }
        example
    }

    pub fn tokens(&self) -> Tokens<'_> {
        Tokens::signed(&self.text)
    }

    pub fn name_of(&self, word: Token) -> String {
        self.tokens().text_of(word).to_ascii_lowercase().replace('_', "")
    }

    /// Each name that is given a value, with the token after it. In a table, a comma may do for `=`.
    pub fn assignments(&self) -> impl Iterator<Item = (Token, Token)> {
        let text = self.tokens();
        let mut previous = Token::NONE;
        tokens_of(text).filter_map(move |name| {
            let starts_line = std::mem::replace(&mut previous, name).ends_line();
            let mut after = Some(text.at(name.end)).filter(|_| name.kind == Kind::Word)?;
            let sign = after.take();
            let is_table_row =
                starts_line && sign.is_separator() && after.peek().kind == Kind::Number;
            if sign.kind != Kind::Assign && !is_table_row {
                return None;
            }
            after.skip_line_breaks();
            Some((name, after.take()))
        })
    }

    /// Every later offset changes where the text that goes is not ASCII, so go from right to left.
    pub fn blank(&mut self, bytes: Range<usize>) {
        let gone = self.tokens().between(bytes.start, bytes.end).chars();
        let spaces: String = gone.map(|c| if matches!(c, '\n' | '\r') { c } else { ' ' }).collect();
        self.text.replace_range(bytes, &spaces);
    }
}
