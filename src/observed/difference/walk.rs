//! Code that makes jumps of its own often has a wrong idea, which no small edit mends. Its first
//! bad jump can still be shown, from the true distances.

use super::Difference;
use crate::observed::analysis::Analysis;
use crate::observed::program::SiteKind;
use crate::problems::shared::forward::rules::last_target;
use crate::problems::shared::forward::true_tables::TrueTables;
use crate::solution::Answer;
use crate::text::jumps;

/// Each cell on which a variable stands and the step that takes it there, if it only makes legal
/// jumps from index 0, and a loop asks where it is.
fn stops(analysis: &Analysis, nums: &[u32], variable: usize) -> Option<Vec<(u32, usize)>> {
    let Analysis { log, roles, .. } = analysis;
    let given = || log.program.assignments_to(variable).map(|fact| &fact.right);
    let mut loops = log.program.sites.iter().filter(|site| site.kind == SiteKind::Loop);
    let leaps = given().any(|term| roles.is_position(term) && !term.is_step_of(variable));
    let creeps = given().any(|term| term.is_step_of(variable));
    let is_asked = loops.any(|site| site.uses.contains(&variable));
    if !(roles[variable].reads_input && leaps && is_asked) || creeps {
        return None;
    }
    let cell = |step| {
        let position = log.position(log.value(variable, step))?;
        usize::try_from(position.min(analysis.last_cell() as i64)).ok()
    };
    let steps = log.history_through(variable, log.last_step()).iter().map(|change| change.step);
    let stops: Option<Vec<_>> = steps.map(|step| Some((step, cell(step)?))).collect();
    let mut stops = stops?;
    stops.dedup_by_key(|&mut (_, cell)| cell);
    let is_legal =
        |hop: &[(u32, usize)]| (hop[0].1..=last_target(nums, hop[0].1)).contains(&hop[1].1);
    (stops.first()?.1 == 0 && stops.windows(2).all(is_legal)).then_some(stops)
}

fn bad_jump(analysis: &Analysis, truth: &TrueTables, variable: usize) -> Option<Difference> {
    let counts_jumps = matches!(analysis.reference.answer(), Answer::Jumps(_));
    stops(analysis, &truth.nums, variable)?.windows(2).find_map(|hop| {
        let (from, (step, to)) = (hop[0].1, hop[1]);
        let choices = (from + 1..=last_target(&truth.nums, from)).rev();
        let (least, best) = choices
            .filter_map(|at| Some((truth.jumps_from[at]?, at)))
            .min_by_key(|choice| choice.0)?;
        let fact = match truth.jumps_from[to] {
            None => format!("can't be reached. From index {best}, also in range, it can"),
            Some(left) if left > least && counts_jumps => {
                format!("takes {}. From index {best}, also in range, it takes {least}", jumps(left))
            }
            Some(_) => return None,
        };
        let name = analysis.log.name(variable);
        let sentence = format!("`{name}` goes from {from} to {to}, but from there the end {fact}.");
        let found = Difference::of_flow(step, "A better jump was in range", sentence);
        Some(Difference { ought: Some((variable, best as i64)), ..found })
    })
}

/// Code that is right may make all sorts of moves, and what is true of the array that was given
/// says nothing about one that has been changed.
pub fn first_bad_jump(analysis: &Analysis) -> Option<Difference> {
    let truth = analysis.reference.true_tables.as_ref()?;
    let fails = analysis.ending.is_failure() || analysis.repeat.is_some();
    let found = analysis.pointers().filter_map(|variable| bad_jump(analysis, truth, variable));
    found.filter(|it| fails && it.step < analysis.input_changed_at).min_by_key(|it| it.step)
}
