//! Divides a run into the passes of its outer loops, or else into its calls.

use super::log::Log;
use super::program::SiteKind;

pub struct Chapters {
    pub unit: &'static str,
    pub starts: Vec<u32>,
}

fn is_pass(log: &Log, step: u32) -> bool {
    matches!(log.site(step).kind, SiteKind::Loop | SiteKind::Pass)
        && log.steps[step as usize].outcome
}

/// A loop is not an outer one if its function was called from within another.
fn outer_passes(log: &Log) -> Vec<u32> {
    let mut is_looping = vec![false; log.calls.len()];
    let mut is_inner = is_looping.clone();
    let mut passes = Vec::new();
    for step in 0..=log.last_step() {
        let (site, call) = (log.site(step), log.steps[step as usize].call as usize);
        if site.kind == SiteKind::Call {
            let caller = log.calls[call].caller as usize;
            is_inner[call] = is_inner[caller] || is_looping[caller];
        }
        is_looping[call] = site.in_loop || is_pass(log, step);
        if is_pass(log, step) && !site.in_loop && !is_inner[call] {
            passes.push(step);
        }
    }
    passes
}

impl Chapters {
    pub fn of(log: &Log, is_recursive: &[bool]) -> Self {
        let steps =
            |kind: SiteKind| (1..=log.last_step()).filter(move |&at| log.site(at).kind == kind);
        let recurs =
            |step: &u32| is_recursive.get(log.call(*step).function as usize) == Some(&true);
        let choices = [
            ("call", steps(SiteKind::Call).filter(recurs).collect()),
            ("pass", outer_passes(log)),
            ("call", steps(SiteKind::Call).collect()),
            ("pass", steps(SiteKind::Item).collect()),
        ];
        let found = choices.into_iter().find(|(_, starts)| !starts.is_empty());
        let (unit, starts) = found.unwrap_or(("pass", Vec::new()));
        Self { unit, starts }
    }

    pub fn begun(&self, step: u32) -> usize {
        self.starts.partition_point(|&start| start <= step)
    }
}
