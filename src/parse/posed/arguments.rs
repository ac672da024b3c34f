//! Takes the arguments besides the array out of an example: by name, or else by their places.

use super::example::{Example, tokens_of};
use crate::error::Error;
use crate::parse::kind::Kind;
use crate::parse::number;
use crate::parse::token::{Token, Tokens};
use crate::problems::format::{Format, Items};

/// `name` is in lower case, and has no underscores.
pub fn is_called(name: &str, wanted: &str) -> bool {
    // LeetCode once called `time` `T`.
    name.eq_ignore_ascii_case(wanted) || (name, wanted) == ("t", "time")
}

/// All that gives an argument, and its value.
type Given = Option<(Token, Token)>;

fn by_name(example: &Example, wanted: &str) -> Result<Given, Error> {
    let mut given =
        example.assignments().filter(|&(name, _)| is_called(&example.name_of(name), wanted));
    match (given.next(), given.next()) {
        (_, Some((again, _))) => Err(example.tokens().error(again, "is given twice.")),
        (first, None) => Ok(first.map(|(name, value)| (name.through(value), value))),
    }
}

/// The numbers that stand before and after the array, as in a call or in LeetCode's test box.
fn around_array(text: Tokens, items: Items) -> Option<[Vec<Token>; 2]> {
    let is_string = |token: &Token| token.kind == Kind::Number && token.end - token.start > 1;
    let is_list = |token: &Token| {
        matches!(token.kind, Kind::Open(b'[' | b'{'))
            && text.at(token.end).peek().kind != Kind::Close(b'[')
    };
    let first =
        tokens_of(text).find(|token| is_list(token) || items == Items::Bits && is_string(token))?;
    let mut after = text.at(first.end);
    if first.kind != Kind::Number {
        after.leave_brackets();
    }
    let is_number = |token: &Token| token.kind == Kind::Number;
    let is_plain = |token: &Token| is_number(token) || token.is_separator() || token.ends_line();
    let before = tokens_of(text.up_to(first.start)).filter(is_number).collect();
    Some([before, tokens_of(after).take_while(is_plain).filter(is_number).collect()])
}

/// The parameters, and the array's last index where that is an argument.
pub fn take(
    example: &mut Example,
    format: &Format,
) -> Result<(Vec<Option<i32>>, Option<i32>), Error> {
    let names =
        Vec::from_iter(format.params.iter().map(|param| param.name).chain(format.last_index));
    let mut given =
        names.iter().map(|name| by_name(example, name)).collect::<Result<Vec<_>, _>>()?;
    if given.iter().all(Option::is_none)
        && let Some([before, after]) = around_array(example.tokens(), format.items)
    {
        let placed = if format.last_index.is_some() { before } else { after };
        if placed.len() == names.len() {
            given = placed.into_iter().map(|value| Some((value, value))).collect();
            for (name, (_, value)) in names.iter().zip(given.iter().flatten()) {
                let note = format!("Read {} as {name}.", example.tokens().locate(*value));
                example.notes.push(note);
            }
        }
    }

    let read = |&(_, value): &(Token, Token)| {
        number::read(example.tokens(), value).map(|value| value as i32)
    };
    let mut values =
        given.iter().map(|at| at.as_ref().map(read).transpose()).collect::<Result<Vec<_>, _>>()?;
    let mut spans = Vec::from_iter(given.into_iter().flatten().map(|(span, _)| span));
    while let Some(last) = (0..spans.len()).max_by_key(|&at| spans[at].start) {
        let span = spans.remove(last);
        let next = example.tokens().at(span.end).peek();
        example.blank(span.start..if next.is_separator() { next.end } else { span.end });
    }
    let last_index = format.last_index.and_then(|_| values.pop()?);
    Ok((values, last_index))
}
