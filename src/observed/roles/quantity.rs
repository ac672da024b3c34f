//! What kind of quantity a term is, given what is known of its variables.

use super::Role;
use crate::observed::program::Term;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Quantity {
    /// A cell, or a point of the line.
    Position,
    /// The array's length or the line's end, give or take a constant.
    Extent,
    /// A value of an array whose values are distances.
    Jump,
    /// Any other number that is no position, such as a score or a limit on a jump.
    Amount,
    Constant,
    #[default]
    Unknown,
}

use Quantity::{Amount, Constant, Extent, Jump, Position, Unknown};

impl Quantity {
    /// Whether a position stays one when this is added to it.
    fn is_offset(self) -> bool {
        matches!(self, Jump | Amount | Constant)
    }

    pub fn of(term: &Term, roles: &[Role]) -> Self {
        match term {
            Term::Variable(variable) => roles[*variable].quantity,
            Term::Element(list, _) => roles[*list].items,
            Term::Length(list) if roles[*list].holds_input => Extent,
            Term::Length(_) => Amount,
            Term::Constant => Constant,
            Term::Sum(left, right) => match (Self::of(left, roles), Self::of(right, roles)) {
                (Position, Position | Extent) | (Extent, Position) => Amount,
                (Position, _) | (_, Position) => Position,
                (left, right) => left.beside(right),
            },
            Term::Difference(left, right) => {
                match (Self::of(left, roles), Self::of(right, roles)) {
                    (Position | Extent, Position) | (Position, Extent) => Amount,
                    (Position, Unknown) if right.variable().is_none() => Unknown,
                    (Position, _) => Position,
                    (left, right) => left.beside(right),
                }
            }
            Term::Either(terms) => {
                let all = Vec::from_iter(terms.iter().map(|term| Self::of(term, roles)));
                match all.contains(&Position) {
                    // As in `min(i, k)`, where the position serves as a distance from the start.
                    true if all.contains(&Amount) => Unknown,
                    true => Position,
                    false if all.contains(&Extent) => Unknown,
                    false => all.into_iter().reduce(Self::beside).unwrap_or(Unknown),
                }
            }
            Term::Other => Unknown,
        }
    }

    /// Of arithmetic on two quantities that are not positions.
    fn beside(self, other: Self) -> Self {
        match (self, other) {
            (Constant, Constant) => Constant,
            (Extent, Constant) | (Constant, Extent) => Extent,
            _ if self.is_offset() && other.is_offset() => Amount,
            _ => Unknown,
        }
    }
}

/// The variables that are positions if this term is one.
pub fn bases(term: &Term, roles: &[Role]) -> Vec<usize> {
    let is_offset = |term: &Term| Quantity::of(term, roles).is_offset();
    match term {
        Term::Variable(variable) => vec![*variable],
        Term::Sum(offset, base) if is_offset(offset) => bases(base, roles),
        Term::Sum(base, offset) | Term::Difference(base, offset) if is_offset(offset) => {
            bases(base, roles)
        }
        Term::Either(terms) => terms.iter().flat_map(|term| bases(term, roles)).collect(),
        _ => Vec::new(),
    }
}

/// The variable `i`, where a term has `i + nums[i]` in it, or has that value under another name.
pub fn takeoff(term: &Term, roles: &[Role]) -> Option<usize> {
    let own = term.addends().find_map(|(cell, jump)| {
        let source = match jump {
            Term::Element(_, index) => index.variable(),
            _ => roles[jump.variable()?].read_at,
        };
        source.filter(|_| Quantity::of(jump, roles) == Jump && source == cell.variable())
    });
    own.or_else(|| term.parts().into_iter().find_map(|part| takeoff(part, roles)))
}
