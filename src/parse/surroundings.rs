//! Checks that the code around a list leaves its values as they are written.

use super::calls::{Effect, effect_of};
use super::expression::{CODE, List};
use super::group::Group;
use super::kind::Kind;
use super::number;
use super::token::{Token, Tokens};
use crate::error::Error;

const STRAY: &str = "is outside the brackets. Put every number inside them.";

pub fn not_run(text: Tokens, callee: Token) -> String {
    format!("{} was not run, so the list is read as it is written.", text.locate(callee))
}

/// Works outwards from a list through the brackets `around` it, and gives the notes that it earns.
pub fn check(
    text: Tokens,
    list: &List,
    group: &Group,
    around: &[Group],
) -> Result<Vec<String>, Error> {
    let mut notes = Vec::new();
    let mut after = text.at(list.span.end);
    if around.last().is_none_or(|outer| outer.callee().is_none()) {
        check_no_stray_number(after, list, group)?;
    }
    // Once the list has gone into a solver, say, what follows is about the answer.
    let mut taken = false;
    let mut outwards = around.iter().rev();
    let mut current = group;
    loop {
        let before = current.lead[0];
        if current.is_round() && before.kind == Kind::Word {
            match effect_of(text.text_of(before)) {
                Effect::Changes => return Err(text.error(before, CODE)),
                Effect::Unknown if current.is_attached() => {
                    notes.push(not_run(text, before));
                    taken |= current.open.start != group.open.start;
                }
                Effect::Takes => taken = true,
                _ => {}
            }
        }
        if !taken && (current.open.start != group.open.start || group.callee().is_some()) {
            check_no_operator_before(text, current)?;
        }
        check_what_follows(after, taken)?;
        let Some(outer) = outwards.next() else {
            return Ok(notes);
        };
        current = outer;
        after.leave_brackets();
    }
}

/// Refuses what looks like more of the list. A count of its cells may stand before it.
fn check_no_stray_number(mut after: Tokens, list: &List, group: &Group) -> Result<(), Error> {
    let [comma, count, earlier] = group.lead;
    if (count.kind, comma.kind) == (Kind::Number, Kind::Comma) {
        let counts =
            number::read(after, count).is_ok_and(|count| count as usize == list.nums.len());
        if !counts || earlier.is_separator() || earlier.kind == Kind::Number {
            return Err(after.error(count, STRAY));
        }
    }
    after.eat(Kind::Comma);
    match after.take() {
        next if next.kind == Kind::Number => Err(after.error(next, STRAY)),
        _ => Ok(()),
    }
}

fn check_no_operator_before(text: Tokens, group: &Group) -> Result<(), Error> {
    let named = usize::from(group.callee().is_some());
    let (operand, operator) = (group.lead[named + 1], group.lead[named]);
    if operator.is_operator_after(operand) {
        return Err(text.error(operand.through(group.open), CODE));
    }
    Ok(())
}

/// Refuses arithmetic, a slice or a method after a closing bracket.
fn check_what_follows(mut tokens: Tokens, taken: bool) -> Result<(), Error> {
    loop {
        let end = tokens.offset;
        let wrapped = tokens.skip_line_breaks();
        let next = tokens.take();
        let (after, adjacent) = (tokens.peek(), next.start == end);
        let is_code = match next.kind {
            Kind::Star => !taken && !wrapped && after.kind != Kind::Star,
            Kind::Plus => !taken && !wrapped,
            Kind::Open(b'[') => adjacent && is_subscript(tokens),
            _ => false,
        };
        if is_code {
            return Err(tokens.error(next.through(after), CODE));
        }

        let word = tokens.text_of(next);
        let called = tokens.eat(Kind::Open(b'('));
        let is_method = next.kind == Kind::Word && word.len() > 1 && word.starts_with('.');
        if !is_method || !(adjacent || called) {
            return Ok(());
        }
        match effect_of(word) {
            Effect::Keeps => {}
            Effect::Takes | Effect::Unknown if taken => {}
            _ => return Err(tokens.error(next, CODE)),
        }
        if called {
            tokens.leave_brackets();
        }
    }
}

/// Whether brackets hold an index or a slice, and not a second list such as `[3, 2]`.
fn is_subscript(mut inside: Tokens) -> bool {
    let first = inside.take();
    let second = inside.take();
    first.kind != Kind::Number || !(second.is_separator() || second.kind == Kind::Number)
}
