//! Finds the step at which a variable or a row stops following something that is known to be true.
//!
//! A candidate must have the shape of such a quantity in the code, and must have equalled it
//! earlier in this run. The sentence says only that, and gives both values.

mod finding;
mod frontier;
mod inquiry;
mod route;
mod table;

pub use self::finding::Departure;
use self::finding::Finding;
use self::inquiry::Inquiry;
use super::study::Study;

/// Where one variable follows a quantity to the end, the others were never meant to.
fn earliest(findings: &[Finding]) -> Option<&Departure> {
    let departures = findings.iter().filter_map(Finding::departure);
    let is_followed = findings.iter().any(|finding| matches!(finding, Finding::Follows));
    departures.min_by_key(|departure| departure.step).filter(|_| !is_followed)
}

/// Code that is right may hold all sorts of things on the way, so only a failure is looked into.
pub fn find(study: &Study) -> Option<Departure> {
    if !study.ending.is_failure() && study.repeat.is_none() {
        return None;
    }
    let study = &Inquiry::of(study)?;
    let of_pointers = |follow: &dyn Fn(usize) -> Option<Finding>| -> Vec<Finding> {
        study.pointers().filter_map(follow).collect()
    };
    let quantities = [
        of_pointers(&|variable| frontier::reach(study, variable)),
        of_pointers(&|variable| frontier::level_end(study, variable)),
        of_pointers(&|variable| frontier::goal(study, variable)),
        of_pointers(&|variable| route::walk(study, variable)),
        study.rows.iter().filter_map(|row| table::answers(study, row)).collect(),
    ];
    let found = quantities.iter().filter_map(|findings| earliest(findings));
    // What is true of the array that was given says nothing about one that has been changed.
    let departure = found.min_by_key(|departure| departure.step).cloned();
    departure.or_else(|| route::count(study)).filter(|found| found.step < study.input_changed_at)
}
