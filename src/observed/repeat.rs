//! Finds the steps that a stopped run was repeating.

use std::collections::BTreeSet;

use super::log::Log;
use super::program::SiteKind;
use super::roles::Roles;

const LONGEST_PERIOD: u32 = 1500;
/// How many steps at the end must keep to the pattern.
const EVIDENCE: u32 = 6000;

pub struct Repeat {
    /// The state after `again` is the one after `first`, and both begin a pass or a call.
    pub first: u32,
    pub again: u32,
    /// The variables that come back to the same value, and those that go on changing.
    pub steady: Vec<usize>,
    pub drifting: Vec<usize>,
    /// How many steps it took before it was stopped.
    pub stopped_after: u32,
}

/// Whether these steps can go on for ever. A loop over a list ends, however alike its passes are.
fn is_unbounded(log: &Log, from: u32, to: u32) -> bool {
    let steps = &log.steps[from as usize..to as usize];
    let never_fails = |site: u16| steps.iter().all(|step| step.site != site || step.outcome);
    let is_loop = |site: u16| log.program.sites[usize::from(site)].kind == SiteKind::Loop;
    log.call(to).depth > log.call(from).depth
        || steps.iter().any(|step| is_loop(step.site) && never_fails(step.site))
}

fn length_of(log: &Log, variable: usize, step: u32) -> Option<i32> {
    Some(log.heap.span(log.value(variable, step).as_object()?, step).length)
}

/// Each pass makes its own lists, so a list is known by its length and its first items.
fn is_alike(log: &Log, variable: usize, before: u32, after: u32) -> bool {
    let items = |step| Some(log.heap.items(log.value(variable, step).as_object()?, step, 16));
    match length_of(log, variable, before) {
        None => log.value(variable, before) == log.value(variable, after),
        length => length == length_of(log, variable, after) && items(before) == items(after),
    }
}

fn with_period(log: &Log, roles: &Roles, period: u32) -> Option<Repeat> {
    let last = log.last_step();
    let keeps_pattern = |step: u32| {
        let [before, after] = [step, step + period].map(|at| log.steps[at as usize]);
        (before.site, before.outcome) == (after.site, after.outcome)
    };
    let broken = (0..=last - period).rev().find(|&step| !keeps_pattern(step));
    let start = broken.map_or(0, |step| step + 1);
    if last - start < EVIDENCE || !is_unbounded(log, last - period, last) {
        return None;
    }

    let sites = || (last - period..last).map(|step| log.site(step));
    let used: BTreeSet<usize> = sites().flat_map(|site| site.uses.clone()).collect();
    let is_tested = |variable: usize| {
        sites().any(|site| {
            site.kind != SiteKind::Statement
                && site.kind != SiteKind::Call
                && site.uses.contains(&variable)
        })
    };
    let laps = EVIDENCE / period - 1;
    let is_steady = |&variable: &usize| {
        [1, laps].iter().all(|laps| is_alike(log, variable, last - laps * period, last))
    };
    let (steady, drifting): (Vec<_>, Vec<_>) = used.into_iter().partition(is_steady);
    let is_progress = |&variable: &usize| match length_of(log, variable, last) {
        Some(length) => Some(length) <= length_of(log, variable, last - period),
        None => roles[variable].is_pointer() || is_tested(variable),
    };
    if drifting.iter().any(is_progress) {
        return None;
    }
    let first = (start..=last - period).find(|&step| {
        matches!(log.site(step).kind, SiteKind::Loop | SiteKind::Call)
            && steady.iter().all(|&variable| is_alike(log, variable, step, step + period))
    })?;
    Some(Repeat { first, again: first + period, steady, drifting, stopped_after: last + 1 })
}

pub fn find(log: &Log, roles: &Roles) -> Option<Repeat> {
    let last = log.last_step();
    if last < 2 * EVIDENCE {
        return None;
    }
    let site = |step: u32| log.steps[step as usize].site;
    let periods = (1..=LONGEST_PERIOD).filter(|&period| site(last - period) == site(last));
    // The values may take several laps of the same steps to come round.
    periods.take(24).find_map(|period| with_period(log, roles, period))
}
