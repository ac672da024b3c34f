//! Reads the events that a language reports. Each is its number here, and then its operands.
//!
//! Changes come before the step that made them. `docs/languages.md` describes each event.

use super::heap::{Action, Container, Heap};
use super::value::{Form, Value};
use super::{Call, Cause, Change, Log, Recall, Step};
use crate::error::Error;
use crate::observed::program::Program;

pub const MOST_STEPS: usize = 1_000_000;
/// Growing its vectors takes a part of this again, and the whole must stay under 200 MB.
const MOST_BYTES: usize = 100_000_000;

const STEP: i32 = 0;
const SET: i32 = 1;
const DECLARE: i32 = 2;
const CALL: i32 = 3;
const RETURN: i32 = 4;
const RESUME: i32 = 5;
const MAKE: i32 = 6;
const READ: i32 = 7;
const PUT: i32 = 8;
const PUSH: i32 = 9;
const POP: i32 = 10;
const CONTENTS: i32 = 11;
const PRINT: i32 = 12;
const REMARK: i32 = 13;
const RECALL: i32 = 14;

const COERCED: i32 = 2;

type Operands<'a> = std::slice::Iter<'a, i32>;

fn one_of(count: usize, operands: &mut Operands) -> Option<usize> {
    usize::try_from(*operands.next()?).ok().filter(|&id| id < count)
}

pub struct LogBuilder {
    log: Log,
    current_call: u32,
    /// For each function, its variables and the number of its calls that are under way.
    functions: Vec<(Vec<usize>, u32)>,
    /// The variables of calls that have been covered by a later call of the same function.
    covered: Vec<Value>,
    /// The texts that come before the language's own.
    own_texts: usize,
    bytes: usize,
    is_full: bool,
}

impl LogBuilder {
    pub fn new(program: Program, cells: &[i32]) -> Result<Self, Error> {
        program.check()?;
        let mut texts = Vec::new();
        let input = cells.iter().map(|&value| {
            if value.unsigned_abs() <= Value::LARGEST_WHOLE {
                return Value::whole(value);
            }
            texts.push(value.to_string());
            Value::text(texts.len() - 1)
        });
        let heap = Heap::new(input.collect());
        let variables = 0..program.variables.len();
        let of = |id| {
            variables.clone().filter(|&at| program.variables[at].function == Some(id)).collect()
        };
        let judge =
            Call { function: 0, caller: 0, depth: 0, first_step: 0, returned: Value::UNSET };
        Ok(Self {
            functions: (0..program.functions.len()).map(|id| (of(id), 0)).collect(),
            own_texts: texts.len(),
            log: Log {
                histories: vec![Vec::new(); variables.len()],
                program,
                steps: Vec::new(),
                calls: vec![judge],
                recalls: Vec::new(),
                heap,
                texts,
                output: String::new(),
                prints: Vec::new(),
                remarks: Vec::new(),
            },
            current_call: 0,
            covered: Vec::new(),
            bytes: 0,
            is_full: false,
        })
    }

    /// Takes whole events, and the texts that they are the first to mention.
    pub fn append(&mut self, events: &[i32], texts: Vec<String>) -> Result<(), Error> {
        if self.is_full {
            return Ok(());
        }
        self.bytes += texts.iter().map(|text| text.len() + 32).sum::<usize>();
        self.log.texts.extend(texts);
        let mut operands = events.iter();
        while let Some(&event) = operands.next() {
            let bytes = self.bytes + self.log.heap.bytes();
            self.is_full = self.log.steps.len() == MOST_STEPS || bytes > MOST_BYTES;
            if self.is_full {
                break;
            }
            self.apply(event, &mut operands)
                .ok_or_else(|| Error::new("The record of its steps is damaged."))?;
        }
        Ok(())
    }

    /// Whether some events have been left out.
    pub fn is_full(&self) -> bool {
        self.is_full
    }

    pub fn step_count(&self) -> usize {
        self.log.steps.len()
    }

    pub fn finish(self) -> Log {
        self.log
    }

