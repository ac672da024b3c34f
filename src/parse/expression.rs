//! Reads a bracketed list with any repetition and joining around it: `[3] + [0] * 3`, `vec![0; 5]`.

use super::group::Group;
use super::kind::Kind;
use super::token::{Token, Tokens};
use super::{items, number};
use crate::error::Error;
use crate::limits::MAX_CELLS;

pub const CODE: &str = "is code that can't be run here. Paste the numbers that it gives.";

pub struct List {
    pub nums: Vec<u32>,
    pub span: Token,
    /// How many pairs of brackets and how many numbers were used.
    pub lists: usize,
    pub numbers: usize,
}

/// `enclosed` says that other brackets are open around it, within which a line may break anywhere.
pub fn read(text: Tokens, group: &Group, enclosed: bool) -> Result<List, Error> {
    let mut reader = Reader {
        tokens: text.at(start_of(text, group)?),
        enclosed,
        list: List { nums: Vec::new(), span: group.open, lists: 0, numbers: 0 },
    };
    let repeats = text.text_of(group.lead[0]).ends_with("vec!");
    reader.term(repeats)?;
    while let Some(after) = reader.past(Kind::Plus) {
        reader.tokens = after;
        reader.tokens.skip_line_breaks();
        reader.term(false)?;
    }
    reader.list.span.end = reader.tokens.offset;
    Ok(reader.list)
}

/// Where the expression begins, given its first list.
fn start_of(text: Tokens, group: &Group) -> Result<usize, Error> {
    let [before, earlier, _] = group.lead;
    if (earlier.kind, before.kind) == (Kind::Number, Kind::Star) && begins_expression(text, earlier)
    {
        Ok(earlier.start)
    } else if before.is_operator_after(earlier) {
        Err(text.error(earlier.through(group.open), CODE))
    } else {
        Ok(group.open.start)
    }
}

/// Whether a leading count stands alone, and is not the tail of something like `10**4`.
fn begins_expression(text: Tokens, count: Token) -> bool {
    let before = text.between(0, count.start).bytes().rfind(|&byte| byte != b' ');
    !matches!(before, Some(b'*' | b'+' | b'-' | b'/'))
}

struct Reader<'a> {
    tokens: Tokens<'a>,
    enclosed: bool,
    list: List,
}

impl<'a> Reader<'a> {
    /// The position after this operator, if it comes next. At the start of a line it may be a
    /// bullet or part of a diff, so there it counts only in brackets or after a backslash.
    fn past(&self, operator: Kind) -> Option<Tokens<'a>> {
        let mut ahead = self.tokens;
        if self.enclosed || ahead.between(ahead.offset, ahead.peek().start).ends_with('\\') {
            ahead.skip_line_breaks();
        }
        ahead.eat(operator).then_some(ahead)
    }

    /// One list and its counts. With `repeats`, `[value; count]` is Rust's repetition.
    fn term(&mut self, repeats: bool) -> Result<(), Error> {
        let first = self.tokens.peek();
        let mut count = 1usize;
        if first.kind == Kind::Number {
            count = self.count()?;
            self.tokens.eat(Kind::Star);
        }
        let mut cells = self.brackets(repeats, &mut count)?;
        // Two stars here close Markdown's bold type.
        while let Some(ahead) =
            self.past(Kind::Star).filter(|ahead| ahead.peek().kind != Kind::Star)
        {
            self.tokens = ahead;
            count = count.saturating_mul(self.count()?);
        }

        let span = Token { end: self.tokens.offset, ..first };
        let added = cells.len().saturating_mul(count);
        items::check_length(self.tokens, span, added.saturating_add(self.list.nums.len()))?;
        if count == 1 {
            self.list.nums.append(&mut cells);
        } else {
            self.list.nums.extend(cells.iter().cycle().take(added));
        }
        Ok(())
    }

    fn brackets(&mut self, repeats: bool, count: &mut usize) -> Result<Vec<u32>, Error> {
        let open = self.tokens.take();
        let inside = self.tokens;
        let (mut close, mut semicolons) = (open, 0);
        if matches!(open.kind, Kind::Open(_)) {
            while !matches!(close.kind, Kind::Close(_) | Kind::End) {
                close = self.tokens.take();
                semicolons += usize::from(close.kind == Kind::Semicolon);
            }
        } else {
            return Err(inside.error(open, CODE));
        }

        let mut cells = Vec::new();
        items::read(inside, close.start, &mut cells, MAX_CELLS)?;
        self.list.lists += 1;
        self.list.numbers += cells.len();
        if let (1, &[value, times]) = (semicolons, cells.as_slice()) {
            if !repeats {
                let complaint = "is ambiguous: it could be two cells, or one cell repeated. Write \
                                 [a, b] or [a] * b.";
                return Err(inside.error(open.through(close), complaint));
            }
            (cells, *count) = (vec![value], times as usize);
        }
        Ok(cells)
    }

    /// A number, or a power such as `10**4`. It saturates, and so fails the limit on cells.
    fn count(&mut self) -> Result<usize, Error> {
        let base = self.factor()?;
        let mut ahead = self.tokens;
        if ahead.eat(Kind::Star) && ahead.eat(Kind::Star) && ahead.peek().kind == Kind::Number {
            self.tokens = ahead;
            let exponent = self.factor()?;
            if self.tokens.peek().kind == Kind::Star {
                return Err(self.tokens.error(self.tokens.peek(), CODE));
            }
            return Ok(base.saturating_pow(exponent.min(64) as u32));
        }
        Ok(base)
    }

    fn factor(&mut self) -> Result<usize, Error> {
        let token = self.tokens.take();
        let next = self.tokens.peek();
        let arithmetic = self.tokens.text_of(next).starts_with(['-', '/', '%', '^', '<']);
        let comment = self.tokens.text_of(next).starts_with("//");
        if token.kind != Kind::Number || arithmetic && !comment {
            return Err(self.tokens.error(token.through(next), CODE));
        }
        self.list.numbers += 1;
        let text = self.tokens.text_of(token);
        if text.len() > 9 && text.bytes().all(|byte| byte.is_ascii_digit()) {
            return Ok(usize::MAX);
        }
        Ok(number::read(self.tokens, token)? as usize)
    }
}
