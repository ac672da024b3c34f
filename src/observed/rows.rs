//! Chooses what is drawn under the array. The choice holds for the whole run, so nothing shifts.

use super::log::heap::{Action, Container};
use super::log::value::Value;
use super::log::{Call, Log};
use super::program::{Fact, Relation, SiteKind};
use super::roles::Roles;

const MOST_ROWS: usize = 4;

/// A name, and the containers that it stands for in the course of a run.
pub struct Holder {
    pub name: String,
    /// From each of these steps on, it holds that object.
    pub objects: Vec<(u32, usize)>,
}

impl Holder {
    pub fn of(log: &Log, variable: usize) -> Self {
        let changes = log.histories[variable].iter();
        let mut objects: Vec<_> =
            changes.filter_map(|change| Some((change.step, change.value.as_object()?))).collect();
        objects.dedup_by_key(|&mut (_, object)| object);
        Self { name: log.name(variable).into(), objects }
    }

    /// Its object, and the step since which it has held that.
    pub fn held_at(&self, step: u32) -> Option<(u32, usize)> {
        self.objects[..self.objects.partition_point(|&(first, _)| first <= step)].last().copied()
    }

    pub fn object_at(&self, step: u32) -> Option<usize> {
        Some(self.held_at(step)?.1)
    }

    /// Whether drawing both would show one thing, or one name, twice.
    pub fn is_like(&self, other: &Self) -> bool {
        let first = |holder: &Self| holder.objects.first().map(|&(_, object)| object);
        self.name == other.name || first(self) == first(other)
    }
}

pub struct Row {
    pub holder: Holder,
    /// The function whose results it holds, if it is no variable.
    pub function: Option<u32>,
}

/// Which functions are called while a call of their own is under way.
pub fn recursive_functions(log: &Log) -> Vec<bool> {
    let mut is_recursive = vec![false; log.program.functions.len()];
    for call in &log.calls[1..] {
        let caller = |call: &&Call| Some(&log.calls[call.caller as usize]);
        // A cache's wrapper or a callback may come between.
        let mut callers = std::iter::successors(Some(call), caller).skip(1).take(3);
        is_recursive[call.function as usize] |=
            callers.any(|caller| caller.depth > 0 && caller.function == call.function);
    }
    let names = log.program.functions.iter().map(|function| &function.name);
    names.zip(is_recursive).map(|(name, recurs)| recurs && !name.is_empty()).collect()
}

/// The cell that a call is about: its first argument that is an index.
pub fn cell_of(log: &Log, roles: &Roles, call: &Call) -> Option<usize> {
    let parameters = &log.program.functions[call.function as usize].parameters;
    let pointers = || parameters.iter().filter(|&&at| roles[at].is_pointer());
    let parameter = pointers().find(|&&at| roles[at].is_subscript).or(pointers().next())?;
    log.value(*parameter, call.first_step).as_cell()
}

/// A list as long as the array, which no variable but a position ever indexes. In an array of one or
/// two cells, any list might have its length by chance.
fn is_born_parallel(log: &Log, roles: &Roles, variable: usize) -> bool {
    let size = log.heap.span(0, 0).length;
    let has_size = |id: usize| {
        let object = &log.heap.objects[id];
        object.kind == Container::List && object.spans.iter().all(|span| span.length == size)
    };
    let is_other_key = |fact: &Fact| {
        let is_key = fact.relation == Relation::Index && fact.left.variable() == Some(variable);
        is_key && fact.right.has_variables() && !roles.is_position(&fact.right)
    };
    size > 2
        && log.objects_of(variable).all(has_size)
        && !log.program.facts.iter().any(is_other_key)
}

/// A list that shrinks is a queue or a stack, and a table of lists doesn't fit in a row.
fn fits_a_row(log: &Log, object: usize) -> bool {
    let found = &log.heap.objects[object];
    let only_grows = found.spans.is_sorted_by_key(|span| span.length);
    let first = log.heap.items(object, u32::MAX, 1).pop();
    (only_grows || found.kind != Container::List)
        && first.is_none_or(|(key, value)| {
            key.as_whole().is_some()
                && log.numbers(value, u32::MAX).len() < 2
                && value.as_object().is_none()
        })
}

/// Makes a map of what each call of a function returned, by its cell.
fn of_results(log: &mut Log, roles: &Roles, function: u32) -> Option<Row> {
    let object = log.heap.make(Container::Map, 0, Value::UNSET, 0);
    for step in 0..=log.last_step() {
        let call = *log.call(step);
        if call.function == function && log.site(step).kind == SiteKind::Return {
            let cell = cell_of(log, roles, &call).map(|cell| Value::whole(cell as i32));
            cell.map(|cell| log.heap.store(object, cell, call.returned, step));
        }
    }
    let name = format!("{}()", log.program.functions[function as usize].name);
    let row = Row { holder: Holder { name, objects: vec![(0, object)] }, function: Some(function) };
    (log.heap.span(object, u32::MAX).length > 0 && fits_a_row(log, object)).then_some(row)
}

/// The first step that changes the array itself.
pub fn first_change_to_input(log: &Log) -> Option<u32> {
    let mut accesses = log.heap.accesses.iter();
    Some(accesses.find(|access| access.object == 0 && access.action != Action::Read)?.step)
}

pub fn choose(log: &mut Log, roles: &Roles, is_recursive: &[bool]) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    let is_input_changed = first_change_to_input(log).is_some();
    for variable in 0..log.histories.len() {
        let holder = Holder::of(log, variable);
        let Some(&(_, object)) = holder.objects.first() else { continue };
        let is_wanted = match object {
            0 => is_input_changed,
            _ if !fits_a_row(log, object) => false,
            _ => roles[variable].is_parallel || is_born_parallel(log, roles, variable),
        };
        if is_wanted && !rows.iter().any(|row| row.holder.is_like(&holder)) {
            rows.push(Row { holder, function: None });
        }
    }
    rows.truncate(MOST_ROWS - 1);
    let mut recursive = (0..).zip(is_recursive).filter(|&(_, &recurs)| recurs);
    rows.extend(recursive.find_map(|(function, _)| of_results(log, roles, function)));
    rows
}
