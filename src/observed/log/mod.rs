//! All that happened in a run, stamped with its step, so that any step is a few searches away.

pub mod events;
pub mod heap;
pub mod turnover;
pub mod value;

use self::heap::Heap;
use self::value::{Form, Value};
use super::program::{Program, Site};

pub const LONGEST_TUPLE: i32 = 4;

#[derive(Clone, Copy)]
pub struct Step {
    pub call: u32,
    pub site: u16,
    /// Whether a test held, or a loop found an item.
    pub outcome: bool,
    /// Whether what was tested was no boolean, and only counted as one.
    pub is_coerced: bool,
}

/// One call of a function. Call 0 is the judge, which has no function.
#[derive(Clone, Copy)]
pub struct Call {
    pub function: u32,
    pub caller: u32,
    pub depth: u32,
    pub first_step: u32,
    pub returned: Value,
}

/// A call that a cache answered, so that none of its steps ran.
pub struct Recall {
    pub step: u32,
    pub caller: u32,
    /// The call whose result it got.
    pub original: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    Assigned,
    /// It is a new variable under an old name, as in the next pass of a loop.
    Declared,
    /// A call has begun or ended, and another copy of the variable is in scope.
    Swapped,
}

#[derive(Clone, Copy)]
pub struct Change {
    pub step: u32,
    pub value: Value,
    pub cause: Cause,
}

pub struct Log {
    pub program: Program,
    pub steps: Vec<Step>,
    pub calls: Vec<Call>,
    pub recalls: Vec<Recall>,
    /// One for each variable.
    pub histories: Vec<Vec<Change>>,
    pub heap: Heap,
    pub texts: Vec<String>,
    pub output: String,
    /// Each step that printed, and the length of the output after it.
    pub prints: Vec<(u32, usize)>,
    /// What steps did in silence, such as wrap round, by the positions of their texts.
    pub remarks: Vec<(u32, usize)>,
}

impl Log {
    pub fn last_step(&self) -> u32 {
        self.steps.len() as u32 - 1
    }

    pub fn site_number(&self, step: u32) -> usize {
        self.steps[step as usize].site.into()
    }

    pub fn site(&self, step: u32) -> &Site {
        &self.program.sites[self.site_number(step)]
    }

    pub fn call(&self, step: u32) -> &Call {
        &self.calls[self.steps[step as usize].call as usize]
    }

    /// The calls under way, the latest first.
    pub fn stack(&self, step: u32) -> impl Iterator<Item = &Call> {
        let caller = |call: &&Call| Some(&self.calls[call.caller as usize]);
        std::iter::successors(Some(self.call(step)), caller).take_while(|call| call.depth > 0)
    }

    pub fn name(&self, variable: usize) -> &str {
        &self.program.variables[variable].name
    }

    pub fn history_through(&self, variable: usize, step: u32) -> &[Change] {
        let history = &self.histories[variable];
        &history[..history.partition_point(|change| change.step <= step)]
    }

    pub fn value(&self, variable: usize, step: u32) -> Value {
        self.history_through(variable, step).last().map_or(Value::UNSET, |change| change.value)
    }

    /// The step that gave a variable the value that it has after this one.
    pub fn assigned_at(&self, variable: usize, step: u32) -> Option<u32> {
        let change = self.history_through(variable, step).last()?;
        (change.value != Value::UNSET).then_some(change.step.min(self.last_step()))
    }

    /// What the judge passed first.
    pub fn first_argument(&self) -> Option<Value> {
        let entry = &self.program.functions[self.calls.get(1)?.function as usize];
        Some(self.histories[*entry.parameters.first()?].first()?.value)
    }

    /// Its value before and after, if this step set it.
    pub fn change(&self, variable: usize, step: u32) -> Option<(Value, Value)> {
        let history = self.history_through(variable, step);
        let is_its_own = |change: &Change| change.step == step && change.cause != Cause::Swapped;
        let first = history.iter().rposition(|change| !is_its_own(change)).map_or(0, |at| at + 1);
        let before = match history.get(first)?.cause {
            Cause::Assigned => history[..first].last().map(|change| change.value),
            _ => None,
        };
        Some((before.unwrap_or(Value::UNSET), history.last()?.value))
    }

    pub fn number(&self, value: Value) -> Option<f64> {
        match value.form() {
            Form::Whole(number) => Some(number.into()),
            Form::Text(id) => self.texts[id].parse().ok().filter(|number: &f64| !number.is_nan()),
            _ => None,
        }
    }

    /// A number that could be an index, whether or not it lies in the array. Some loops give
    /// their indices as text.
    pub fn position(&self, value: Value) -> Option<i64> {
        let number: f64 = match value.form() {
            Form::Text(id) => self.texts[id].trim_matches('"').parse().ok()?,
            _ => self.number(value)?,
        };
        (number.fract() == 0.0 && number.abs() < 1e12).then_some(number as i64)
    }

    /// A number, or the numbers of a short tuple, list or record.
    pub fn numbers(&self, value: Value, step: u32) -> Vec<i64> {
        let found = match value.form() {
            Form::Object(id) if self.heap.span(id, step).length <= LONGEST_TUPLE => {
                let items = self.heap.items(id, step, LONGEST_TUPLE as usize).into_iter();
                items.map(|(_, item)| self.position(item)).collect()
            }
            Form::Text(id) if self.texts[id].starts_with('(') => {
                let parts = self.texts[id].split(',');
                parts.map(|part| part.trim_matches(['(', ')', ' ']).parse().ok()).collect()
            }
            _ => self.position(value).map(|number| vec![number]),
        };
        found.unwrap_or_default()
    }

    /// Every list, set or map that the variable is given, in order.
    pub fn objects_of(&self, variable: usize) -> impl DoubleEndedIterator<Item = usize> {
        self.histories[variable].iter().filter_map(|change| change.value.as_object())
    }

    pub fn remark(&self, step: u32) -> Option<&str> {
        let &(at, text) = self.remarks.get(self.remarks.partition_point(|&(at, _)| at < step))?;
        (at == step).then(|| self.texts[text].as_str())
    }

    /// The output up to and including a step, and where that step's part of it begins.
    pub fn printed(&self, step: u32) -> (&str, usize) {
        let length = |steps: u32| {
            let prints = &self.prints[..self.prints.partition_point(|&(at, _)| at < steps)];
            prints.last().map_or(0, |&(_, length)| length)
        };
        (self.output.get(..length(step + 1)).unwrap_or_default(), length(step))
    }
}
