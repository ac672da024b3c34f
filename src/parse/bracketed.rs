//! Finds the list in brackets that is most likely the array, among code or prose.

use super::calls::{Effect, effect_of};
use super::group::{Group, Rank};
use super::kind::Kind;
use super::parsed::Parsed;
use super::token::{Token, Tokens};
use super::{comment, expression, number, surroundings};
use crate::error::Error;

const DEEPEST: usize = 64;
const UNCLOSED: &str = "is never closed. The array may be cut short.";

/// What one pass over the whole text finds.
#[derive(Default)]
pub struct Survey {
    best: Option<Candidate>,
    /// The brackets that are open, outermost first.
    open: Vec<Group>,
    lists: usize,
    numbers: usize,
    /// The first bracket that has no partner.
    stray: Option<Token>,
    /// The first call, anywhere, of something that changes lists.
    change: Option<Token>,
}

struct Candidate {
    rank: Rank,
    group: Group,
    around: Vec<Group>,
    /// Why it is not a whole list. That matters only if nothing outranks it.
    fault: Option<(Token, &'static str)>,
}

impl Survey {
    pub fn of(mut tokens: Tokens) -> Result<Self, Error> {
        let mut survey = Self::default();
        let (mut lead, mut named, mut comment_end) = ([Token::NONE; 3], false, 0);
        loop {
            let token = tokens.take();
            let commented = token.start < comment_end;
            let inner = survey.open.last_mut();
            match token.kind {
                Kind::End => break,
                Kind::Open(_) => {
                    let group = Group {
                        open: token,
                        lead,
                        named,
                        commented,
                        numbers: 0,
                        has_word: false,
                        opens_with_word: false,
                        inner_groups: 0,
                    };
                    survey.enter(tokens, group)?;
                }
                Kind::Close(bracket) => {
                    survey.close(tokens, token, bracket)?;
                    named = false;
                }
                Kind::Number => {
                    survey.numbers += 1;
                    if let Some(group) = inner {
                        group.numbers += 1;
                    }
                }
                Kind::Word => {
                    named = tokens.text_of(token) == "nums";
                    if let Some(group) = inner {
                        group.has_word = true;
                        group.opens_with_word |= group.numbers == 0;
                    }
                    if !commented {
                        comment_end = comment::end_of(tokens, token).unwrap_or(0);
                    }
                }
                _ => {}
            }
            lead = [token, lead[0], lead[1]];
        }
        while let Some(mut group) = survey.open.pop() {
            survey.stray = Some(group.open);
            // What followed a list that was cut short may have brackets of its own.
            let list_like = !group.opens_with_word && !group.is_round();
            if list_like && group.inner_groups > 1 {
                group.check_flat(tokens, group.open)?;
            } else if list_like && group.numbers > 0 {
                group.inner_groups = 0;
            }
            survey.consider(tokens, group, Some((group.open, UNCLOSED)));
        }
        Ok(survey)
    }

    fn enter(&mut self, text: Tokens, group: Group) -> Result<(), Error> {
        if self.open.len() == DEEPEST {
            return Err(text.error(group.open, "is nested too deeply."));
        }
        let before = group.lead[0];
        if !group.commented && effect_of(text.text_of(before)) == Effect::Changes {
            self.change.get_or_insert(before);
        }
        self.open.push(group);
        Ok(())
    }

    fn close(&mut self, after: Tokens, close: Token, bracket: u8) -> Result<(), Error> {
        if let Some(group) = self.open.pop_if(|group| group.open.kind == Kind::Open(bracket)) {
            group.check_flat(after, close)?;
            if let Some(outer) = self.open.last_mut() {
                outer.inner_groups += 1;
            }
            self.consider(after, group, None);
            return Ok(());
        }
        self.stray.get_or_insert(close);
        if let Some(group) = self.open.pop_if(|group| group.numbers > 0 && !group.has_word) {
            self.consider(after, group, Some((close, number::UNOPENED)));
        }
        Ok(())
    }

    fn consider(&mut self, after: Tokens, group: Group, fault: Option<(Token, &'static str)>) {
        let Some(rank) = group.rank(after).filter(|_| fault.is_none() || !group.opens_with_word)
        else {
            return;
        };
        self.lists += 1;
        let beats = |best: &Candidate| {
            rank > best.rank || rank == best.rank && group.open.start < best.group.open.start
        };
        if self.best.as_ref().is_none_or(beats) {
            self.best = Some(Candidate { rank, group, around: self.open.clone(), fault });
        }
    }

    /// Whether its best list is in a comment, and so gives way to plain rows of numbers.
    pub fn is_commented(&self) -> bool {
        self.best.as_ref().is_some_and(|best| best.group.commented)
    }

    /// Gives `None` where no brackets hold a list.
    pub fn read(&self, text: Tokens) -> Result<Option<Parsed>, Error> {
        let Some(Candidate { rank, group, around, fault }) = &self.best else {
            let unclosed = self.stray.filter(|bracket| matches!(bracket.kind, Kind::Open(_)));
            return unclosed.map_or(Ok(None), |bracket| Err(text.error(bracket, UNCLOSED)));
        };
        if let Some((token, complaint)) = *fault {
            return Err(text.error(token, complaint));
        }
        if *rank == Rank::Call {
            return Err(text.error(group.lead[0].through(group.open), expression::CODE));
        }
        let list = expression::read(text, group, !around.is_empty())?;
        let mut notes = surroundings::check(text, &list, group, around)?;
        let chosen = || text.locate(list.span);
        if self.lists > list.lists {
            notes.push(format!("There is more than one array. Read {}.", chosen()));
        } else if self.numbers > list.numbers {
            notes.push(format!("Read {}, and skipped the text around it.", chosen()));
        }
        if let Some(call) = self.change {
            notes.push(surroundings::not_run(text, call));
        }
        if let Some(bracket) = self.stray {
            notes.push(format!("Skipped {}, which has no bracket to match.", text.locate(bracket)));
        }
        Ok(Some(Parsed { nums: list.nums, notes }))
    }
}
