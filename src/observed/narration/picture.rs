//! A step of the learner's run in the vocabulary that every solver is drawn in.

use super::action::{Focus, draw_cells, draw_pointers};
use super::conclusion::failed_read;
use super::spelling::{brief, plain};
use crate::engine::scene::{
    self, ArcKind, Band, Buckets, Intervals, MarkKind, Pointer, Scene, SceneBuilder, Tone, Trail,
    Values, Verdict, Window,
};
use crate::observed::analysis::Analysis;
use crate::observed::difference::Difference;
use crate::observed::ending::Ending;
use crate::observed::log::heap::{Action, Container};
use crate::observed::log::value::Value;
use crate::observed::program::SiteKind;
use crate::observed::rows::{Row, cell_of};
use crate::problems::format::Items;

/// What sets a frame apart from an ordinary step.
#[derive(Clone, Copy)]
pub enum FrameKind<'a> {
    Step,
    Difference(&'a Difference),
    Ending,
}

/// Whether this call was passed a part of the array, so that its indices are not those drawn.
fn is_in_slice(analysis: &Analysis, step: u32) -> bool {
    let Analysis { log, roles, .. } = analysis;
    let call = log.call(step);
    let parameters = log.program.functions.get(call.function as usize).map(|at| &at.parameters);
    let arrays = parameters.into_iter().flatten().filter(|&&at| roles[at].holds_input);
    let mut given = arrays.filter_map(|&at| log.value(at, call.first_step).as_object());
    given.any(|id| {
        id > 0 && log.heap.span(id, call.first_step).length as usize != analysis.last_cell() + 1
    })
}

/// The cells of the recursive calls under way, for as far back as they lie in order.
fn chain(analysis: &Analysis, step: u32) -> Vec<usize> {
    let Analysis { log, roles, is_recursive, .. } = analysis;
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

fn draw_row(analysis: &Analysis, row: &Row, step: u32, scene: &Scene) -> scene::Row {
    let log = &analysis.log;
    let object = row.holder.object_at(step);
    let text = |cell: usize| {
        let object = object?;
        match log.heap.get(object, Value::whole(cell as i32), step) {
            Value::UNSET => None,
            _ if log.heap.objects[object].kind == Container::Set => Some("✓".into()),
            value => Some(brief(log, value, step)),
        }
    };
    let accesses =
        || log.heap.accesses_at(step).filter(|access| Some(access.object as usize) == object);
    let edited = accesses().find_map(|access| {
        match (access.action, log.heap.objects[access.object as usize].kind) {
            (Action::Add, Container::List) => {
                Some(log.heap.span(access.object as usize, step).length as usize)
                    .and_then(|length| length.checked_sub(1))
            }
            (Action::Write | Action::Add, _) => access.key.as_cell(),
            _ => None,
        }
    });
    let call = log.call(step);
    let returns = log.site(step).kind == SiteKind::Return && row.function == Some(call.function);
    let written = if returns { cell_of(log, &analysis.roles, call) } else { edited };
    let mut read = accesses()
        .filter(|access| access.action == Action::Read)
        .filter_map(|access| access.key.as_cell());
    let cells = scene.first..scene.first + scene.values.len();
    scene::Row {
        name: row.holder.name.clone().into(),
        values: cells.map(|cell| text(cell).unwrap_or_default()).collect(),
        written,
        read: read.find(|&cell| Some(cell) != written),
    }
}

fn verdict(analysis: &Analysis) -> Option<Verdict> {
    let (text, success) = match &analysis.ending {
        Ending::Returned { shown, is_right, .. } => {
            (format!("It returns {}", plain(shown, 24)), (*is_right)?)
        }
        Ending::Crashed { .. } => ("It crashes".into(), false),
        Ending::Cut if analysis.repeat.is_some() => ("It goes round in a circle".into(), false),
        Ending::Cut => ("The run was cut".into(), false),
    };
    Some(Verdict { text, success })
}

/// An index that was asked of the array or of a row, and lies outside it.
pub fn stray(analysis: &Analysis) -> Option<i32> {
    let access =
        failed_read(&analysis.log).filter(|_| matches!(analysis.ending, Ending::Crashed { .. }))?;
    let is_drawn = |row: &Row| row.holder.object_at(access.step) == Some(access.object as usize);
    access.key.as_whole().filter(|_| access.object == 0 || analysis.rows.iter().any(is_drawn))
}

fn add_insets<'a>(analysis: &'a Analysis, step: u32, focus: Focus, scene: &mut SceneBuilder<'a>) {
    let (Analysis { log, worklists, groups, tree, .. }, board) =
        (analysis, analysis.reference.board());
    worklists.iter().for_each(|worklist| scene.add(worklist.strip(log, step, board.size())));
    if let Some(groups) = groups {
        scene.add(Buckets(move |view: &_| groups.groups(log, board, step, view, focus.cell)));
    }
    if let Some(tree) = tree {
        scene.add(tree.at(log, step));
    }
}

