//! The learner's queues, stacks and heaps.

use std::collections::BTreeSet;

use super::groups::GroupMap;
use crate::engine::scene::{Item, ItemState, Strip, StripKind};
use crate::observed::log::Log;
use crate::observed::log::heap::{Action, Container};
use crate::observed::log::value::Value;
use crate::observed::narration::spelling::{plain, spell};
use crate::observed::roles::Roles;
use crate::observed::rows::Holder;

const MOST_STRIPS: usize = 2;
const LONGEST_TEXT: usize = 16;

pub struct Worklist {
    holder: Holder,
    kind: StripKind,
    cell_field: Option<usize>,
    /// For a list that never loses an item, and is read in order instead: each read's step and index.
    reads: Vec<(u32, usize)>,
}

/// On a short run a heap can change just as a queue would, so only the code tells them apart.
fn is_called_a_heap(log: &Log, variable: usize) -> bool {
    let name = &log.program.variables[variable].name;
    let makes = ["heappush(", "heapify("].map(|call| format!("{call}{name}"));
    let sites = log.program.sites.iter().filter(|site| site.uses.contains(&variable));
    sites.map(|site| &site.text).any(|text| {
        makes.iter().any(|call| text.contains(call))
            || ["PriorityQueue", "priority_queue"].iter().any(|kind| text.contains(kind))
    })
}

impl Worklist {
    pub fn choose(log: &Log, roles: &Roles, groups: Option<&GroupMap>) -> Vec<Self> {
        let mut chosen: Vec<Self> = Vec::new();
        // Those are drawn as rows and as bars.
        let is_drawn =
            |variable: usize| roles[variable].is_parallel || roles[variable].holds_intervals();
        for variable in (0..log.histories.len()).filter(|&variable| !is_drawn(variable)) {
            let holder = Holder::of(log, variable);
            let Some(&(_, first)) = holder.objects.first() else { continue };
            let is_same = |other: &Self| other.holder.is_like(&holder);
            let is_list = first > 0 && log.heap.objects[first].kind == Container::List;
            let is_bucket = groups.is_some_and(|groups| groups.has_bucket(first));
            if is_list && !is_bucket && chosen.len() < MOST_STRIPS && !chosen.iter().any(is_same) {
                let is_heap = is_called_a_heap(log, variable);
                chosen.extend(Self::of(log, holder, roles[variable].cell_field, is_heap));
            }
        }
        chosen
    }

    /// A list that grows is one if it also shrinks, or if it holds cells.
    fn of(log: &Log, holder: Holder, cell_field: Option<usize>, is_heap: bool) -> Option<Self> {
        let lists = BTreeSet::from_iter(holder.objects.iter().map(|&(_, list)| list));
        let changes = || lists.iter().flat_map(|&list| log.heap.objects[list].spans.windows(2));
        let grows = changes().any(|pair| pair[1].length > pair[0].length);
        let shrinks = changes().any(|pair| pair[1].length < pair[0].length);
        if !(grows && shrinks || cell_field.is_some() && (grows || shrinks)) {
            return None;
        }
        let accesses =
            || log.heap.accesses.iter().filter(|it| lists.contains(&(it.object as usize)));
        let has = |action| accesses().any(|access| access.action == action);
        let uses_front = changes().any(|pair| pair[1].head != pair[0].head);
        let is_reordered = lists.iter().any(|&list| log.heap.objects[list].is_reordered);
        let kind = match has(Action::Take) {
            _ if is_heap => StripKind::Heap,
            true if !uses_front => StripKind::Stack,
            false if is_reordered && !has(Action::Add) => StripKind::Heap,
            _ => StripKind::Queue,
        };
        let is_read_in_order = kind == StripKind::Queue && !shrinks;
        let reads = accesses().filter(|it| is_read_in_order && it.action == Action::Read);
        let own = reads.filter(|it| holder.object_at(it.step) == Some(it.object as usize));
        let reads = own.filter_map(|access| Some((access.step, access.key.as_cell()?))).collect();
        Some(Self { holder, kind, cell_field, reads })
    }

    pub fn strip(&self, log: &Log, step: u32, cells: usize) -> Strip {
        let name = self.holder.name.clone();
        let Some((since, list)) = self.holder.held_at(step) else {
            return Strip { name: name.into(), kind: self.kind, length: 0, items: Vec::new() };
        };
        let item_of = |value: Value, state| {
            let field = self.cell_field.and_then(|at| log.numbers(value, step).get(at).copied());
            let cell = field.and_then(|cell| usize::try_from(cell).ok()).filter(|&at| at < cells);
            let text = plain(&spell(log, value, step), LONGEST_TEXT);
            Item { id: value.0 as u32 as usize, place: 0, cell, text, detail: None, state }
        };
        let value_at = |index: usize| log.heap.get(list, Value::whole(index as i32), step);
        let turnover = log.heap.turnover(list, step);
        let is_read = |index: usize| {
            let mut reads = log.heap.accesses_at(step).filter(|it| it.action == Action::Read);
            reads.any(|it| it.object as usize == list && it.key.as_cell() == Some(index))
        };
        let item_at = |index: usize| match turnover.joined.iter().any(|&(at, _)| at == index) {
            true => item_of(value_at(index), ItemState::Joined),
            false if is_read(index) => item_of(value_at(index), ItemState::Read),
            false => item_of(value_at(index), ItemState::Waiting),
        };

        let length = log.heap.span(list, step).length as usize;
        let reads = &self.reads[..self.reads.partition_point(|&(at, _)| at <= step)];
        let passed = reads.last().filter(|&&(at, index)| at >= since && index < length);
        let first = passed.map_or(0, |&(_, index)| index + 1);
        let items = (first..length).map(item_at);
        let mut strip = Strip::new(name, self.kind, length - first, items.clone(), items.rev());
        let left = match turnover.left[..] {
            [(false, value)] if self.kind != StripKind::Heap => Some((value, ItemState::LeftBack)),
            [(true, value)] if self.kind == StripKind::Stack => Some((value, ItemState::LeftBack)),
            [(_, value)] => Some((value, ItemState::LeftFront)),
            _ => passed.map(|&(_, index)| (value_at(index), ItemState::LeftFront)),
        };
        strip.items.extend(left.map(|(value, state)| item_of(value, state)));
        strip
    }
}
