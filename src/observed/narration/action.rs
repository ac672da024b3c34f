//! Where a step of the learner's run is: its pointers, its cell, and the jumps that it looks at.

use crate::engine::scene::{Choices, Mark, MarkKind, Pointer, SceneBuilder, Tint};
use crate::observed::analysis::Analysis;
use crate::observed::log::heap::Action;
use crate::observed::program::SiteKind;
use crate::observed::roles::Role;
use crate::observed::rows::cell_of;
use crate::problems::shared::forward::drawing::Drawing;

const MOST_POINTERS: usize = 6;

/// The cell that a step is about.
#[derive(Clone, Copy, Default)]
pub struct Focus {
    pub cell: Option<usize>,
    /// The first and last cells that are one jump behind it, in the direction that the code goes.
    pub sources: Option<(usize, usize)>,
}

/// Of the pointers in scope that have this role, the one that was set last, and its cell.
fn latest(analysis: &Analysis, step: u32, has_role: fn(&Role) -> bool) -> Option<(usize, usize)> {
    let Analysis { log, roles, .. } = analysis;
    let variables = log.site(step).sees.iter().filter_map(|&variable| {
        let role = roles.at(log, variable, step);
        let assigned = log.assigned_at(variable, step)?;
        (role.is_pointer() && has_role(role)).then_some((assigned, variable))
    });
    let (_, variable) = variables.max_by_key(|&(assigned, _)| assigned)?;
    Some((variable, log.value(variable, step).as_cell()?))
}

fn latest_cell(analysis: &Analysis, step: u32, has_role: fn(&Role) -> bool) -> Option<usize> {
    Some(latest(analysis, step, has_role)?.1)
}

pub fn draw_pointers(analysis: &Analysis, step: u32, scene: &mut SceneBuilder) {
    let Analysis { log, roles, .. } = analysis;
    let sees = &log.site(step).sees;
    let mut variables = Vec::from_iter(sees.iter().filter_map(|&variable| {
        let cell = log.position(log.value(variable, step))?;
        roles.at(log, variable, step).is_pointer().then_some((variable, cell))
    }));
    // Where there are too many, those that were set longest ago make way.
    while variables.len() > MOST_POINTERS {
        let age = |&at: &usize| log.assigned_at(variables[at].0, step);
        variables.remove((0..variables.len()).min_by_key(age).unwrap_or(0));
    }
    let name = |variable| log.name(variable).to_string().into();
    scene.pointers.extend(variables.into_iter().map(|(at, cell)| Pointer { name: name(at), cell }));
    let tint = |variable| Tint { name: name(variable), active: roles[variable].is_subscript };
    scene.tints.extend(analysis.pointers().map(tint));
}

/// The cell `i`, where this step works out `i + nums[i]`.
fn takeoff(analysis: &Analysis, step: u32) -> Option<usize> {
    let Analysis { log, roles, .. } = analysis;
    let facts = log.program.facts.iter().filter(|fact| fact.site == log.site_number(step));
    let terms = facts.flat_map(|fact| [&fact.left, &fact.right]);
    terms.filter_map(|term| roles.takeoff_in(term)).find_map(|variable| {
        log.change(variable, step).map_or(log.value(variable, step), |(before, _)| before).as_cell()
    })
}

/// For 55 and 45, where a cell's value is its longest jump.
fn draw_reach(analysis: &Analysis, step: u32, nums: &[u32], scene: &mut SceneBuilder) -> Focus {
    let takeoff = takeoff(analysis, step);
    let cell = takeoff.or(latest_cell(analysis, step, |role| role.reads_input));
    let cell = cell.or(cells_read(analysis, step).next()).filter(|&cell| cell < nums.len());
    match cell.filter(|_| step < analysis.input_changed_at) {
        Some(cell) if takeoff.is_some() && analysis.log.site(step).kind != SiteKind::Call => {
            scene.visit(nums, cell);
        }
        Some(cell) => scene.fan_out(nums, cell),
        None => {}
    }
    Focus { cell, sources: None }
}