/// The truth is only a backdrop here, and must not look like the code's own work. The cells that the
/// code looks back at get a band of their own, in front of it.
fn recolour(bands: Vec<Band>, sources: Option<(usize, usize)>) -> Vec<Band> {
    let grey = bands.into_iter().map(|band| match band.tone {
        Tone::Blocked => band,
        _ => Band { tone: Tone::Plain, ..band },
    });
    let Some((first, last)) = sources else { return grey.collect() };
    let around = grey.flat_map(|band| {
        let before =
            first.checked_sub(1).map(|end| Band { last: band.last.min(end), ..band.clone() });
        before.into_iter().chain([Band { first: band.first.max(last + 1), ..band }])
    });
    let window = Band { first, last, tone: Tone::Even, label: "in range".into() };
    around.filter(|band| band.first <= band.last).chain([window]).collect()
}

pub fn scene(analysis: &Analysis, step: u32, frame_kind: FrameKind, window: Window) -> Scene {
    let stops = chain(analysis, step);
    let mut scene = analysis.reference.backdrop();
    let Analysis { log, reference, intervals, .. } = analysis;
    scene.trail = Trail::Chain { stops: &stops, kind: ArcKind::Trail };
    let lanes = reference
        .line
        .as_ref()
        .map(|line| intervals.lanes(log, line, step, matches!(frame_kind, FrameKind::Ending)));
    let mut focus = Focus::default();
    if reference.format.items != Items::Numbers || !is_in_slice(analysis, step) {
        draw_pointers(analysis, step, &mut scene);
        focus = draw_cells(analysis, step, lanes.as_ref().and_then(|it| it.1), &mut scene);
    }
    let mut stray_index = None;
    match frame_kind {
        FrameKind::Step => {}
        FrameKind::Difference(Difference { headline, ought, .. }) => {
            scene.verdict = Some(Verdict { text: headline.clone(), success: false });
            if let Some((_, cell)) = ought.filter(|&(at, _)| analysis.roles[at].is_pointer()) {
                scene.pointers.push(Pointer { name: "should be".into(), cell });
                scene.mark(cell as usize, MarkKind::Stop);
            }
        }
        FrameKind::Ending => {
            scene.verdict = verdict(analysis);
            scene.fans.clear();
            scene.layers.retain(|layer| layer.is_background());
            scene.marks.clear();
            (scene.jump, focus) = (None, Focus::default());
            stray_index = stray(analysis);
            if let Some(index) = stray_index {
                scene.focus = (index.max(0) as usize).min(analysis.last_cell());
                scene.mark(index as usize, MarkKind::Failed);
            } else if analysis.repeat.is_some() {
                scene.mark(scene.focus, MarkKind::Failed);
            }
        }
    }
    if let Some((lanes, _)) = lanes {
        scene.trail = Trail::None;
        scene.add(Intervals(lanes));
    }
    if reference.format.items == Items::Pairs {
        // The board's own values are our solver's `reach`. The learner's code has only the points.
        scene.add(Values(Box::new(|point| point as i32)));
    }
    add_insets(analysis, step, focus, &mut scene);
    let mut scene = Scene::cut(scene, analysis.reference.board(), window);
    // The verdict takes the place of an arc's label.
    scene.arcs.iter_mut().filter(|_| scene.verdict.is_some()).for_each(|arc| arc.label = None);
    scene.bands = recolour(scene.bands, focus.sources);
    let cells = scene.cells();
    scene.bands.retain(|band| band.first < cells.end && band.last >= cells.start);
    scene.rows = analysis.rows.iter().map(|row| draw_row(analysis, row, step, &scene)).collect();
    scene.stray = stray_index.filter(|&index| index < 0 || index as usize > analysis.last_cell());
    scene
}
