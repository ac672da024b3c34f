//! A pair of brackets, and how likely it is to be the array.

use super::calls::lists_its_arguments;
use super::kind::Kind;
use super::token::{Token, Tokens};
use crate::error::Error;

#[derive(Clone, Copy)]
pub struct Group {
    pub open: Token,
    /// The tokens before the opening bracket, nearest first.
    pub lead: [Token; 3],
    /// Whether the last word before it is `nums`.
    pub named: bool,
    pub commented: bool,
    pub numbers: usize,
    pub has_word: bool,
    /// Whether a word comes before any number in it.
    pub opens_with_word: bool,
    pub inner_groups: usize,
}

/// The greatest is the array, and the first of those that tie.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// Arguments, as in `range(5)`. If nothing is better, they are refused as code.
    Call,
    Commented,
    CommentedNamed,
    Round,
    List,
    Named,
}

impl Group {
    pub fn is_round(&self) -> bool {
        self.open.kind == Kind::Open(b'(')
    }

    /// Whether it directly follows a name or another bracket, as a call or a subscript does.
    pub fn is_attached(&self) -> bool {
        let before = self.lead[0];
        before.end == self.open.start && matches!(before.kind, Kind::Word | Kind::Close(_))
    }

    /// What is called, if these are the brackets of a call.
    pub fn callee(&self) -> Option<Token> {
        (self.is_round() && self.is_attached()).then_some(self.lead[0])
    }

    /// Refuses a list that has other lists or code among its items. `[[2, 3]]` is only wrapped.
    pub fn check_flat(&self, text: Tokens, close: Token) -> Result<(), Error> {
        let list_like = match self.open.kind {
            Kind::Open(b'[') => !self.is_attached() || !self.has_word,
            _ => !self.has_word && !self.is_round(),
        };
        let items = self.inner_groups + self.numbers;
        if list_like && !self.commented && self.inner_groups > 0 && (items > 1 || self.has_word) {
            let complaint = "has brackets inside it. Give one flat list of numbers.";
            return Err(text.error(self.open.through(close), complaint));
        }
        Ok(())
    }

    /// `after` stands just after the closing bracket.
    pub fn rank(&self, after: Tokens) -> Option<Rank> {
        Some(match self.rank_if_live(after)? {
            Rank::Named if self.commented => Rank::CommentedNamed,
            Rank::Round | Rank::List if self.commented => Rank::Commented,
            rank => rank,
        })
    }

    fn rank_if_live(&self, after: Tokens) -> Option<Rank> {
        let (before, next) = (self.lead[0], after.peek());
        if self.inner_groups > 0 {
            return None;
        }
        if self.numbers == 0 {
            // `nums = []` is the array, and must not lose to a stray number elsewhere.
            let assigned = self.named && before.kind == Kind::Assign && next.kind != Kind::Word;
            let alone = before.end == 0 && next.kind == Kind::End;
            return (!self.has_word && (assigned || alone)).then_some(Rank::Named);
        }
        if self.is_round() {
            let whole_line = before.ends_line() && next.ends_line();
            let listed = self.numbers > 1 || self.is_attached() || whole_line;
            let is_call = |name| !lists_its_arguments(after.text_of(name), self.numbers);
            let rank = if self.callee().is_some_and(is_call) { Rank::Call } else { Rank::Round };
            return (listed && !self.opens_with_word).then_some(rank);
        }
        if self.numbers == 1 && self.is_lone_number_code(after) {
            return None;
        }
        Some(if self.named { Rank::Named } else { Rank::List })
    }

    /// `a[5]`, `[5]int`, `[i32; 5] =`, the prompt `In [5]:` and the block in `IntArray(5) { 1 }`.
    fn is_lone_number_code(&self, after: Tokens) -> bool {
        let (before, next) = (self.lead[0], after.peek());
        let block = self.open.kind == Kind::Open(b'{') && before.kind == Kind::Close(b'(');
        let macro_call = after.text_of(before).ends_with('!');
        let subscript = self.is_attached() && !macro_call && self.open.kind == Kind::Open(b'[');
        let typed = next.kind == Kind::Word && next.start == after.offset;
        let declared = next.kind == Kind::Assign && self.opens_with_word;
        let prompt = after.text_of(before) == "In";
        block || subscript || typed || declared || prompt
    }
}
