//! Ties the learner's own pairs to the problem's intervals, so that the one being read is marked.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use crate::engine::scene::{BarKind, Lanes};
use crate::observed::log::Log;
use crate::observed::log::heap::{Action, Container};
use crate::observed::log::turnover::LONGEST_COMPARED;
use crate::observed::log::value::Value;
use crate::problems::shared::intervals::lanes::Placement;
use crate::problems::shared::intervals::line::Line;

/// How many of a variable's values, and of a list's items, are looked at.
const ENOUGH: usize = 16;
/// An interval stays marked for this many steps after it was read.
const LINGERING_STEPS: u32 = 8;

type Ends = (i64, i64);

#[derive(Default)]
pub struct IntervalLists {
    /// The variables that hold lists of intervals, and those that hold one.
    lists: Vec<usize>,
    singles: Vec<usize>,
    /// The intervals by their ends, and by those ends cut to the line, as code may do.
    exact: BTreeMap<Ends, Vec<usize>>,
    cut: BTreeMap<Ends, Vec<usize>>,
    last: i64,
}

impl IntervalLists {
    pub fn of(log: &Log, line: &Line) -> Self {
        let mut found = Self { last: line.last as i64, ..Self::default() };
        for (id, interval) in line.intervals.iter().enumerate() {
            let (start, end) = (interval.start as i64, interval.end as i64);
            found.exact.entry((start, end)).or_default().push(id);
            found.cut.entry((start, end.min(found.last))).or_default().push(id);
        }
        for variable in 0..log.histories.len() {
            let given = log.histories[variable].iter().filter(|it| it.value != Value::UNSET);
            let singles = given.take(ENOUGH).map(|change| log.numbers(change.value, change.step));
            if log.objects_of(variable).take(2).any(|list| found.is_list(log, list)) {
                found.lists.push(variable);
            } else if found.are_intervals(singles.collect()) {
                found.singles.push(variable);
            }
        }
        found
    }

    pub fn is_held_by(&self, variable: usize) -> bool {
        self.lists.contains(&variable) || self.singles.contains(&variable)
    }

    /// It is judged when it is last at its longest, since it may be filled late or emptied.
    fn is_list(&self, log: &Log, list: usize) -> bool {
        let object = &log.heap.objects[list];
        let fullest = object.spans.iter().enumerate().max_by_key(|(_, span)| span.length);
        let next = fullest.and_then(|(at, _)| object.spans.get(at + 1));
        let step = next.map_or(log.last_step(), |span| span.step.saturating_sub(1));
        let items = log.heap.items(list, step, ENOUGH).into_iter();
        object.kind == Container::List
            && self.are_intervals(items.map(|(_, item)| log.numbers(item, step)).collect())
    }

    /// A pair with no length may be a place that was never filled.
    fn are_intervals(&self, items: Vec<Vec<i64>>) -> bool {
        let is_known = |item: &Vec<i64>| !self.matching(item).is_empty();
        let is_empty = |item: &Vec<i64>| matches!(item[..], [start, end] if start == end);
        items.iter().any(is_known) && items.iter().all(|item| is_known(item) || is_empty(item))
    }

    fn matching(&self, numbers: &[i64]) -> &[usize] {
        let &[start, end] = numbers else { return &[] };
        let exact = self.exact.get(&(start.max(0), end));
        exact.or(self.cut.get(&(start.max(0), end))).map_or(&[], Vec::as_slice)
    }

    /// The list that was made last, and which interval each of its places holds.
    fn order(&self, log: &Log, step: u32) -> Option<(usize, usize, Vec<Option<usize>>)> {
        let held = |&variable: &usize| Some((variable, log.value(variable, step).as_object()?));
        let (variable, list) = self.lists.iter().filter_map(held).rev().max_by_key(|it| it.1)?;
        let mut placed = BTreeSet::new();
        let place = |(_, item): (Value, Value)| {
            let numbers = log.numbers(item, step);
            let cut = numbers.first().zip(numbers.get(1));
            let alike = cut.and_then(|(&start, &end)| self.cut.get(&(start.max(0), end)));
            let mut ids = self.matching(&numbers).iter().chain(alike.into_iter().flatten());
            ids.find(|&&id| placed.insert(id)).copied()
        };
        Some((
            variable,
            list,
            log.heap.items(list, step, LONGEST_COMPARED as usize).into_iter().map(place).collect(),
        ))
    }

    /// The interval that this step reads: from a list, by a name, by its two ends, or by its cell.
    fn read_at(
        &self,
        log: &Log,
        step: u32,
        order: Option<(usize, &[Option<usize>])>,
    ) -> Option<usize> {
        let reads = || log.heap.accesses_at(step).filter(|access| access.action == Action::Read);
        let key_in = |object| reads().find(|it| it.object as usize == object)?.key.as_cell();
        let first_of = |numbers: Vec<i64>| self.matching(&numbers).first().copied();
        let uses = &log.site(step).uses;
        let listed = || order.and_then(|(list, ids)| *ids.get(key_in(list)?)?);
        let named = || {
            let mut singles = uses.iter().filter(|variable| self.singles.contains(variable));
            singles.find_map(|&variable| first_of(log.numbers(log.value(variable, step), step)))
        };
        let unpacked = || {
            let changes = uses.iter().filter_map(|&variable| log.change(variable, step));
            let is_from_list = uses.iter().any(|variable| self.lists.contains(variable));
            first_of(changes.filter_map(|(_, now)| log.position(now)).collect())
                .filter(|_| is_from_list)
        };
        listed().or_else(named).or_else(unpacked).or_else(|| key_in(0))
    }

    /// The bars over these cells, named as the code now has them, and the one that it is reading.
    pub fn lanes<'a>(
        &self,
        log: &'a Log,
        (line, placement): &'a (Line, Placement),
        step: u32,
        has_ended: bool,
    ) -> (impl Fn(&Range<usize>) -> Lanes + use<'a>, Option<usize>) {
        let order = self.order(log, step);
        let places = order.as_ref().map(|(_, list, ids)| (*list, &ids[..]));
        let recent = (step.saturating_sub(LINGERING_STEPS)..=step).rev();
        let is_moved = |step| log.heap.accesses_at(step).any(|it| it.action == Action::Rearrange);
        let mut unmoved = recent.take_while(|&step| !is_moved(step));
        let current = unmoved.find_map(|step| self.read_at(log, step, places));
        let current = current.filter(|&id| id < line.intervals.len() && !has_ended);
        let numbers = order.map(|(variable, _, ids)| {
            let placed = (0..).zip(ids).filter_map(|(place, id)| Some((id?, place)));
            (log.name(variable), BTreeMap::<usize, usize>::from_iter(placed))
        });
        let lanes = move |cells: &Range<usize>| {
            let kind_of = |id| if Some(id) == current { BarKind::Current } else { BarKind::Kept };
            let mut lanes = placement.within(line, cells, &kind_of);
            for bar in lanes.bars.iter_mut().chain(&mut lanes.past_end) {
                let Some((name, places)) = &numbers else { break };
                match places.get(&bar.id) {
                    Some(&place) => {
                        (bar.label, bar.number) = (format!("{name}[{place}]"), Some(place))
                    }
                    None if bar.kind == BarKind::Current => {}
                    None => (bar.kind, bar.number) = (BarKind::Unread, None),
                }
            }
            lanes
        };
        (lanes, current)
    }
}
