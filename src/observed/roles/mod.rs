//! Tells positions from other numbers, by how the run used them. Where it can't tell, a variable is
//! no position: a false pointer misleads, and a missing one doesn't.

mod inference;
mod quantity;
mod samples;
mod webs;
mod worklists;

use self::inference::Inference;
use self::quantity::Quantity;
use self::samples::Samples;
use self::webs::Webs;
use self::worklists::Worklists;
use super::ending::Ending;
use super::insets::intervals::IntervalLists;
use super::log::Log;
use super::log::heap::{Action, Container};
use super::log::value::Value;
use super::program::{Fact, Relation, Term};
use super::reference::ReferenceRun;
use crate::problems::format::Items;

#[derive(Clone, Copy, Default)]
pub struct Role {
    pub holds_input: bool,
    /// It is a container whose indices or keys are cells.
    pub is_parallel: bool,
    /// It is a list of cells, and this is the place of the cell among each item's numbers.
    pub cell_field: Option<usize>,
    /// It is an index of the array somewhere, as `i` is in `nums[i]`.
    pub reads_input: bool,
    /// It is an index of the array or of a parallel container.
    pub is_subscript: bool,
    /// Jumps start from it: a length is added to it, or it is taken from a list of cells.
    pub is_origin: bool,
    is_number: bool,
    /// It is a list whose items move, or are intervals, so its indices are no cells.
    is_reordered: bool,
    quantity: Quantity,
    /// What its items are.
    items: Quantity,
    /// The variable `i`, if it is only ever given `nums[i]`.
    read_at: Option<usize>,
}

impl Role {
    pub fn is_pointer(&self) -> bool {
        self.quantity == Quantity::Position
    }

    /// Whether it holds an interval, or a list of them.
    pub fn holds_intervals(&self) -> bool {
        self.items == Quantity::Position
    }
}

pub struct Roles {
    webs: Webs,
    of_webs: Vec<Role>,
    /// That of a web which is a pointer, where a variable has several.
    of_variables: Vec<Role>,
}

impl std::ops::Index<usize> for Roles {
    type Output = Role;

    fn index(&self, variable: usize) -> &Role {
        &self.of_variables[variable]
    }
}

/// What the variable's own values show.
fn first_role(
    log: &Log,
    reference: &ReferenceRun,
    intervals: &IntervalLists,
    variable: usize,
) -> Role {
    let values = || log.histories[variable].iter().map(|change| change.value);
    let holds_input = match reference.format.items {
        Items::Numbers => values().any(|value| value == Value::INPUT),
        // A string is a value like any other, and not an object whose reads are reported.
        Items::Bits => values().any(|value| Some(value) == log.first_argument()),
        Items::Pairs => false,
    };
    let holds_intervals = intervals.is_held_by(variable);
    let object = log.objects_of(variable).next();
    let has_moved = |object: usize| object > 0 && log.heap.objects[object].is_reordered;
    Role {
        holds_input,
        is_number: !holds_input && values().take(8).any(|value| log.position(value).is_some()),
        is_reordered: holds_intervals || object.is_some_and(has_moved),
        items: match (holds_input, reference.has_distances) {
            (true, true) => Quantity::Jump,
            (true, false) => Quantity::Amount,
            _ if holds_intervals => Quantity::Position,
            _ => Quantity::Unknown,
        },
        ..Role::default()
    }
}

