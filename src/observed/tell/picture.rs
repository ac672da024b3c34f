//! A step of the learner's run in the vocabulary that every solver is drawn in.

use super::conclusion::failed_read;
use super::spelling::{brief, plain};
use crate::engine::scene::{
    self, ArcKind, BarKind, Beat, MarkKind, Pointer, Scene, Tint, Tone, Trail, Verdict, Window,
};
use crate::observed::departure::Departure;
use crate::observed::ending::Ending;
use crate::observed::log::heap::{Action, Container};
use crate::observed::log::value::Value;
use crate::observed::program::SiteKind;
use crate::observed::roles::Role;
use crate::observed::rows::{Row, cell_of};
use crate::observed::study::Study;
use crate::problems::format::Items;
use crate::problems::forward::drawing::Drawing;

const MOST_POINTERS: usize = 6;

/// What sets a frame apart from an ordinary step.
#[derive(Clone, Copy)]
pub enum Occasion<'a> {
    Step,
    Departure(&'a Departure),
    Ending,
}

/// The cell of the variable in scope that has this role and was set last.
fn latest_cell(study: &Study, step: u32, has_role: fn(&Role) -> bool) -> Option<usize> {
    let Study { log, roles, .. } = study;
    let variables =
        log.site(step).sees.iter().filter(|&&at| roles[at].is_pointer && has_role(&roles[at]));
    let changes = variables.filter_map(|&at| log.history_through(at, step).last());
    changes
        .filter(|change| change.value != Value::UNSET)
        .max_by_key(|change| change.step)?
        .value
        .as_cell()
}

/// Whether this call was passed a part of the array, so that its indices are not those drawn.
fn is_in_slice(study: &Study, step: u32) -> bool {
    let Study { log, roles, .. } = study;
    let call = log.call(step);
    let parameters = log.program.functions.get(call.function as usize).map(|at| &at.parameters);
    let arrays = parameters.into_iter().flatten().filter(|&&at| roles[at].holds_input);
    let mut given = arrays.filter_map(|&at| log.value(at, call.first_step).as_object());
    given.any(|id| {
        id > 0 && log.heap.span(id, call.first_step).length as usize != study.last_cell() + 1
    })
}

fn draw_pointers(study: &Study, step: u32, beat: &mut Beat) {
    let Study { log, roles, .. } = study;
    let variables = log.site(step).sees.iter().filter(|&&at| roles[at].is_pointer);
    let pointers = variables.filter_map(|&variable| {
        Some(Pointer {
            name: log.name(variable).to_string().into(),
            cell: log.position(log.value(variable, step))?,
        })
    });
    beat.pointers.extend(pointers.take(MOST_POINTERS));
    beat.tints.extend(study.pointers().map(|variable| Tint {
        name: log.name(variable).to_string().into(),
        active: roles[variable].is_subscript,
    }));
}

/// Marks the cells in use, with the jumps from the current one while the array is as it was given.
fn draw_cells<'a>(study: &'a Study, step: u32, beat: &mut Beat<'a>) {
    let Study { log, roles, .. } = study;
    let touches = log.heap.touches_at(step).filter(|touch| touch.object == 0);
    let read = touches
        .filter(|touch| touch.action == Action::Read)
        .filter_map(|touch| touch.key.as_cell());
    let site = usize::from(log.steps[step as usize].site);
    let terms = log
        .program
        .facts
        .iter()
        .filter(|fact| fact.site == site)
        .flat_map(|fact| [&fact.left, &fact.right]);
    let takeoff =
        terms.filter_map(|term| roles.landing_in(&log.program, term)).find_map(|variable| {
            log.change(variable, step)
                .map_or(log.value(variable, step), |(before, _)| before)
                .as_cell()
        });
    let current =
        takeoff.or(latest_cell(study, step, |role| role.reads_input)).or(read.clone().next());
    if let Some(cell) = current.filter(|&cell| cell <= study.last_cell()) {
        let is_landing = takeoff.is_some() && log.site(step).kind != SiteKind::Call;
        match &study.ground.forward {
            _ if step >= study.input_changed_at => {}
            Some((nums, _)) if is_landing => beat.visit(nums, cell),
            Some((nums, _)) => beat.fan_out(nums, cell),
            None => {
                let board = study.ground.board();
                beat.lookups.choices = Some((cell, Box::new(move |to| board.allows(cell, to))));
            }
        }
        beat.mark(cell, MarkKind::Current);
    }
    read.for_each(|cell| beat.mark(cell, MarkKind::Compared));
    let focus = latest_cell(study, step, |role| role.is_subscript).or(current);
    let focus = focus.or(latest_cell(study, step, |_| true)).or_else(|| last_read(study, step));
    beat.focus = focus.unwrap_or(0).min(study.last_cell());
}

/// For code that goes through the array without an index.
fn last_read(study: &Study, step: u32) -> Option<usize> {
    let touches = &study.log.heap.touches;
    let earlier = &touches[..touches.partition_point(|touch| touch.step <= step)];
    earlier.iter().rev().take(64).find(|touch| touch.object == 0)?.key.as_cell()
}

