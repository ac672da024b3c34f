//! Lists, sets and maps. Every write is kept with its step, so that any can be read as it was.

use std::collections::BTreeMap;

use super::value::Value;

/// A sentence names only a few, and one step may read a whole list.
const MOST_TOUCHES_IN_A_STEP: usize = 12;
/// Keys that have gone, or are yet to come, are passed over only this often for one frame.
const MOST_KEYS_PASSED: usize = 400;

#[derive(Clone, Copy, PartialEq)]
pub enum Container {
    List,
    Set,
    Map,
}

#[derive(Clone, Copy)]
pub struct Span {
    pub step: u32,
    /// The key of a list's first item, which moves when its front does.
    pub head: i32,
    pub length: i32,
}

pub struct Object {
    pub kind: Container,
    /// What a list holds wherever nothing was written.
    fill: Value,
    /// Its size when it was first seen, and after each change.
    pub spans: Vec<Span>,
    /// Whether its items have ever moved: it was sorted, or lost one from its front.
    pub is_reordered: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Read,
    Write,
    Add,
    Take,
    Rearrange,
}

#[derive(Clone, Copy)]
pub struct Access {
    pub step: u32,
    pub object: u32,
    pub key: Value,
    pub action: Action,
}

pub struct Heap {
    pub objects: Vec<Object>,
    pub accesses: Vec<Access>,
    input: Vec<Value>,
    cells: BTreeMap<(u32, Value, u32), Value>,
    spans: usize,
}

impl Heap {
    pub fn new(input: Vec<Value>) -> Self {
        let length = input.len() as i32;
        let mut heap =
            Self { objects: vec![], accesses: vec![], input, cells: BTreeMap::new(), spans: 0 };
        heap.make(Container::List, length, Value::UNSET, 0);
        heap
    }

    /// Roughly, with the room that its collections keep spare.
    pub fn bytes(&self) -> usize {
        self.cells.len() * 30 + self.accesses.len() * 16 + self.objects.len() * 64 + self.spans * 12
    }

    pub fn span(&self, object: usize, step: u32) -> Span {
        let spans = &self.objects[object].spans;
        spans[spans.partition_point(|span| span.step <= step).saturating_sub(1)]
    }

    /// `Value::UNSET` where there is no such item.
    pub fn get(&self, object: usize, key: Value, step: u32) -> Value {
        let Object { kind, fill, .. } = self.objects[object];
        let Some(stored) = self.stored_key(object, key, step) else { return Value::UNSET };
        let id = object as u32;
        match self.cells.range((id, stored, 0)..=(id, stored, step)).next_back() {
            Some((_, &value)) => value,
            None if kind != Container::List => Value::UNSET,
            None if object > 0 => fill,
            None => stored.as_cell().and_then(|cell| self.input.get(cell)).map_or(fill, |&at| at),
        }
    }

    /// Its first keys and values. There may be fewer than were asked for, though it has more.
    pub fn items(&self, object: usize, step: u32, most: usize) -> Vec<(Value, Value)> {
        let item = |key| (key, self.get(object, key, step));
        if self.objects[object].kind == Container::List {
            let indices = 0..self.span(object, step).length;
            return indices.take(most).map(Value::whole).map(item).collect();
        }
        let keys = self.keys(object).take(MOST_KEYS_PASSED);
        keys.map(item).filter(|&(_, value)| value != Value::UNSET).take(most).collect()
    }

    /// Each value that a map has had under a key, up to this step.
    pub fn values_through(&self, map: usize, key: Value, step: u32) -> impl Iterator<Item = Value> {
        self.cells.range((map as u32, key, 0)..=(map as u32, key, step)).map(|(_, &value)| value)
    }

    pub fn accesses_from(&self, step: u32) -> &[Access] {
        &self.accesses[self.accesses.partition_point(|access| access.step < step)..]
    }

    pub fn accesses_at(&self, step: u32) -> impl Iterator<Item = &Access> + Clone {
        self.accesses_from(step).iter().take_while(move |access| access.step == step)
    }

    pub fn make(&mut self, kind: Container, length: i32, fill: Value, step: u32) -> usize {
        let spans = vec![Span { step, head: 0, length }];
        self.objects.push(Object { kind, fill, spans, is_reordered: false });
        self.objects.len() - 1
    }

    pub fn access(&mut self, object: usize, key: Value, action: Action, step: u32) {
        let object = object as u32;
        let mut recent = self.accesses.iter().rev().take_while(|access| access.step == step);
        let room = MOST_TOUCHES_IN_A_STEP * if action == Action::Read { 1 } else { 2 };
        let is_same = |at: &Access| (at.object, at.key, at.action) == (object, key, action);
        if recent.clone().count() < room && !recent.any(is_same) {
            self.accesses.push(Access { step, object, key, action });
        }
    }

