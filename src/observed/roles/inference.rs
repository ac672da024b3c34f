//! Spreads what is known from variable to variable, along the facts of the sites that were run.
//!
//! The surest rule that has anything to add goes first, and nothing is ever taken back. So a
//! variable that is plainly an offset is known as one before a comparison can make it a position.

use super::Role;
use super::quantity::Quantity::{self, Amount, Constant, Extent, Jump, Position, Unknown};
use super::quantity::{bases, takeoff};
use crate::observed::program::{Fact, Relation, Term};

pub struct Inference {
    pub facts: Vec<Fact>,
    pub roles: Vec<Role>,
    /// Whether the problem is about covering a line.
    pub is_on_line: bool,
}

/// What a rule has found of a variable.
enum Finding {
    Is(usize, Quantity),
    HasCellsAsKeys(usize),
}

impl Inference {
    pub fn settle(&mut self) {
        let rules = [Self::copy, Self::subscript, Self::offset, Self::flow, Self::departure];
        let next = |this: &Self| {
            rules.iter().find_map(|rule| this.facts.iter().find_map(|fact| rule(this, fact)))
        };
        while let Some(finding) = next(self) {
            match finding {
                Finding::Is(variable, quantity) => self.roles[variable].quantity = quantity,
                Finding::HasCellsAsKeys(container) => self.roles[container].is_parallel = true,
            }
        }
    }

    /// Whether it only ever starts from a constant and moves by a constant.
    pub fn is_counter(&self, variable: usize) -> bool {
        let is_counting = |term: &Term| matches!(term, Term::Constant) || term.is_step_of(variable);
        self.given_to(variable).next().is_some() && self.given_to(variable).all(is_counting)
    }

    pub fn is_open(&self, variable: usize) -> bool {
        self.roles[variable].is_number && self.roles[variable].quantity == Unknown
    }

    pub fn given_to(&self, variable: usize) -> impl Iterator<Item = &Term> {
        let is_its = move |fact: &&Fact| fact.target() == Some(variable);
        self.facts.iter().filter(is_its).map(|fact| &fact.right)
    }

    fn quantity(&self, term: &Term) -> Quantity {
        Quantity::of(term, &self.roles)
    }

    fn first_open(&self, variables: Vec<usize>, quantity: Quantity) -> Option<Finding> {
        let found = variables.into_iter().find(|&variable| self.is_open(variable))?;
        Some(Finding::Is(found, quantity))
    }

    /// A variable that is only ever given the length, or only amounts, is that too.
    fn copy(&self, fact: &Fact) -> Option<Finding> {
        let variable = fact.target().filter(|&variable| self.is_open(variable))?;
        let given = self.given_to(variable).filter(|term| term.variable() != Some(variable));
        let mut quantities = given.map(|term| self.quantity(term));
        let first = quantities.next().filter(|first| matches!(first, Extent | Jump | Amount))?;
        quantities.all(|other| other == first).then_some(Finding::Is(variable, first))
    }

    /// A subscript of the array is a position. So are all those of a container that has one.
    fn subscript(&self, fact: &Fact) -> Option<Finding> {
        let container = fact.left.variable().filter(|_| fact.relation == Relation::Index)?;
        match self.roles[container] {
            Role { is_reordered: true, .. } => {
                self.first_open(bases(&fact.right, &self.roles), Amount)
            }
            role if role.holds_input || role.is_parallel => {
                self.first_open(bases(&fact.right, &self.roles), Position)
            }
            _ => (self.quantity(&fact.right) == Position)
                .then_some(Finding::HasCellsAsKeys(container)),
        }
    }

    /// What is added to a position is an amount, and so is what a subscript takes from one.
    fn offset(&self, fact: &Fact) -> Option<Finding> {
        let is_subscript = fact.relation == Relation::Index;
        let offset_in = |term: &Term| match term {
            Term::Difference(base, offset) if is_subscript => {
                offset.variable().filter(|_| self.quantity(base) == Position)
            }
            _ => term.addends().find_map(|(base, offset)| {
                offset.variable().filter(|_| self.quantity(base) == Position)
            }),
        };
        self.first_open(fact.terms().filter_map(offset_in).collect(), Amount)
    }

    /// What is given a position, given to one, or compared with one, is a position.
    fn flow(&self, fact: &Fact) -> Option<Finding> {
        let Fact { left, right, relation, .. } = fact;
        let sides = [(left, right), (right, left)].into_iter();
        let known = sides.filter(|(known, _)| self.quantity(known) == Position);
        let mut found = known.filter(|_| *relation != Relation::Index).map(|(known, other)| {
            // A count may be compared with an index, but never with where a jump or an interval ends.
            let is_end = takeoff(known, &self.roles).is_some() || self.is_on_line;
            let mut variables = bases(other, &self.roles);
            variables.retain(|&variable| is_end || !self.is_counter(variable));
            variables
        });
        found.find_map(|variables| self.first_open(variables, Position))
    }

    /// What a jump is added to is where it starts, unless that is only a running total.
    fn departure(&self, fact: &Fact) -> Option<Finding> {
        let sums = fact.terms().flat_map(Term::addends);
        let starts = sums.filter(|(_, jump)| self.quantity(jump) == Jump);
        let variables = starts.filter_map(|(start, _)| start.variable());
        self.first_open(variables.filter(|&at| fact.target() != Some(at)).collect(), Position)
    }

    /// Notes how each position is used, once all are known.
    pub fn note_uses(&mut self) {
        for fact in &self.facts {
            let sums = fact.terms().flat_map(Term::addends);
            let jumps = sums.filter(|(_, length)| self.quantity(length) != Constant);
            for start in Vec::from_iter(jumps.filter_map(|(start, _)| start.variable())) {
                self.roles[start].is_origin = true;
            }
            if let (Relation::Index, Some(container), Some(key)) =
                (fact.relation, fact.left.variable(), fact.right.variable())
            {
                let Role { holds_input, is_parallel, .. } = self.roles[container];
                self.roles[key].is_subscript |= holds_input || is_parallel;
                self.roles[key].reads_input |= holds_input;
            }
        }
    }
}