/// What the judge passes: the problem's parameters, and perhaps intervals or the array's length.
fn note_arguments(log: &Log, reference: &ReferenceRun, roles: &mut [Role]) {
    let Some(entry) = log.calls.get(1) else { return };
    let given = log.program.functions[entry.function as usize].parameters.iter();
    // C's `int**` has no length, so its items are not in the log.
    if let (Items::Pairs, Some(&pairs)) = (reference.format.items, given.clone().next()) {
        (roles[pairs].items, roles[pairs].is_reordered) = (Quantity::Position, true);
    }
    let numbers = Vec::from_iter(given.copied().filter(|&variable| roles[variable].is_number));
    let is_length = |variable: usize| {
        log.program.assignments_to(variable).any(|fact| matches!(fact.right, Term::Length(_)))
    };
    let mut others = numbers.into_iter().filter(|&variable| !is_length(variable));
    if let Some(last_index) = reference.format.last_index.and_then(|_| others.next()) {
        roles[last_index].quantity = Quantity::Extent;
    }
    for (param, &value) in reference.format.params.iter().zip(&reference.params) {
        let is_it = |&at: &usize| log.value(at, entry.first_step) == Value::whole(value);
        if let Some(variable) = others.find(is_it).filter(|_| !param.is_index) {
            let is_end = reference.line.is_some();
            roles[variable].quantity = if is_end { Quantity::Extent } else { Quantity::Amount };
        }
    }
}

/// Languages write `queue.add(j)` and `j in queue` as they write a subscript, but `j` is an item there.
fn is_about_an_item(log: &Log, samples: &Samples, fact: &Fact) -> bool {
    let Some(list) = fact.left.variable().filter(|_| fact.relation == Relation::Index) else {
        return false;
    };
    let is_growing_list = |id: usize| {
        let object = &log.heap.objects[id];
        id > 0 && object.kind == Container::List && object.spans.len() > 1
    };
    let is_indexed = |step: u32| {
        log.heap.accesses_at(step).any(|access| {
            matches!(access.action, Action::Read | Action::Write)
                && log.value(list, step).as_object() == Some(access.object as usize)
        })
    };
    log.objects_of(list).take(4).any(is_growing_list)
        && !samples.of_site(log, fact.site).any(is_indexed)
}

impl Roles {
    pub fn of(
        log: &Log,
        reference: &ReferenceRun,
        intervals: &IntervalLists,
        ending: &Ending,
    ) -> Self {
        let samples = Samples::of(log, ending);
        let webs = Webs::of(log, &samples);
        let is_parameter = |variable: usize| {
            log.program.functions.iter().any(|function| function.parameters.contains(&variable))
        };
        // A site that passes an argument is not a step until its call has returned.
        let was_run =
            |fact: &&Fact| samples.was_run[fact.site] || fact.target().is_some_and(is_parameter);
        let facts = log.program.facts.iter().filter(was_run);
        let facts = facts.filter(|fact| !is_about_an_item(log, &samples, fact));
        let role = |&variable: &usize| first_role(log, reference, intervals, variable);
        let mut inference = Inference {
            facts: facts.map(|fact| webs.renamed(fact)).collect(),
            roles: webs.variables.iter().map(role).collect(),
            is_on_line: reference.line.is_some(),
        };
        note_arguments(log, reference, &mut inference.roles);
        for web in 0..webs.variables.len() {
            if let [Term::Element(_, index)] = inference.given_to(web).collect::<Vec<_>>()[..] {
                inference.roles[web].read_at = index.variable();
            }
        }
        // What a list reveals may show that another list holds cells too.
        for _ in 0..2 {
            inference.settle();
            Worklists { log, samples: &samples, webs: &webs }.apply(&mut inference);
        }
        inference.settle();
        inference.note_uses();

        let mut of_variables = inference.roles[..log.histories.len()].to_vec();
        for (role, &variable) in inference.roles.iter().zip(&webs.variables) {
            let merged = &mut of_variables[variable];
            if role.is_pointer() && !merged.reads_input {
                *merged = *role;
            }
            merged.read_at = merged.read_at.map(|web| webs.variables[web]);
        }
        Self { webs, of_webs: inference.roles, of_variables }
    }

    /// The role of the value that a variable holds after this step.
    pub fn at(&self, log: &Log, variable: usize, step: u32) -> &Role {
        &self.of_webs[self.webs.at_step(log, variable, step)]
    }

    /// The variable `i`, where a term has `i + nums[i]` in it.
    pub fn takeoff_in(&self, term: &Term) -> Option<usize> {
        quantity::takeoff(term, &self.of_variables)
    }

    pub fn is_position(&self, term: &Term) -> bool {
        Quantity::of(term, &self.of_variables) == Quantity::Position
    }
}
