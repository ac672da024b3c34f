//! Values, changes and calls, as the learner's language would write them.

use crate::observed::log::heap::Container;
use crate::observed::log::value::{Form, Value};
use crate::observed::log::{Call, Log};

const ITEMS_IN_A_SENTENCE: usize = 8;
const LONGEST_TEXT: usize = 48;

/// The learner's text, made short, and unable to open or close a sentence's backticks.
pub fn plain(text: &str, longest: usize) -> String {
    let mut plain: String =
        text.chars().take(longest).map(|c| if c == '`' { '\'' } else { c }).collect();
    if plain.len() < text.len() {
        plain.push('…');
    }
    plain
}

pub fn spell(log: &Log, value: Value, step: u32) -> String {
    spell_within(log, value, step, 2)
}

fn spell_within(log: &Log, value: Value, step: u32, levels: usize) -> String {
    match value.form() {
        Form::Whole(number) => number.to_string(),
        Form::Text(id) => plain(&log.texts[id], LONGEST_TEXT),
        Form::Boolean(flag) => log.program.booleans[usize::from(flag)].clone(),
        Form::Unset => "unset".into(),
        Form::Object(id) => {
            let most = ITEMS_IN_A_SENTENCE * levels / 2;
            let mut items = items_within(log, id, step, most, levels.saturating_sub(1));
            if items.len() < log.heap.span(id, step).length as usize {
                items.push("…".into());
            }
            match log.heap.objects[id].kind {
                Container::List => format!("[{}]", items.join(", ")),
                Container::Set if items.is_empty() => "an empty set".into(),
                _ => format!("{{{}}}", items.join(", ")),
            }
        }
    }
}

pub fn items(log: &Log, object: usize, step: u32, most: usize) -> Vec<String> {
    items_within(log, object, step, most, 1)
}

fn items_within(log: &Log, object: usize, step: u32, most: usize, levels: usize) -> Vec<String> {
    let spell = |value| spell_within(log, value, step, levels);
    let item = |(key, value)| match log.heap.objects[object].kind {
        Container::List => spell(value),
        Container::Set => spell(key),
        Container::Map => format!("{}: {}", spell(key), spell(value)),
    };
    log.heap.items(object, step, most).into_iter().map(item).collect()
}

/// As much of a value as fits under a cell.
pub fn brief(log: &Log, value: Value, step: u32) -> String {
    match log.number(value) {
        _ if value == Value::UNSET => String::new(),
        Some(number) if number.is_infinite() => if number < 0.0 { "-∞" } else { "∞" }.into(),
        Some(number) if number.abs() >= 1e7 => {
            let power = number.abs().log10().floor();
            format!("≈{}e{}", (number / 10f64.powf(power)).round() as i32, power as i32)
        }
        // JavaScript's word for no value is too long, and a blank says the same.
        _ => plain(spell(log, value, step).trim_start_matches("undefined"), 7),
    }
}

/// "`far` goes from 3 to 2", for a thing of that name.
pub fn transition(log: &Log, name: &str, (before, after): (Value, Value), step: u32) -> String {
    let now = spell(log, after, step);
    match spell(log, before, step.saturating_sub(1)) {
        _ if before == Value::UNSET => format!("`{name}` is set to {now}"),
        was if was == now
            && (before == after || after.as_object().is_none())
            && !now.contains('…') =>
        {
            format!("`{name}` stays {now}")
        }
        _ if after.as_object().is_some() => format!("`{name}` is now {now}"),
        was => format!("`{name}` goes from {was} to {now}"),
    }
}

/// `go(nums, 3)`: a list or a string goes by its parameter's name. With no number, it is only `go`.
pub fn call_name(log: &Log, call: &Call) -> Option<String> {
    let function = &log.program.functions[call.function as usize];
    let name = Some(&function.name).filter(|name| !name.is_empty())?;
    let is_string = |value: Value| matches!(value.form(), Form::Text(id) if log.texts[id].starts_with(['"', '\'']));
    let mut has_value = false;
    let mut argument = |&at: &usize| match log.value(at, call.first_step) {
        Value::UNSET => None,
        value if value.as_object().is_some() || is_string(value) => Some(log.name(at).to_string()),
        value => {
            has_value = true;
            Some(spell(log, value, call.first_step))
        }
    };
    let arguments = Vec::from_iter(function.parameters.iter().filter_map(&mut argument)).join(", ");
    Some(if has_value { format!("{name}({arguments})") } else { name.clone() })
}

/// "a, b and c".
pub fn listed(parts: &[String]) -> String {
    match parts {
        [] => String::new(),
        [only] => only.clone(),
        [rest @ .., last] => format!("{} and {last}", rest.join(", ")),
    }
}
