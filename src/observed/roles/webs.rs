//! Splits a variable that is used for two things, as `i` may be in two loops. A web is a set of
//! assignments and the reads that their values reach.

use std::collections::BTreeMap;

use super::samples::Samples;
use crate::observed::log::value::Value;
use crate::observed::log::{Cause, Log};
use crate::observed::program::Fact;

/// A variable's first web has the variable's own number, and the others come after all variables.
pub struct Webs {
    /// The variable of each web.
    pub variables: Vec<usize>,
    /// By variable and site, for the variables that have several.
    at_sites: BTreeMap<(usize, usize), usize>,
}

/// A parameter is set by other functions' sites, and recursion brings back older values.
fn can_split(log: &Log, variable: usize) -> bool {
    let is_own = |value: Value, cause| value == Value::UNSET || cause != Cause::Swapped;
    !log.program.functions.iter().any(|function| function.parameters.contains(&variable))
        && log.objects_of(variable).next().is_none()
        && log.histories[variable].iter().all(|change| is_own(change.value, change.cause))
}

fn reads(fact: &Fact, variable: usize) -> bool {
    fact.right.mentions(variable) || fact.target().is_none() && fact.left.mentions(variable)
}

/// For each site that has the variable, a site that stands for its web.
fn linked_sites(log: &Log, samples: &Samples, variable: usize) -> BTreeMap<usize, usize> {
    let mut leaders = BTreeMap::new();
    for &step in &samples.steps {
        let (site, is_set) = (log.site_number(step), log.change(variable, step).is_some());
        if !is_set && !log.site(step).uses.contains(&variable) {
            continue;
        }
        let own = *leaders.entry(site).or_insert(site);
        let is_read =
            !is_set || log.program.facts.iter().any(|it| it.site == site && reads(it, variable));
        let source = step.checked_sub(1).and_then(|before| log.assigned_at(variable, before));
        if let Some(source) = source.filter(|_| is_read).map(|step| log.site_number(step)) {
            let other = *leaders.entry(source).or_insert(source);
            leaders.values_mut().filter(|leader| **leader == own).for_each(|it| *it = other);
        }
    }
    leaders
}

impl Webs {
    pub fn of(log: &Log, samples: &Samples) -> Self {
        let count = log.histories.len();
        let mut webs = Self { variables: (0..count).collect(), at_sites: BTreeMap::new() };
        for variable in (0..count).filter(|&variable| can_split(log, variable)) {
            let mut numbers = BTreeMap::new();
            for (site, leader) in linked_sites(log, samples, variable) {
                let is_first = numbers.is_empty();
                let web = *numbers.entry(leader).or_insert_with(|| {
                    webs.variables.extend((!is_first).then_some(variable));
                    if is_first { variable } else { webs.variables.len() - 1 }
                });
                webs.at_sites.insert((variable, site), web);
            }
        }
        webs
    }

    pub fn at_site(&self, variable: usize, site: usize) -> usize {
        self.at_sites.get(&(variable, site)).copied().unwrap_or(variable)
    }

    /// The web of the value that a variable holds after this step.
    pub fn at_step(&self, log: &Log, variable: usize, step: u32) -> usize {
        let source = log.assigned_at(variable, step);
        source.map_or(variable, |step| self.at_site(variable, log.site_number(step)))
    }

    /// The fact, with webs in place of its variables.
    pub fn renamed(&self, fact: &Fact) -> Fact {
        let rename = |variable| self.at_site(variable, fact.site);
        Fact { left: fact.left.renamed(&rename), right: fact.right.renamed(&rename), ..*fact }
    }
}