/// Jumps leave the cell that the code jumps from. Code that has none looks back instead.
fn draw_jumps<'a>(analysis: &'a Analysis, step: u32, scene: &mut SceneBuilder<'a>) -> Focus {
    let (Analysis { log, roles, is_recursive, .. }, board) = (analysis, analysis.reference.board());
    let is_cell = |&cell: &usize| cell < board.size();
    let call =
        Some(log.call(step)).filter(|call| is_recursive.get(call.function as usize) == Some(&true));
    let called = || cell_of(log, roles, call?);
    let origin = latest_cell(analysis, step, |role| role.is_origin).or_else(called);
    if let Some(from) = origin.filter(is_cell) {
        scene.add(Choices(from, Box::new(move |to| board.allows(from, to))));
        let target = latest(analysis, step, |role| role.is_subscript && !role.is_origin);
        let is_tried = |&(variable, to): &(usize, usize)| {
            log.site(step).uses.contains(&variable) && is_cell(&to) && board.allows(from, to)
        };
        if let Some((_, to)) = target.filter(is_tried) {
            scene.jump = Some((from, to, String::new()));
            scene.marks.extend((to != from).then_some(Mark::new(to, MarkKind::Compared)));
        }
        return Focus { cell: Some(from), sources: None };
    }
    let reader = latest(analysis, step, |role| role.reads_input);
    let cell = reader.map(|(_, cell)| cell).or(cells_read(analysis, step).next()).filter(is_cell);
    let looks_back = origin.is_none() && !analysis.pointers().any(|at| roles[at].is_origin);
    let is_leftward = reader.is_some_and(|(variable, _)| moves_left(analysis, variable, step));
    let lengths = board.jump_lengths().filter(|_| looks_back);
    let sources = cell.zip(lengths).and_then(|(cell, (shortest, longest))| match is_leftward {
        true => Some((cell + shortest, analysis.last_cell().min(cell + longest))),
        false => Some((cell.saturating_sub(longest), cell.checked_sub(shortest)?)),
    });
    Focus { cell, sources: sources.filter(|(first, last)| first <= last) }
}

/// Whether a pointer's next move of one cell, or else its last, is to the left.
fn moves_left(Analysis { log, .. }: &Analysis, variable: usize, step: u32) -> bool {
    let history = &log.histories[variable];
    let next = history.partition_point(|change| change.step <= step);
    let cell = |at: usize| log.position(history.get(at)?.value);
    let moved = |at: usize| Some(cell(at)? - cell(at.checked_sub(1)?)?).filter(|by| by.abs() == 1);
    moved(next).or(moved(next.saturating_sub(1))) == Some(-1)
}

fn cells_read(analysis: &Analysis, step: u32) -> impl Iterator<Item = usize> {
    let accesses = analysis.log.heap.accesses_at(step);
    let reads = accesses.filter(|access| access.object == 0 && access.action == Action::Read);
    reads.filter_map(|access| access.key.as_cell())
}

/// For code that goes through the array without an index.
fn last_read(analysis: &Analysis, step: u32) -> Option<usize> {
    let accesses = &analysis.log.heap.accesses;
    let earlier = &accesses[..accesses.partition_point(|access| access.step <= step)];
    earlier.iter().rev().take(64).find(|access| access.object == 0)?.key.as_cell()
}

/// Marks the cells in use. `interval` is the one being read, which takes the place of any jump.
pub fn draw_cells<'a>(
    analysis: &'a Analysis,
    step: u32,
    interval: Option<usize>,
    scene: &mut SceneBuilder<'a>,
) -> Focus {
    let reference = &analysis.reference;
    let (focus, start) = match (&reference.true_tables, &reference.line) {
        (Some(truth), _) => (draw_reach(analysis, step, &truth.nums, scene), None),
        (_, Some((line, _))) => {
            let cell = interval.filter(|_| line.values.is_some());
            (Focus { cell, sources: None }, interval.map(|id| line.intervals[id].start))
        }
        _ => (draw_jumps(analysis, step, scene), None),
    };
    focus.cell.into_iter().for_each(|cell| scene.mark(cell, MarkKind::Current));
    cells_read(analysis, step).for_each(|cell| scene.mark(cell, MarkKind::Compared));
    let place = latest_cell(analysis, step, |role| role.is_subscript).or(focus.cell).or(start);
    let place = place.or(latest_cell(analysis, step, |_| true)).or(last_read(analysis, step));
    scene.focus = place.unwrap_or(0).min(analysis.last_cell());
    focus
}
