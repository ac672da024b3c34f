//! Reads a list of pairs: each in brackets, or one to a line, or as one run of numbers.

use super::example::tokens_of;
use crate::error::Error;
use crate::parse::kind::Kind;
use crate::parse::number::{self, UNOPENED};
use crate::parse::parsed::Parsed;
use crate::parse::token::{Token, Tokens};

/// Some numbers, from the first of them to the last.
type Group = (Token, Vec<u32>);

pub fn read(text: Tokens) -> Result<Parsed, Error> {
    let mut notes = Vec::new();
    let groups = groups_in(text, &mut notes)?;
    match &groups[..] {
        [] => {
            return Err(Error::new("The array is empty. Give at least one pair, such as [0, 2]."));
        }
        [(_, all)] if all.len() > 2 && all.len() % 2 == 0 => {
            notes.push("Read the numbers two at a time, as a start and an end.".into());
        }
        _ => {
            if let Some((span, _)) = groups.iter().find(|(_, numbers)| numbers.len() != 2) {
                return Err(
                    text.error(*span, "is not a pair. Give a start and an end, as in [0, 2].")
                );
            }
        }
    }
    Ok(Parsed { nums: groups.into_iter().flat_map(|(_, numbers)| numbers).collect(), notes })
}

/// Outside brackets, a line break or a semicolon ends a group. Words may come only before them all.
fn groups_in(text: Tokens, notes: &mut Vec<String>) -> Result<Vec<Group>, Error> {
    let (mut groups, mut open) = (Vec::<Group>::new(), Vec::new());
    let (mut is_gathering, mut heading) = (false, None);
    for token in tokens_of(text) {
        match token.kind {
            Kind::Number => {
                let value = number::read(text, token)?;
                match groups.last_mut().filter(|_| is_gathering) {
                    Some((span, numbers)) => {
                        *span = span.through(token);
                        numbers.push(value);
                    }
                    None => groups.push((token, vec![value])),
                }
                is_gathering = true;
            }
            Kind::Open(_) => {
                open.push(token);
                (is_gathering, heading) = (false, None);
            }
            Kind::Close(bracket) => {
                open.pop_if(|last| last.kind == Kind::Open(bracket))
                    .ok_or_else(|| text.error(token, UNOPENED))?;
                is_gathering = false;
            }
            Kind::Newline | Kind::Semicolon if open.is_empty() => {
                let is_field = groups.last().is_some_and(|(_, numbers)| numbers.len() == 1);
                is_gathering &= token.kind == Kind::Semicolon && is_field;
            }
            Kind::Assign if groups.is_empty() => heading = None,
            Kind::Word if groups.is_empty() && !is_half_a_pair(text, token) => {
                heading = heading.or(Some(token));
            }
            Kind::Word | Kind::Star | Kind::Plus | Kind::Assign
                if is_gathering
                    || !open.is_empty()
                    || tokens_of(text.at(token.end)).any(|next| next.kind == Kind::Number) =>
            {
                return Err(text.error(token, number::NOT_A_NUMBER));
            }
            _ => {}
        }
    }
    if let Some(&bracket) = open.last() {
        return Err(text.error(bracket, "is never closed. The array may be cut short."));
    }
    notes.extend(heading.map(|word| format!("Skipped the heading {}.", text.locate(word))));
    Ok(groups)
}

/// Whether a word stands where its row lacks a number, as in `NaN,2`, and so is no heading.
fn is_half_a_pair(text: Tokens, word: Token) -> bool {
    let rest = text.at(word.end);
    let row = tokens_of(rest).take_while(|token| !token.ends_line());
    rest.peek().is_separator() && row.filter(|token| token.kind == Kind::Number).count() == 1
}