    fn apply(&mut self, event: i32, operands: &mut Operands) -> Option<()> {
        let step = self.log.steps.len() as u32;
        match event {
            STEP => self.step(one_of(self.log.program.sites.len(), operands)?, *operands.next()?),
            SET | DECLARE => {
                let variable = one_of(self.log.histories.len(), operands)?;
                let cause = if event == SET { Cause::Assigned } else { Cause::Declared };
                self.change(variable, self.value(operands)?, cause);
            }
            CALL => self.enter(one_of(self.functions.len(), operands)?),
            RETURN => {
                self.step(one_of(self.log.program.sites.len(), operands)?, 1);
                self.log.calls[self.current_call as usize].returned = self.value(operands)?;
                self.leave();
            }
            RESUME => {
                let call = one_of(self.log.calls.len(), operands)? as u32;
                while self.current_call > call {
                    self.leave();
                }
            }
            RECALL => {
                let original = one_of(self.log.calls.len(), operands)? as u32;
                self.bytes += size_of::<Recall>();
                self.log.recalls.push(Recall { step, caller: self.current_call, original });
            }
            MAKE => {
                let kind = [Container::List, Container::Set, Container::Map][one_of(3, operands)?];
                let length = one_of(Value::LARGEST_WHOLE as usize, operands)? as i32;
                let fill = self.value(operands)?;
                self.log.heap.make(kind, length, fill, step);
            }
            PRINT => {
                let Form::Text(id) = self.value(operands)?.form() else { return None };
                self.bytes += self.log.texts[id].len() + 8;
                self.log.output += &self.log.texts[id];
                self.log.prints.push((step, self.log.output.len()));
            }
            REMARK => {
                let Form::Text(id) = self.value(operands)?.form() else { return None };
                self.bytes += size_of::<(u32, usize)>();
                self.log.remarks.push((step, id));
            }
            _ => return self.apply_to_object(event, operands, step),
        }
        Some(())
    }

    fn apply_to_object(&mut self, event: i32, operands: &mut Operands, step: u32) -> Option<()> {
        let object = one_of(self.log.heap.objects.len(), operands)?;
        match event {
            READ => {
                let key = self.value(operands)?;
                self.log.heap.access(object, key, Action::Read, step);
            }
            PUT => {
                let (key, value) = (self.value(operands)?, self.value(operands)?);
                self.log.heap.put(object, key, value, step);
            }
            PUSH => {
                let (in_front, value) = (*operands.next()? != 0, self.value(operands)?);
                self.log.heap.push(object, in_front, value, step);
            }
            POP => self.log.heap.pop(object, *operands.next()? != 0, step),
            CONTENTS => {
                let count = one_of(operands.len(), operands)?;
                let contents: Option<Vec<_>> = (0..count).map(|_| self.value(operands)).collect();
                self.log.heap.replace(object, &contents?, step);
            }
            _ => return None,
        }
        Some(())
    }

    fn value(&self, operands: &mut Operands) -> Option<Value> {
        let value = Value(*operands.next()?);
        match value.form() {
            Form::Text(id) => (id < self.log.texts.len() - self.own_texts)
                .then(|| Value::text(id + self.own_texts)),
            Form::Object(id) => (id < self.log.heap.objects.len()).then_some(value),
            _ => Some(value),
        }
    }

    fn step(&mut self, site: usize, outcome: i32) {
        self.bytes += size_of::<Step>();
        let (outcome, is_coerced) = (outcome & 1 != 0, outcome & COERCED != 0);
        self.log.steps.push(Step {
            call: self.current_call,
            site: site as u16,
            outcome,
            is_coerced,
        });
    }

    fn change(&mut self, variable: usize, value: Value, cause: Cause) {
        let step = self.log.steps.len() as u32;
        let history = &mut self.log.histories[variable];
        if cause != Cause::Assigned {
            history.pop_if(|last| last.step == step && last.cause == Cause::Swapped);
        }
        history.push(Change { step, value, cause });
        self.bytes += size_of::<Change>();
    }

    fn swap_in(&mut self, variable: usize, value: Value) {
        if self.log.value(variable, u32::MAX) != value {
            self.change(variable, value, Cause::Swapped);
        }
    }

    fn enter(&mut self, function: usize) {
        let (variables, under_way) = std::mem::take(&mut self.functions[function]);
        for &variable in &variables {
            if under_way > 0 {
                self.covered.push(self.log.value(variable, u32::MAX));
            }
            self.swap_in(variable, Value::UNSET);
        }
        self.functions[function] = (variables, under_way + 1);
        self.log.calls.push(Call {
            function: function as u32,
            caller: self.current_call,
            depth: self.log.calls[self.current_call as usize].depth + 1,
            first_step: self.log.steps.len() as u32,
            returned: Value::UNSET,
        });
        self.current_call = self.log.calls.len() as u32 - 1;
        self.bytes += size_of::<Call>();
    }

    /// A function's outermost call leaves its variables as they are, since a closure may use them.
    fn leave(&mut self) {
        let Call { function, caller, depth, .. } = self.log.calls[self.current_call as usize];
        if depth == 0 {
            return;
        }
        let (variables, under_way) = std::mem::take(&mut self.functions[function as usize]);
        for &variable in variables.iter().rev().filter(|_| under_way > 1) {
            let value = self.covered.pop().unwrap_or(Value::UNSET);
            self.swap_in(variable, value);
        }
        self.functions[function as usize] = (variables, under_way - 1);
        self.current_call = caller;
    }
}