/// The cells of the recursive calls under way, for as far back as they lie in order.
fn chain(study: &Study, step: u32) -> Vec<usize> {
    let Study { log, roles, is_recursive, .. } = study;
    let calls = log.stack(step).filter(|call| is_recursive[call.function as usize]);
    let mut stops: Vec<usize> = Vec::new();
    for cell in calls.map_while(|call| cell_of(log, roles, call)) {
        match stops[..] {
            [.., last] if last == cell => {}
            [first, .., last] if (first < last) != (last < cell) => break,
            _ => stops.push(cell),
        }
    }
    stops
}

fn draw_row(study: &Study, row: &Row, step: u32, scene: &Scene) -> scene::Row {
    let log = &study.log;
    let object = row.object_at(step);
    let text = |cell: usize| {
        let object = object?;
        match log.heap.get(object, Value::whole(cell as i32), step) {
            Value::UNSET => None,
            _ if log.heap.objects[object].kind == Container::Set => Some("✓".into()),
            value => Some(brief(log, value, step)),
        }
    };
    let touches =
        || log.heap.touches_at(step).filter(|touch| Some(touch.object as usize) == object);
    let edited = touches().find_map(|touch| {
        match (touch.action, log.heap.objects[touch.object as usize].kind) {
            (Action::Add, Container::List) => {
                Some(log.heap.span(touch.object as usize, step).length as usize)
                    .and_then(|length| length.checked_sub(1))
            }
            (Action::Write | Action::Add, _) => touch.key.as_cell(),
            _ => None,
        }
    });
    let call = log.call(step);
    let returns = log.site(step).kind == SiteKind::Return && row.function == Some(call.function);
    let written = if returns { cell_of(log, &study.roles, call) } else { edited };
    let mut read = touches()
        .filter(|touch| touch.action == Action::Read)
        .filter_map(|touch| touch.key.as_cell());
    let cells = scene.first..scene.first + scene.values.len();
    scene::Row {
        name: row.name.clone().into(),
        values: cells.map(|cell| text(cell).unwrap_or_default()).collect(),
        written,
        read: read.find(|&cell| Some(cell) != written),
    }
}

fn verdict(study: &Study) -> Option<Verdict> {
    let (text, success) = match &study.ending {
        Ending::Returned { shown, is_right, .. } => {
            (format!("It returns {}", plain(shown, 24)), (*is_right)?)
        }
        Ending::Crashed { .. } => ("It crashes".into(), false),
        Ending::Cut if study.repeat.is_some() => ("It goes round in a circle".into(), false),
        Ending::Cut => ("The run was cut".into(), false),
    };
    Some(Verdict { text, success })
}

/// An index that was asked of the array or of a row, and lies outside it.
pub fn stray(study: &Study) -> Option<i32> {
    let touch =
        failed_read(&study.log).filter(|_| matches!(study.ending, Ending::Crashed { .. }))?;
    let is_drawn = |row: &Row| row.object_at(touch.step) == Some(touch.object as usize);
    touch.key.as_whole().filter(|_| touch.object == 0 || study.rows.iter().any(is_drawn))
}

pub fn scene(study: &Study, step: u32, occasion: Occasion, window: Window) -> Scene {
    let stops = chain(study, step);
    let mut beat = study.ground.backdrop();
    beat.trail = Trail::Chain { stops: &stops, kind: ArcKind::Trail };
    if study.ground.items != Items::Numbers || !is_in_slice(study, step) {
        draw_pointers(study, step, &mut beat);
        draw_cells(study, step, &mut beat);
    }
    let mut stray_index = None;
    match occasion {
        Occasion::Step => {}
        Occasion::Departure(Departure { headline, ought, .. }) => {
            beat.verdict = Some(Verdict { text: headline.clone(), success: false });
            if let &Some((name, cell)) = ought {
                beat.pointers.push(Pointer { name: name.into(), cell: cell as i64 });
                beat.mark(cell, MarkKind::Stop);
            }
        }
        Occasion::Ending => {
            beat.verdict = verdict(study);
            beat.fans.clear();
            beat.lookups.choices = None;
            beat.marks.clear();
            beat.jump = None;
            stray_index = stray(study);
            if let Some(index) = stray_index {
                beat.focus = (index.max(0) as usize).min(study.last_cell());
                beat.mark(index as usize, MarkKind::Failed);
            } else if study.repeat.is_some() {
                beat.mark(beat.focus, MarkKind::Failed);
            }
        }
    }
    let mut scene = Scene::cut(beat, study.ground.board(), window);
    // The verdict takes the place of an arc's label.
    scene.arcs.iter_mut().filter(|_| scene.verdict.is_some()).for_each(|arc| arc.label = None);
    // The truth is only a backdrop here, and must not look like the code's own work.
    for band in scene.bands.iter_mut().filter(|band| band.tone != Tone::Blocked) {
        band.tone = Tone::Plain;
    }
    for bar in scene.lanes.iter_mut().flat_map(|lanes| &mut lanes.bars) {
        bar.kind = BarKind::Dropped;
    }
    scene.rows = study.rows.iter().map(|row| draw_row(study, row, step, &scene)).collect();
    scene.stray = stray_index.filter(|&index| index < 0 || index as usize > study.last_cell());
    scene
}
