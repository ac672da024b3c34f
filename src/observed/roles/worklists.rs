//! Finds the lists of cells, such as a search's queue, from the values that go in and come out.

use super::inference::Inference;
use super::quantity::Quantity;
use super::samples::Samples;
use super::webs::Webs;
use crate::observed::log::heap::{Action, Container};
use crate::observed::log::value::Value;
use crate::observed::log::{LONGEST_TUPLE, Log};
use crate::observed::program::{Relation, Term};

/// At one site, a variable always equals one field of the item that joins a list, or is got from it.
struct Match {
    list: usize,
    field: usize,
    web: usize,
    site: usize,
    is_taken: bool,
}

pub struct Worklists<'a> {
    pub log: &'a Log,
    pub samples: &'a Samples,
    pub webs: &'a Webs,
}

impl Worklists<'_> {
    /// Notes which field of each list's items is a cell, and the positions that this reveals.
    pub fn apply(&self, inference: &mut Inference) {
        let matches = self.matches(inference);
        let is_position = |inference: &Inference, web: usize| inference.roles[web].is_pointer();
        for found in matches.iter().filter(|found| found.is_taken).chain(&matches) {
            if is_position(inference, found.web) {
                inference.roles[found.list].cell_field.get_or_insert(found.field);
                inference.roles[found.web].is_origin |= found.is_taken;
            }
        }
        // A search by levels fills one list, and then goes through it under another name.
        for fact in &inference.facts {
            let (Some(left), Some(right)) = (fact.target(), fact.right.variable()) else {
                continue;
            };
            let field = inference.roles[left].cell_field.or(inference.roles[right].cell_field);
            (inference.roles[left].cell_field, inference.roles[right].cell_field) = (field, field);
        }
        for found in &matches {
            let is_rival = |other: &&Match| other.site == found.site && other.field == found.field;
            let mut used = self.log.program.sites[found.site].uses.iter();
            // On a short run a count can equal a position by chance, so any doubt counts against.
            if inference.roles[found.list].cell_field == Some(found.field)
                && !found.is_taken
                && inference.is_open(found.web)
                && !inference.is_counter(found.web)
                && matches.iter().filter(is_rival).count() == 1
                && !used.any(|&at| is_position(inference, self.webs.at_site(at, found.site)))
            {
                inference.roles[found.web].quantity = Quantity::Position;
            }
        }
    }

    fn matches(&self, inference: &Inference) -> Vec<Match> {
        let mut matches = Vec::new();
        for (site, described) in self.log.program.sites.iter().enumerate() {
            let steps = Vec::from_iter(self.samples.of_site(self.log, site));
            let is_list = |&&at: &&usize| {
                let object = self.log.objects_of(at).next().filter(|&object| object > 0);
                object.is_some_and(|id| self.log.heap.objects[id].kind == Container::List)
                    && !inference.roles[at].is_parallel
                    && !inference.roles[at].holds_intervals()
            };
            for &list in described.uses.iter().filter(is_list) {
                for &variable in &described.uses {
                    let web = self.webs.at_site(variable, site);
                    if inference.roles[web].is_number {
                        let found = self.agreeing_fields(&steps, list, variable, web, inference);
                        let made = |(field, is_taken)| Match { list, field, web, site, is_taken };
                        matches.extend(found.into_iter().map(made));
                    }
                }
            }
        }
        matches
    }

    /// Each with whether the variable is set from the list.
    fn agreeing_fields(
        &self,
        steps: &[u32],
        list: usize,
        variable: usize,
        web: usize,
        inference: &Inference,
    ) -> Vec<(usize, bool)> {
        let log = self.log;
        let Some(&first) = steps.first() else { return Vec::new() };
        let own = inference.facts.iter().filter(|fact| fact.site == log.site_number(first));
        let is_taken = own.clone().any(|fact| {
            fact.target() == Some(web) && matches!(fact.right, Term::Other | Term::Element(..))
        });
        let is_key = own.clone().any(|it| {
            let container = it.left.variable().map(|at| inference.roles[at]);
            let has_cells = container.is_some_and(|role| role.holds_input || role.is_parallel);
            it.relation == Relation::Index && has_cells && it.right.mentions(web)
        });
        let seen = Vec::from_iter(steps.iter().filter_map(|&step| {
            let items = self.items_at(list, step, is_taken)?;
            let is_now = !is_taken || log.change(variable, step).is_some();
            Some((log.position(log.value(variable, step)).filter(|_| is_now)?, items))
        }));
        let agrees = |&field: &usize| {
            !seen.is_empty()
                && seen.iter().all(|(value, items)| {
                    // In `q.append(dp[i])`, the item is not `i`, even where they are equal.
                    let is_it = |item: &Vec<i64>| is_taken || !is_key || item.len() > 1;
                    items.iter().any(|item| item.get(field) == Some(value) && is_it(item))
                })
        };
        (0..LONGEST_TUPLE as usize).filter(agrees).map(|field| (field, is_taken)).collect()
    }

    /// The numbers of what a step adds to a list, or else of each item that it may have got from it.
    fn items_at(&self, list: usize, step: u32, is_taken: bool) -> Option<Vec<Vec<i64>>> {
        let (log, before) = (self.log, step.checked_sub(1)?);
        let object = log.value(list, step).as_object()?;
        let items: Vec<Value> = if is_taken {
            let reads = log
                .heap
                .accesses_at(step)
                .filter(|access| access.object as usize == object && access.action == Action::Read);
            let ends = [0, log.heap.span(object, before).length - 1].map(Value::whole);
            let keys = reads.map(|access| access.key).chain(ends);
            keys.map(|key| log.heap.get(object, key, before)).collect()
        } else {
            log.heap.turnover(object, step).joined.into_iter().map(|(_, item)| item).collect()
        };
        (!items.is_empty()).then(|| items.into_iter().map(|item| log.numbers(item, step)).collect())
    }
}