    /// Says whether that changed it. `Value::UNSET` removes a key.
    pub fn store(&mut self, object: usize, key: Value, value: Value, step: u32) -> bool {
        let before = self.get(object, key, step);
        let Some(stored) = self.stored_key(object, key, step) else { return false };
        if self.objects[object].kind != Container::List {
            let grown = i32::from(value != Value::UNSET) - i32::from(before != Value::UNSET);
            self.resize(object, 0, grown, step);
        }
        if before != value {
            self.cells.insert((object as u32, stored, step), value);
        }
        before != value
    }

    /// A list grows where the key is its length.
    pub fn put(&mut self, object: usize, key: Value, value: Value, step: u32) {
        let is_list = self.objects[object].kind == Container::List;
        let is_new = is_list && key == Value::whole(self.span(object, step).length);
        self.resize(object, 0, is_new.into(), step);
        self.store(object, key, value, step);
        let action = match self.objects[object].kind {
            _ if value == Value::UNSET => Action::Take,
            Container::Set => Action::Add,
            _ => Action::Write,
        };
        self.access(object, key, action, step);
    }

    pub fn push(&mut self, list: usize, in_front: bool, value: Value, step: u32) {
        let index = Value::whole(if in_front { 0 } else { self.span(list, step).length });
        self.resize(list, -i32::from(in_front), 1, step);
        self.store(list, index, value, step);
        self.access(list, value, Action::Add, step);
    }

    pub fn pop(&mut self, list: usize, in_front: bool, step: u32) {
        let length = self.span(list, step).length;
        if length > 0 {
            let value = self.get(list, Value::whole(if in_front { 0 } else { length - 1 }), step);
            self.resize(list, i32::from(in_front), -1, step);
            self.objects[list].is_reordered |= in_front;
            self.access(list, value, Action::Take, step);
        }
    }

    /// Takes all that it now holds: a list's values, or else keys and values in turn.
    pub fn replace(&mut self, object: usize, contents: &[Value], step: u32) {
        let length = self.span(object, step).length;
        let items: BTreeMap<Value, Value> = if self.objects[object].kind == Container::List {
            self.resize(object, 0, contents.len() as i32 - length, step);
            (0..).map(Value::whole).zip(contents.iter().copied()).collect()
        } else {
            let gone = self.keys(object).map(|key| (key, Value::UNSET));
            gone.chain(contents.chunks_exact(2).map(|pair| (pair[0], pair[1]))).collect()
        };
        let mut changed = length != self.span(object, step).length;
        // Filling a list leaves its items all alike, and appending to it leaves the old ones.
        let has_moved = |(&key, &value): (&Value, &Value)| {
            ![value, Value::UNSET].contains(&self.get(object, key, step.saturating_sub(1)))
        };
        let is_reordered = self.objects[object].kind == Container::List
            && self.objects[object].spans[0].step < step
            && contents.windows(2).skip(1).any(|pair| pair[0] != pair[1])
            && items.iter().filter(|&item| has_moved(item)).nth(1).is_some();
        self.objects[object].is_reordered |= is_reordered;
        for (key, value) in items {
            changed |= self.store(object, key, value, step);
        }
        if changed && self.objects[object].spans[0].step < step {
            self.access(object, Value::UNSET, Action::Rearrange, step);
        }
    }

    fn resize(&mut self, object: usize, moved: i32, grown: i32, step: u32) {
        if grown == 0 {
            return;
        }
        let Span { head, length, .. } = self.span(object, step);
        let spans = &mut self.objects[object].spans;
        spans.pop_if(|last| last.step == step);
        spans.push(Span { step, head: head + moved, length: length.saturating_add(grown) });
        self.spans += 1;
    }

    /// Every key that it ever has, in order.
    fn keys(&self, object: usize) -> impl Iterator<Item = Value> {
        let id = object as u32;
        let first_from = move |key: Value, step: u32| {
            let (&(owner, found, _), _) = self.cells.range((id, key, step)..).next()?;
            (owner == id).then_some(found)
        };
        std::iter::successors(first_from(Value(i32::MIN), 0), move |&key| first_from(key, u32::MAX))
    }

    fn stored_key(&self, object: usize, key: Value, step: u32) -> Option<Value> {
        if self.objects[object].kind != Container::List {
            return Some(key);
        }
        let Span { head, length, .. } = self.span(object, step);
        let index = key.as_whole().filter(|index| (0..length).contains(index))?;
        Some(Value::whole(head + index))
    }
}
